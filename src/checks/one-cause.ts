import type { Code } from '../diagnostics/codes.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { counted } from '../diagnostics/wording.ts';

/** Up to this many are easier to read apart. */
const mostApart = 2;

/** Makes one finding, with a count, of those that `causeOf` gives the same cause. It points at the other places. */
export function byCause(findings: readonly Finding[], causeOf: (finding: Finding) => string | undefined): Finding[] {
  const groups = Map.groupBy(findings, (finding) => causeOf(finding) ?? finding);
  return [...groups.values()].flatMap((alike) => {
    const [first, ...others] = alike;
    if (!first || alike.length <= mostApart) return alike;
    const related = others.map(({ place }) => ({ place, label: 'And here' }));
    const severity = alike.some((one) => one.severity === 'error') ? 'error' : first.severity;
    return {
      ...first,
      severity,
      message: `${first.message} The same goes for ${counted(others.length, 'more place')}.`,
      related,
    };
  });
}

/** For a report: each slip that is repeated, as one finding. Accepting, baselines and editors need every place, so they come first. */
export const withRepeatsCounted = (findings: readonly Finding[]): Finding[] => byCause(findings, repeatedCause);

const bookWide = new Set<Code>(['broken-link', 'broken-anchor', 'missing-image']);
const byRow = new Set<Code>(['dropped-cell', 'split-cell']);

/** One target that many pages miss, words that a page repeats, or one table's slip in row after row. Errors each have to be seen. */
function repeatedCause({ severity, code, message, place, table }: Finding): string | undefined {
  if (severity === 'error') return undefined;
  if (byRow.has(code)) return JSON.stringify([code, place.file, table]);
  if (bookWide.has(code) && !message.startsWith('This page')) return JSON.stringify([code, message]);
  return JSON.stringify([code, place.file, table, message]);
}
