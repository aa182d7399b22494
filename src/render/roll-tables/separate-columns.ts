import type { RollPart } from '../../emit/roll-tables/roll-tables.ts';

/** Headings of a column that tells more about its row. */
const describing =
  /\b(effects?|means?|meanings?|descriptions?|details?|notes?|results?|outcomes?|impacts?|rules?|costs?|prices?|values?|damage|durations?|requirements?|examples?)\b/i;

/**
 * Whether each column is a list of its own, as first names and trades are. A column of numbers, of sentences or of
 * effects describes its row, and rolling it apart would give one wound with another's meaning.
 */
export function hasSeparateColumns({ entries }: RollPart): boolean {
  const cells = entries.flatMap(({ results }) => results.map((result, column) => ({ ...result, column })));
  const columns = [
    ...Map.groupBy(
      cells.filter(({ text }) => text),
      ({ column }) => column,
    ).values(),
  ];
  return (
    columns.length > 1 &&
    columns.every((column) => {
      const telling = column.filter(
        ({ heading, text }) => describing.test(heading) || /\d|[.!]$|(\S+\s+){7}/.test(text),
      );
      return telling.length * 2 < column.length;
    })
  );
}
