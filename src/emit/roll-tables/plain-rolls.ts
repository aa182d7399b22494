import type { Notation } from '../../model/quantity.ts';
import { between, common, highest, highOf, lowOf, merged, type WholeNumbers } from '../../model/whole-numbers.ts';
import { cellAfter } from '../../parse/plain/each-more.ts';
import type { Part } from '../../parse/plain/plain-table.ts';
import type { Rolled } from './declared-rolls.ts';

/** How far a row such as "each 5 more" is followed. */
const mostSteps = 20;

/** The parts of a plain table as they are rolled: a grid as one, and each small table under its row. */
export function plainRolls(parts: readonly Part[], notation: Notation): Rolled[] {
  const [rows, columns] = parts;
  if (rows?.die && columns?.die && columns.isAcross) return crossed(rows, columns);
  const under = new Map(parts.map((part) => [part.under, part]));
  const rolled = (part: Part): Rolled => ({
    ...part,
    entries: [...part.entries, ...stepsPast(part, notation)].map((entry) => {
      const sub = under.get(entry.key);
      return { ...entry, subRoll: sub && rolled(sub) };
    }),
  });
  return parts.filter((part) => !part.under && !part.isAcross).map(rolled);
}

/** The two dice are read as digits, as those of a d66 are. */
function crossed(rows: Part, columns: Part): Rolled[] {
  const place = 10 ** String(highest(columns.domain)).length;
  const faces = (numbers: WholeNumbers): number[] =>
    common(numbers, rows.domain).flatMap((side) =>
      Array.from({ length: highOf(side) - lowOf(side) + 1 }, (_, at) => lowOf(side) + at),
    );
  const entries = rows.entries.flatMap((entry) =>
    entry.results.flatMap((result, column): Rolled['entries'] => {
      const across = common(columns.entries[column]?.intervals ?? [], columns.domain);
      const intervals = faces(entry.intervals).flatMap((face) =>
        across.map((side) => between(face * place + lowOf(side), face * place + highOf(side))),
      );
      const key = { ...entry.key, text: `${entry.key.text}, ${result.heading}` };
      return [{ key, intervals: merged(intervals), results: [{ ...result, heading: '' }], continuedIn: [] }];
    }),
  );
  const formula = `${rows.die?.formula} * ${place} + ${columns.die?.formula}`.replace(/^d6 \* 10 \+ d6$/, 'd66');
  return [{ die: { formula, isNamed: rows.die?.isNamed ?? false, isOpenEnded: false }, entries }];
}

function stepsPast({ eachMore, entries, die }: Part, notation: Notation): Rolled['entries'] {
  const last = entries.at(-1);
  if (!eachMore || !last || !die) return [];
  const { size, key } = eachMore;
  const toTop = Math.max(0, Math.ceil((highest(die.outcomes) - highest(last.intervals)) / size));
  return Array.from({ length: Math.min(1000, toTop + mostSteps) }, (_, before) => {
    const start = highest(last.intervals) + before * size;
    const results = eachMore.results.map(({ heading, cell }, column) => {
      const base = last.results[column]?.cell.text ?? '';
      const text = cellAfter(base, cell.text, before + 1, notation) ?? `${base}, then ${before + 1} × ${cell.text}`;
      return { heading, cell: { ...cell, text } };
    });
    return { key: { ...key }, intervals: [between(start + 1, start + size)], results, continuedIn: [] };
  });
}
