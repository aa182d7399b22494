// What `roll` and `draw` need of a table: its die, or its copies.
import { fail, known } from '../../diagnostics/rule-error.ts';
import type { Table } from '../../model/bundle.generated.ts';
import { readCell } from '../../parse/cell.ts';
import type { Scalar } from '../../parse/located.ts';
import type { MarkdownTable } from '../../parse/page.ts';
import { readLabel } from '../../parse/plain/die-label.ts';
import { attemptEach, optionally } from '../attempt.ts';
import { placeOfText } from '../declared-names.ts';
import { compileFormula } from '../formula/formula.ts';
import { plainNumber } from '../formula/types.ts';
import type { Scope } from '../scope.ts';
import { wholeCell } from './columns.ts';
import { columnCalled, type ColumnSource } from './layout.ts';

export const mostCopies = 10_000;

/** The dice that are its one key's domain, or else those that the key's heading names. */
export function dieOf({ keys: [key, other], match, place }: Table, scope: Scope): Table['die'] {
  if (!key || other || match === 'all' || key.type.kind !== 'number' || key.type.unit) return undefined;
  const { die } = readLabel(key.title);
  const named = die && !die.modifier && !die.choices ? die.formula : undefined;
  const isDice = key.domain && readCell(key.domain.text, scope.names.notation).kind === 'dice';
  const source = isDice ? key.domain : named === undefined ? undefined : { text: named, place };
  return (
    source &&
    optionally(() => compileFormula({ text: source.text, place: source.place }, scope, { fits: plainNumber }).formula)
  );
}

/** The name of the column that counts a deck's cards. */
export function copiesOf(
  called: Scalar,
  { rows }: Table,
  sources: readonly ColumnSource[],
  markdown: MarkdownTable,
): string {
  const { name, cells } = columnCalled(called.text, placeOfText(called), sources, markdown);
  attemptEach(cells, (cell, at) => {
    const count = known(rows[at]).cells[name];
    // Beside a cell that is no number, the others are kept as text.
    if (/^\d+$/.test(String(count)) && Number(count) <= mostCopies) return;
    fail('bad-cell', `"${cell.text}" is not a number of cards.`, {
      place: wholeCell(cell),
      hint: `Write a whole number from 0 to ${mostCopies}.`,
    });
  });
  return name;
}
