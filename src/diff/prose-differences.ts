import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { known } from '../diagnostics/rule-error.ts';
import { fold } from '../model/names.ts';
import { anchorOf, tablesDeclaredOn, targetsIn } from '../overlay/blocks.ts';
import type { Page } from '../parse/page.ts';
import { walk } from '../parse/prose/markdown.ts';
import type { Found } from './found.ts';
import type { OnPage } from './link-targets.ts';
import { actionOf, latest, pairUp } from './pairs.ts';
import { plainTableDifferences } from './plain-table-differences.ts';

export interface NamedPage {
  /** Equal for the two versions of one page. */
  path: string;
  /** Where its own ruleset has it. */
  file: string;
  page: Page;
}

interface Passage {
  heading: string;
  anchor?: string;
  /** With the heading. */
  blocks: RootContent[];
  /** All that a reader gets from it. */
  content: string;
}

/** Those that stand by themselves. One inside a list or a callout is part of its prose. */
function plainTablesOn(page: Page): OnPage[] {
  const declared = tablesDeclaredOn(page);
  const blocks = new Set(page.tree.children.map(({ position }) => position));
  return page.tables
    .filter(({ node }) => !declared.has(node) && blocks.has(node.position))
    .map((markdown) => ({ markdown, page }));
}

/** What stands under each heading, without the tables, which are compared cell by cell. */
function passagesOf(page: Page): Passage[] {
  const { children } = page.tree;
  const footnotes = new Map(
    children.flatMap((block) => (block.type === 'footnoteDefinition' ? [[block.identifier, block] as const] : [])),
  );
  const passages: Passage[] = [{ heading: '', blocks: [], content: '' }];
  for (const block of children.filter(({ type }) => type !== 'definition' && type !== 'footnoteDefinition')) {
    if (block.type === 'heading') {
      passages.push({ heading: toString(block), anchor: anchorOf(block), blocks: [], content: '' });
    }
    const passage = known(passages.at(-1));
    const read: RootContent[] = block.type === 'table' ? [] : [block];
    passage.blocks.push(...read);
    walk(block, (node) => {
      const footnote = node.type === 'footnoteReference' && footnotes.get(node.identifier);
      if (footnote) read.push(footnote);
      if (node.type === 'blockquote') passage.content += node.data?.callout?.title ?? '';
    });
    for (const node of read) {
      passage.content += (node.type === 'heading' ? '' : toString(node).replace(/\s+/g, '')) + targetsIn(node, page);
    }
  }
  return passages;
}

export function proseDifferences(before: readonly NamedPage[], after: readonly NamedPage[]): Found[] {
  return pairUp(before, after, ({ path }) => path).flatMap((pages): Found[] => {
    const { page, path, file } = latest(pages);
    if (pages.before?.page.tree === pages.after?.page.tree) return [];
    const about = { kind: 'section', name: path, title: page.frontmatter.ruleset?.title?.text ?? page.title } as const;
    // A page that only declares things has been listed through those.
    if (!pages.before || !pages.after) {
      return plainTablesOn(page).length > 0 || passagesOf(page).some(({ content }) => content !== '')
        ? [{ ...about, action: actionOf(pages), at: { file, was: pages.before?.page.tree.children } }]
        : [];
    }
    const old = passagesOf(pages.before.page);
    const pairs = pairUp(old, passagesOf(page), ({ heading }) => fold(heading));
    // A removed passage is shown at the last one above it that is still there.
    const partners = new Map(pairs.map((pair) => [pair.before, pair.after]));
    let above: Passage | undefined;
    const heirs = new Map(old.map((passage) => [passage, (above = partners.get(passage) ?? above)]));
    const passages = pairs
      .filter((pair) => pair.before?.content !== pair.after?.content)
      .map((pair): Found => {
        const anchor = (pair.after ?? heirs.get(latest(pair)))?.anchor;
        const at = { file, anchor, was: pair.before?.blocks, now: pair.after?.blocks };
        return { ...about, action: actionOf(pair), part: latest(pair).heading, at };
      });
    return [...plainTableDifferences(plainTablesOn(pages.before.page), plainTablesOn(page), file), ...passages];
  });
}
