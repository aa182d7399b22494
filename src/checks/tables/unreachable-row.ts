import { error, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { meets } from '../../model/whole-numbers.ts';
import { mostPlaces, placeOfKey } from './places.ts';
import { ranksOf, type Survey } from './survey.ts';

/** Rows that no lookup can find, because others always come first or because a key is blank. A dash says that it is meant. */
export function unreachableRows(survey: Survey): Finding[] {
  return [...blankKeys(survey), ...hiddenRows(survey)];
}

function blankKeys(survey: Survey): Finding[] {
  const { rows, keys, title } = survey.table;
  return rows.flatMap((row, position) => {
    const key = row.keys.findIndex(({ any, names, ranges }) => !any && !names?.length && !ranges?.length);
    if (key < 0 || row.keys[key]?.text !== '') return [];
    const message = `This row of "${title}" can never apply, because it has no ${known(keys[key]).title || 'key'}.`;
    return error('unreachable-row', message, placeOfKey(survey, position, key), {
      hint: 'Fill in the cell. Write "any" if the row holds whatever it is.',
    });
  });
}

function hiddenRows(survey: Survey): Finding[] {
  const { table, regions, hidden } = survey;
  const ranks = hidden.length > 0 ? ranksOf(table) : [];
  return hidden.map((row) => {
    const own = known(regions[row]);
    const ahead: number[] = [];
    for (let other = 0; other < regions.length && ahead.length < mostPlaces; other++) {
      const shares = known(regions[other]).every((intervals, key) =>
        intervals.some((side) => meets(known(own[key]), side)),
      );
      if (shares && known(ranks[other]) < known(ranks[row])) ahead.push(other);
    }
    const [which, hint] =
      table.match === 'first'
        ? ['an earlier', 'Move it above the rows that hide it, or remove it.']
        : ['a higher', 'Change its key, or remove it.'];
    const message = `The row ${known(table.rows[row]).label} of "${table.title}" can never apply: ${which} row fits wherever it does.`;
    return error('unreachable-row', message, placeOfKey(survey, row), {
      hint,
      related: ahead.map((other) => ({ place: placeOfKey(survey, other), label: 'This row comes first' })),
    });
  });
}
