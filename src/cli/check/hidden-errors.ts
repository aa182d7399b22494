import { note, type Finding } from '../../diagnostics/finding.ts';
import { counted } from '../../diagnostics/wording.ts';
import { pagesAskedFor, type Target } from './target.ts';

// What does not compile cannot be checked. Where the error itself is not shown, a note says so. These notes are added
// last, so that no baseline can hold them.

const consequence = (errors: readonly Finding[]): string =>
  `Whatever rests on ${errors.length === 1 ? 'it' : 'those'} was not checked.`;

/** For errors in the files that were not asked about. */
export function notesOnErrorsElsewhere(elsewhere: readonly Finding[], target: Target): Finding[] {
  const errors = stoppingChecks(elsewhere, target);
  const [[first], [page]] = [errors, pagesAskedFor(target)];
  if (!first || !page) return [];
  const message = `The ruleset has ${counted(errors.length, 'error')} in other files. ${consequence(errors)}`;
  const related = [{ place: first.place, label: 'The first' }];
  return [note('not-proven', message, { file: page.file, line: 1, column: 1 }, { related })];
}

/** For errors that the baseline holds: one note for each file. */
export function notesOnKnownErrors(known: readonly Finding[], target: Target): Finding[] {
  const byFile = Map.groupBy(stoppingChecks(known, target), ({ place }) => place.file);
  return [...byFile.values()].flatMap((errors) => {
    const [first] = errors;
    if (!first) return [];
    const message = `The baseline holds ${counted(errors.length, 'error')} from this file. ${consequence(errors)}`;
    return note('not-proven', message, first.place, { hint: 'Check without --baseline to see what to mend.' });
  });
}

function stoppingChecks(findings: readonly Finding[], { rulebook }: Target): Finding[] {
  const fromCompiling = new Set(rulebook.findings);
  return findings.filter(
    (finding) => finding.severity === 'error' && (fromCompiling.has(finding) || finding.code === 'too-much-work'),
  );
}
