import { error, note, type Finding } from '../../diagnostics/finding.ts';
import { backwardsHint } from '../../parse/cell/key.ts';
import type { PlainTable } from '../../parse/plain/plain-table.ts';
import { onEachPage } from '../check.ts';
import { byCause } from '../one-cause.ts';
import { gaps } from './gap.ts';
import { inferredTable } from './keyed-table.ts';
import { rowsOutsideDomain } from './outside-domain.ts';
import { overlaps } from './overlap.ts';
import { surveyTable, type Survey } from './survey.ts';

/** Checks every roll table and banded table that nobody declared. */
export const plainTables = onEachPage(({ notation, undeclared }) =>
  undeclared().flatMap((plain) => {
    const tables = plain.spread ?? [plain.table];
    const parts = plain.kind === 'keyed' ? plain.parts : [];
    const faults = parts.flatMap((part) => faultsOf(surveyTable(inferredTable(plain.table, part), notation)));
    // Of several tables that are one, each answers for the faults that stand in it.
    const own = faults.filter(
      ({ place }) => plain.table === (tables.findLast((table) => table.place.line <= place.line) ?? tables[0]),
    );
    return [...byCause(own, ({ code }) => code), ...doubtAbout(plain)].map((finding) => ({
      ...finding,
      table: plain.table.place.line,
    }));
  }),
);

/** A fault is proven only where the table names its die. */
function faultsOf(survey: Survey): Finding[] {
  const found = [gaps, overlaps, rowsOutsideDomain].flatMap((check) => check(survey));
  const isProven = survey.inferred?.die?.isNamed === true;
  return [
    ...found.map((finding): Finding => (isProven ? finding : { ...finding, severity: 'warning' })),
    ...backwardsRanges(survey),
  ];
}

/** A range such as 33–28. Where it leaves a hole between its neighbours, the gap reports it, with the likely key. */
function backwardsRanges({ inferred, slips, name }: Survey): Finding[] {
  return (inferred?.entries ?? [])
    .filter(({ isBackwards }, row) => isBackwards && !slips.some((slip) => slip.row === row))
    .map(({ key }) =>
      error('backwards-range', `The range "${key.text}" in ${name} runs backwards.`, key.place, {
        hint: backwardsHint,
      }),
    );
}

/** A table that seems to have keys, but whose meaning is uncertain. It is never called faulty, and never passed. */
function doubtAbout(plain: PlainTable): Finding[] {
  const [doubt] = plain.kind === 'data' ? [] : plain.doubts;
  if (doubt === undefined) return [];
  const message = `${plain.kind === 'keyed' ? 'Part of ' : ''}"${plain.table.title}" was not checked. ${doubt.reason}`;
  const hint = doubt.hint ?? 'To have it checked, declare it under "tables" with its keys.';
  return [note('table-not-checked', message, doubt.place, { hint })];
}
