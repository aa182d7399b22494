import type { InlineCode, Nodes } from 'mdast';
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import type { Ruleset } from '../model/bundle.generated.ts';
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

export function publishedRulesets({ rulesets }: Rulebook): Ruleset[] {
  return rulesets.filter(({ pages }) => pages.some((page) => page.published)).map(({ published }) => published);
}

export function keepsSecrets({ withholding }: Rulebook): boolean {
  const { files, passages } = withholding.withheld();
  return files.length + passages.length > 0;
}

/** A cell as its reader sees it, with each `calc:` span worked out. */
export function shownText(cell: Nodes | undefined, calculated?: ReadonlyMap<InlineCode, string>): string {
  const worked = (node: Nodes): Nodes => {
    if (node.type === 'inlineCode') return { ...node, value: calculated?.get(node) ?? node.value };
    return 'children' in node ? ({ ...node, children: node.children.map(worked) } as Nodes) : node;
  };
  return cell ? plainText([calculated?.size ? worked(cell) : cell]) : '';
}
