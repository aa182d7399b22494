// The text that a new page starts with.
import { idFor } from '../compile/declared-names.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { parsePage } from '../parse/parse-page.ts';
import { markdownWriter } from '../render/source/markdown.ts';
import { frontmatterText } from '../render/source/page-source.ts';
import { withPlainEndings } from './draft.ts';
import { gridOf, tableText } from './pipes.ts';
import { withSetting } from './settings.ts';

export interface Recipe {
  group: string;
  title: string;
  description: string;
  text: string;
}

/** The pages of docs/cookbook.md. */
export function recipesIn(cookbook: string): Recipe[] {
  const recipes: Recipe[] = [];
  let group = '';
  for (const [, heading, title = '', about = '', text = ''] of withPlainEndings(cookbook).matchAll(
    /^## ([^\n]*)|^### ([^\n]*)\n(.*?)^````markdown[^\n]*\n(.*?)^````/gms,
  )) {
    if (heading !== undefined) group = heading;
    else {
      recipes.push({
        group,
        title,
        description: about
          .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
          .replace(/\s+/g, ' ')
          .trim(),
        text,
      });
    }
  }
  return recipes;
}

/** Rows as a spreadsheet copies them, or a table in any other form that a page may hold. */
export function pastedTable(pasted: string): string {
  const { page } = parsePage({ path: 'pasted.md', text: pasted });
  const [table] = page.tables;
  if (!table) {
    fail('bad-input', 'No table was found in that.', {
      hint: 'Copy at least two rows and two columns, with their headings.',
    });
  }
  return tableText(gridOf(markdownWriter(page, ({ target }) => target)([table.node])));
}

export type Start = { title: string } & (
  { kind: 'blank' } | { kind: 'recipe'; recipe: Recipe } | { kind: 'table'; pasted: string }
);

export function newPage(start: Start): { name: string; text: string } {
  const { title } = start;
  const name = idFor(title).slice(0, 50) || 'page';
  if (start.kind === 'recipe') {
    const text = withSetting(
      withSetting(start.recipe.text, ['title'], title),
      ['description'],
      start.recipe.description.replaceAll('`', ''),
    );
    return { name, text };
  }
  const body = start.kind === 'table' ? pastedTable(start.pasted) : 'Write the rule here.';
  return { name, text: `${frontmatterText({ title })}\n${body}\n` };
}
