import { spotOf } from '../diagnostics/finding.ts';
import { targetsIn } from '../overlay/blocks.ts';
import type { Cell, MarkdownTable, Page } from '../parse/page.ts';

/** A table with the page that it stands on. */
export interface OnPage {
  markdown: MarkdownTable;
  page: Page;
}

/** Of two cells with the same words: each with the targets of its links and pictures, if those differ. */
export type Retargeted = (
  old: Cell | undefined,
  current: Cell | undefined,
) => { before: string; after: string } | undefined;

export function retargetedIn(before: OnPage, after: OnPage): Retargeted {
  const [oldTargets, targets] = [targetsByCell(before), targetsByCell(after)];
  return (old, current) => {
    if (!old || old.text !== current?.text) return undefined;
    const [was, now] = [oldTargets.get(spotOf(old.place)), targets.get(spotOf(current.place))];
    const shown = (target?: string): string => (target ? `${old.text} (${target})`.trim() : old.text);
    return was === now ? undefined : { before: shown(was), after: shown(now) };
  };
}

function targetsByCell({ markdown, page }: OnPage): Map<string, string> {
  const all = markdown.rows.flatMap(({ cells, node }) =>
    cells.map(({ place }, at) => [spotOf(place), targetsIn(node.children[at], page)] as const),
  );
  return new Map(all.filter(([, targets]) => targets !== ''));
}
