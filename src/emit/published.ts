import type { InlineCode, Nodes } from 'mdast';
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import type { Page } from '../parse/page.ts';
import { plainText } from '../parse/prose/plain-text.ts';

export interface PublishedPage {
  page: Page;
  ruleset?: CompiledRuleset;
}

export function publishedPages({ loosePages, rulesets }: Rulebook): PublishedPage[] {
  const inRulesets = rulesets.flatMap((ruleset) => ruleset.pages.map((page) => ({ page, ruleset })));
  return [...loosePages.map((page) => ({ page })), ...inRulesets].filter(({ page }) => page.published);
}

/** A cell as its reader sees it, with each `calc:` span worked out. */
export function shownText(cell: Nodes | undefined, calculated?: ReadonlyMap<InlineCode, string>): string {
  const worked = (node: Nodes): Nodes => {
    if (node.type === 'inlineCode') return { ...node, value: calculated?.get(node) ?? node.value };
    return 'children' in node ? ({ ...node, children: node.children.map(worked) } as Nodes) : node;
  };
  return cell ? plainText([calculated?.size ? worked(cell) : cell]) : '';
}
