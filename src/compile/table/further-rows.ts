import { fail } from '../../diagnostics/rule-error.ts';
import { restoreInterval } from '../../model/interval.ts';
import { add, approximate, divide, multiply, subtract } from '../../model/rational.ts';
import { readKey } from '../../parse/cell.ts';
import type { TableDeclaration } from '../../parse/frontmatter.generated.ts';
import type { Located } from '../../parse/located.ts';
import type { Cell, MarkdownRow, MarkdownTable } from '../../parse/page.ts';
import { cellAfter } from '../../parse/plain/each-more.ts';
import { readKeys } from '../../parse/plain/keys.ts';
import { namesAt, type Names } from '../scope.ts';
import { wholeCell } from './columns.ts';
import { compileDomain } from './domain.ts';
import { columnCalled, columnsOf, keysOf } from './layout.ts';

const steps = { withoutDomain: 100, most: 1000 };

/** A table with a last row such as "each 5 more" written out, as far as its key's domain goes. */
export function withFurtherRows(
  printed: MarkdownTable,
  declaration: Located<TableDeclaration>,
  names: Names,
): MarkdownTable {
  const [key, another] = keysOf(declaration);
  const [last, stepRow] = printed.rows.slice(-2);
  if (another || !last || !stepRow) return printed;
  const columns = columnsOf(printed, declaration);
  const column = key ? columns.indexOf(columnCalled(key.called, key.place, columns, printed)) : 0;
  const cells = columns[column]?.cells ?? [];
  const { notation } = namesAt(names, printed.place);
  const [before, step] = readKeys(cells, notation).slice(-2);
  const read = readKey(before?.cell.text ?? '', notation);
  const end = read.kind === 'numbers' ? read.intervals.at(-1)?.max : undefined;
  // Whether a unit's steps are whole ones, and of which coin, is more than the row says.
  if (step?.kind !== 'step' || end === undefined || (read.kind === 'numbers' && read.unit !== undefined)) {
    return printed;
  }

  const domain = key?.domain && compileDomain(key.domain, cells, names)?.domain;
  const top = domain?.ranges?.map(restoreInterval).at(-1)?.max;
  const count = top === undefined ? steps.withoutDomain : Math.ceil(approximate(divide(subtract(top, end), step.size)));
  if (domain && (top === undefined || count > steps.most)) {
    fail('bad-domain', `"${step.cell.text}" is followed for ${steps.most} steps at most, and this key goes further.`, {
      place: domain.place,
      hint: `Give the key an upper end, such as "1 to ${approximate(add(end, multiply(step.size, 20)))}".`,
    });
  }
  const further = Array.from({ length: count }, (_, passed): MarkdownRow => {
    const low = approximate(end) + passed * step.size + 1;
    const high = Math.min(low + step.size - 1, approximate(top ?? Infinity));
    const written = stepRow.cells.map((cell, at): Cell => {
      if (at === column) return { text: low === high ? `${low}` : `${low} to ${high}`, place: wholeCell(cell) };
      const base = last.cells[at] ?? cell;
      const text =
        cellAfter(base.text, cell.text, passed + 1, notation) ??
        fail('bad-cell', `"${cell.text}" cannot be added to "${base.text}" above it.`, {
          place: wholeCell(cell),
          hint: 'Write what each step adds, such as +1 or +1d6, or leave the cell empty.',
        });
      return text === base.text ? base : { text, place: wholeCell(cell) };
    });
    return { ...stepRow, cells: written, node: { ...stepRow.node, children: [] } };
  });
  return { ...printed, rows: [...printed.rows.slice(0, -1), ...further] };
}
