import { toString } from 'mdast-util-to-string';
import { known } from '../diagnostics/rule-error.ts';
import { fold } from '../model/names.ts';
import { tablesDeclaredOn } from '../overlay/blocks.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';
import { actionOf, latest, pairUp } from './pairs.ts';
import { plainTableDifferences } from './plain-table-differences.ts';
import type { Difference } from './report.ts';

export interface NamedPage {
  /** Equal for the two versions of one page. */
  path: string;
  page: Page;
}

interface Passage {
  heading: string;
  text: string;
}

/** Those that stand by themselves. One inside a list or a callout is part of its prose. */
function plainTablesOn(page: Page): MarkdownTable[] {
  const declared = tablesDeclaredOn(page);
  const blocks = new Set(page.tree.children.map(({ position }) => position));
  return page.tables.filter(({ node }) => !declared.has(node) && blocks.has(node.position));
}

/** The words under each heading, without the tables, which are compared cell by cell. */
function passagesOf(page: Page): Passage[] {
  const tables = new Set(page.tables.map(({ node }) => node.position));
  const passages: Passage[] = [{ heading: '', text: '' }];
  for (const block of page.tree.children.filter(({ position }) => !tables.has(position))) {
    if (block.type === 'heading') passages.push({ heading: toString(block), text: '' });
    else if (block.type !== 'definition') known(passages.at(-1)).text += toString(block).replace(/\s+/g, '');
  }
  return passages;
}

export function proseDifferences(before: readonly NamedPage[], after: readonly NamedPage[]): Difference[] {
  return pairUp(before, after, ({ path }) => path).flatMap((pages): Difference[] => {
    const { page, path } = latest(pages);
    const about = { kind: 'section', name: path, title: page.frontmatter.ruleset?.title?.text ?? page.title } as const;
    // A page that only declares things has been listed through those.
    if (!pages.before || !pages.after) {
      return plainTablesOn(page).length > 0 || passagesOf(page).some(({ text }) => text !== '')
        ? [{ ...about, action: actionOf(pages) }]
        : [];
    }
    const passages = pairUp(passagesOf(pages.before.page), passagesOf(page), ({ heading }) => fold(heading))
      .filter((pair) => pair.before?.text !== pair.after?.text)
      .map((pair) => ({ ...about, action: actionOf(pair), part: latest(pair).heading }));
    return [...plainTableDifferences(plainTablesOn(pages.before.page), plainTablesOn(page)), ...passages];
  });
}
