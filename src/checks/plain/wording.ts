import type { Code } from '../../diagnostics/codes.ts';
import type { Details, Finding, Place, Severity } from '../../diagnostics/finding.ts';
import { listed } from '../../diagnostics/wording.ts';
import { sizeOf, type Run } from '../../parse/plain/runs.ts';
import { mostValues } from '../tables/values.ts';
import type { Survey } from './survey.ts';

/** As it would be typed in a key. */
export function runText([low, high]: Run): string {
  if (low === -Infinity) return `${high} or less`;
  if (high === Infinity) return `${low}+`;
  if (low === high) return String(low);
  return low < 0 ? `${low} to ${high}` : `${low}–${high}`;
}

export const runsText = (runs: Run[]): string => listed(runs.map(runText));

/** "A roll of 7 is", "Rolls of 7–9 are", or in a banded table "The number 7 is". */
export function numbersAre({ part }: Survey, runs: Run[]): string {
  const [one, several] = part.die ? ['A roll of', 'Rolls of'] : ['The number', 'The numbers'];
  return sizeOf(runs) === 1 ? `${one} ${runsText(runs)} is` : `${several} ${runsText(runs)} are`;
}

export function nameOf({ table, part }: Survey): string {
  return part.label === undefined || part.label === table.title
    ? `"${table.title}"`
    : `"${table.title}" (${part.label})`;
}

/** A fault is proven only where the table names its die. */
function severityOf({ part }: Survey): Severity {
  return part.die?.isNamed ? 'error' : 'warning';
}

interface Report extends Pick<Details, 'hint' | 'related'> {
  message: string;
  place: Place;
  runs: Run[];
  severity?: Severity;
}

export function finding(code: Code, survey: Survey, { runs, severity = severityOf(survey), ...rest }: Report): Finding {
  const values: number[] = [];
  for (const [low, high] of runs) {
    // Of an open end, the number that was written.
    const [from, to] = [Number.isFinite(low) ? low : high, Number.isFinite(high) ? high : low];
    for (let value = from; value <= to && values.length < mostValues; value++) values.push(value);
  }
  return { code, severity, ...rest, table: survey.table.place.line, values };
}
