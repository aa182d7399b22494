import { hasErrors, type Finding, type Place, type Severity } from '../diagnostics/finding.ts';
import { formatFinding, printable, type Sources } from '../diagnostics/format-text.ts';
import { counted, listed } from '../diagnostics/wording.ts';
import { Exit, status } from './exit.ts';

/** Prints lines that may hold text from a rule file. */
export function print(lines: readonly string[]): void {
  console.log(lines.map((line) => printable(line).trimEnd()).join('\n'));
}

export function printJson(answer: unknown): void {
  console.log(jsonText(answer));
}

/** JSON with escapes for all that `printable` would take out, so that it is as safe to show and still says the same. */
export function jsonText(value: unknown): string {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, 2)
    .replace(/[^\n -~]/g, (sign) => (printable(sign) === sign ? sign : escaped(sign)))
    .replace(/(##\w*)\[/g, `$1${escaped('[')}`);
}

/** For a command that the user is to copy. In double quotes a shell would still run `$(…)`. */
export function asShellWord(text: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export function findingsText(findings: readonly Finding[], sources: Sources): string {
  return findings.map((finding) => formatFinding(finding, sources)).join('\n');
}

export function findingsJson(findings: readonly Finding[]): object {
  return { findings: findings.map(findingJson) };
}

function findingJson({ code, severity, place, message, table, values, hint, related }: Finding): object {
  const others = related?.map((other) => ({ ...placeJson(other.place), label: other.label }));
  return { code, severity, ...placeJson(place), message, table, values, hint, related: others };
}

function placeJson({ file, line, column }: Place): Place {
  return { file, line, column };
}

/** "2 errors and 1 warning". */
export function tally(findings: readonly Finding[]): string {
  const severities: Severity[] = ['error', 'warning', 'note'];
  const counts = severities.map(
    (severity) => [severity, findings.filter((finding) => finding.severity === severity).length] as const,
  );
  return (
    listed(counts.filter(([, count]) => count > 0).map(([severity, count]) => counted(count, severity))) || 'no faults'
  );
}

/** For commands whose result is not the findings: shows errors on standard error, and stops if there are any. */
export function stopOnErrors(findings: readonly Finding[], sources: Sources, consequence: string): void {
  if (!hasErrors(findings)) return;
  const errors = findings.filter((finding) => finding.severity === 'error');
  console.error(findingsText(errors, sources));
  throw new Exit(status.faulty, `Found ${tally(errors)}. ${consequence}`);
}
