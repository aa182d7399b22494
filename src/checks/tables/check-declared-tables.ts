import type { DeclaredTable } from '../../compile/rulebook.ts';
import { note, type Finding } from '../../diagnostics/finding.ts';
import type { Program } from '../../evaluate/program.ts';
import type { Notation } from '../../model/quantity.ts';
import { inEachRuleset } from '../check.ts';
import { brokenConditions } from './broken-condition.ts';
import { brokenTrends } from './broken-trend.ts';
import { duplicateRows } from './duplicate-row.ts';
import { gaps } from './gap.ts';
import { declaredTable, sidesOf } from './keyed-table.ts';
import { rowsOutsideDomain } from './outside-domain.ts';
import { overlaps } from './overlap.ts';
import { surveyTable, type Survey } from './survey.ts';
import { unreachableRows } from './unreachable-row.ts';

const checksOfKeys = [overlaps, gaps, unreachableRows, rowsOutsideDomain, duplicateRows, unfinished];
const checksOfCells = [brokenConditions, brokenTrends];

/** What can be said of each declared table without knowing which rules use it. */
export const declaredTables = inEachRuleset(({ declaredTables: tables, notation }, program, memory) =>
  tables.flatMap((declared) => memory.reuse(checkTable, declared, [], () => checkTable(declared, notation, program))),
);

function checkTable(declared: DeclaredTable, notation: Notation, program: Program): Finding[] {
  const surveys = sidesOf(declaredTable(declared)).map((keyed) => surveyTable(keyed, notation));
  return [
    ...surveys.flatMap((survey) => checksOfKeys.flatMap((check) => check(survey))),
    ...checksOfCells.flatMap((check) => check(declared, program)),
  ].map((finding) => ({ ...finding, table: declared.markdown.place.line }));
}

function unfinished({ isComplete, table }: Survey): Finding[] {
  if (isComplete) return [];
  const message = `Not proven that "${table.title}" is free of gaps and overlaps: its rows cross in too many ways.`;
  return [note('not-proven', message, table.place, { hint: 'Split it into tables with fewer keys.' })];
}
