// How a house rule names a row: by its key cells, however they are spelt.
import { known } from '../diagnostics/rule-error.ts';
import { storeInterval } from '../model/interval.ts';
import { fold } from '../model/names.ts';
import type { Notation } from '../model/quantity.ts';
import { compare, type Rational } from '../model/rational.ts';
import { readKey } from '../parse/cell.ts';
import type { MarkdownRow } from '../parse/page.ts';

/** Equal for "13-19" and "13–19", for "+1" and "1", and for "Small town" and "small-town". */
export function spelling(texts: readonly string[], notation: Notation): string {
  return JSON.stringify(
    texts.map((text) => {
      const read = readKey(text, notation);
      if (read.kind !== 'numbers') return fold(text);
      return [read.intervals.map((interval) => storeInterval(interval)), read.unit, read.word];
    }),
  );
}

/** A row of a table with several keys is named with commas between them. */
export function spellingOfName(name: string, width: number, notation: Notation): string {
  return spelling(width === 1 ? [name] : name.split(/,\s+/).map((part) => part.trim()), notation);
}

export function textsAt({ cells }: Pick<MarkdownRow, 'cells'>, positions: readonly number[]): string[] {
  return positions.map((position) => cells[position]?.text ?? '');
}

/** The rows in the order of their key, if all are numbers and those that `wasThere` picks rise or fall already. */
export function inKeyOrder<Row extends MarkdownRow>(
  rows: readonly Row[],
  wasThere: (row: Row) => boolean,
  position: number,
  notation: Notation,
): Row[] | undefined {
  const starts = new Map<Row, Rational | undefined>();
  for (const row of rows) {
    const read = readKey(row.cells[position]?.text ?? '', notation);
    if (read.kind !== 'numbers') return undefined;
    const { min, above } = known(read.intervals[0]);
    starts.set(row, min ?? above);
  }
  const rising = (a: Row, b: Row): number => {
    const [first, second] = [starts.get(a), starts.get(b)];
    if (first === undefined || second === undefined) return Number(second === undefined) - Number(first === undefined);
    return compare(first, second);
  };
  const old = rows.filter(wasThere);
  const order = [rising, (a: Row, b: Row): number => rising(b, a)].find((candidate) =>
    old.every((row, at) => candidate(old[at - 1] ?? row, row) <= 0),
  );
  return order && rows.toSorted(order);
}
