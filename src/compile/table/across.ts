import { fail, known } from '../../diagnostics/rule-error.ts';
import { formulaName } from '../../model/names.ts';
import type { TableDeclaration } from '../../parse/frontmatter.generated.ts';
import type { Located, Scalar } from '../../parse/located.ts';
import type { Cell, MarkdownRow, MarkdownTable } from '../../parse/page.ts';
import { checkName, placeOf, placeOfText } from '../declared-names.ts';
import { columnCalled, keysOf } from './layout.ts';

export const mostCells = 20_000;

/**
 * A two-way table with one line for each of its cells: the keys of the cell's row, its heading, and the cell. From
 * there on it is a table with one more key, and all that holds for those holds for it.
 */
export function unfolded(
  printed: MarkdownTable,
  declaration: Located<TableDeclaration>,
  across: Scalar,
): MarkdownTable {
  const place = placeOfText(across);
  checkName(formulaName(across.text), place);
  const misfit = declaration.copies ?? declaration.columns;
  if (misfit) {
    fail('bad-setting', 'A two-way table has no columns to name.', {
      place: placeOf(misfit),
      hint: 'Remove this, or "across".',
    });
  }
  const columns = printed.header.map(({ text }) => ({ name: formulaName(text), title: text, cells: [] }));
  const declared = keysOf(declaration).filter(({ called }) => formulaName(called) !== formulaName(across.text));
  const down = declared.map((key) =>
    columns.findIndex((column) => column === columnCalled(key.called, key.place, columns, printed)),
  );
  if (down.length === 0) down.push(0);
  const headings = [...printed.header.keys()].filter((at) => !down.includes(at));
  if (headings.length === 0) {
    fail('bad-setting', `"${printed.title}" has no headings left to read across.`, {
      place,
      hint: 'Remove "across", or name fewer keys.',
    });
  }
  if (headings.length * printed.rows.length > mostCells) {
    fail('too-large', `"${printed.title}" has more than the limit of ${mostCells} cells.`, {
      place,
      hint: 'Split it.',
    });
  }

  const pick = <Item>(items: readonly Item[]): Item[] => down.flatMap((at) => items[at] ?? []);
  const isTaken = [across, ...pick(printed.header)].some(({ text }) => formulaName(text) === 'result');
  const titled = (text: string): Cell => ({ text, place: across.place });
  const rows = printed.rows.flatMap((row) =>
    headings.map((at): MarkdownRow => {
      const nodes = [printed.node.children[0]?.children[at], row.node.children[at]].flatMap((node) => node ?? []);
      return {
        ...row,
        cells: [...pick(row.cells), known(printed.header[at]), known(row.cells[at])],
        node: { ...row.node, children: [...pick(row.node.children), ...nodes] },
      };
    }),
  );
  return {
    ...printed,
    header: [...pick(printed.header), titled(across.text), titled(isTaken ? 'Cell' : 'Result')],
    rows,
  };
}
