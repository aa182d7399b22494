import { warning, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { placeOfKey } from './places.ts';
import type { Survey } from './survey.ts';

/** Where rows stack, two may share a key. Two that are alike in every cell were most likely pasted twice. */
export function duplicateRows(survey: Survey): Finding[] {
  const { match, rows, title } = survey.table;
  if (match !== 'all') return [];
  const alike = Map.groupBy(rows.keys(), (row) => JSON.stringify(rows[row]?.cells));
  return [...alike.values()].flatMap(([first, ...copies]) =>
    copies.map((copy) =>
      warning('duplicate-row', `"${title}" has this row twice, so it counts twice.`, placeOfKey(survey, copy), {
        hint: 'Remove one, or tell them apart.',
        related: [{ place: placeOfKey(survey, known(first)), label: 'The other one' }],
      }),
    ),
  );
}
