import type { InlineCode, Link, Nodes } from 'mdast';
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import type { Ruleset } from '../model/bundle.generated.ts';
import { embeddedBlocks } from '../parse/embeds.ts';
import type { Page } from '../parse/page.ts';
import { plainText, textOf } from '../parse/prose/plain-text.ts';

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

/** Gives what an embed in a cell shows. */
export type Embedded = (link: Link) => { blocks: Nodes[]; calculated?: ReadonlyMap<InlineCode, string> } | undefined;

export function embedsOn(page: Page, { destinationOf, rulesets }: Rulebook): Embedded {
  return (link) => {
    const destination = destinationOf(page.file, { target: link.url, wiki: true });
    if (destination.kind === 'file') return undefined;
    const ruleset = rulesets.find(({ pages }) => destination.kind === 'page' && pages.includes(destination.page));
    return { blocks: embeddedBlocks(link, destination), calculated: ruleset?.calculated };
  };
}

/** Stands for a line break while spaces are tidied. Markdown's text never holds it. */
const lineEnd = '\0';

/** A cell as its reader sees it, with each `calc:` span worked out. An embed within an embed is left out. */
export function shownLines(
  cell: Nodes | undefined,
  calculated?: ReadonlyMap<InlineCode, string>,
  embedded?: Embedded,
): string[] {
  const worked = (node: Nodes): Nodes => {
    if (node.type === 'break' || (node.type === 'html' && textOf(node) !== '')) return { type: 'text', value: lineEnd };
    if (node.type === 'inlineCode') return { ...node, value: calculated?.get(node) ?? node.value };
    const embed = node.type === 'link' && node.data?.embed ? embedded?.(node) : undefined;
    if (embed) {
      const texts = embed.blocks.flatMap((block) => shownLines(block, embed.calculated, () => ({ blocks: [] })));
      return { type: 'text', value: texts.join(lineEnd) };
    }
    return 'children' in node ? ({ ...node, children: node.children.map(worked) } as Nodes) : node;
  };
  const lines = cell ? plainText([worked(cell)]).split(lineEnd) : [];
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** The same on one line. */
export function shownText(...cell: Parameters<typeof shownLines>): string {
  return shownLines(...cell).join(' ');
}
