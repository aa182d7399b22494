import type { Finding } from '../diagnostics/finding.ts';
import { counted } from '../diagnostics/wording.ts';
import { mostPlaces } from './tables/places.ts';

/** Up to this many are easier to read apart. */
const mostApart = 2;

/** Makes one finding, with a count, of those that `causeOf` gives the same cause. It points at the other places. */
export function byCause(findings: readonly Finding[], causeOf: (finding: Finding) => string | undefined): Finding[] {
  const groups = Map.groupBy(findings, (finding) => causeOf(finding) ?? finding);
  return [...groups.values()].flatMap((alike) => {
    const [first, ...others] = alike;
    if (!first || alike.length <= mostApart) return alike;
    const related = others.slice(0, mostPlaces).map(({ place }) => ({ place, label: 'And here' }));
    const severity = alike.some((one) => one.severity === 'error') ? 'error' : first.severity;
    return {
      ...first,
      severity,
      message: `${first.message} The same goes for ${counted(others.length, 'more place')}.`,
      related,
    };
  });
}

/** A slip that a page repeats word for word, or that one table makes in row after row. Errors each have to be seen. */
export function repeatedCause({ severity, code, message, place, table }: Finding): string | undefined {
  if (severity === 'error') return undefined;
  const isByRow = code === 'dropped-cell' || code === 'split-cell';
  return JSON.stringify([place.file, code, table, isByRow ? '' : message]);
}
