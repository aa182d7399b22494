import type { Finding } from './finding.ts';
import { printable } from './format-text.ts';

const commands = { error: 'error', warning: 'warning', note: 'notice' } as const;

/**
 * A finding as a GitHub Actions workflow command, which annotates its line. It is always one line, so text from a rule
 * file can never begin a command of its own. `pathOf` gives a file's path from the root of the repository.
 */
export function formatAnnotation(finding: Finding, pathOf: (file: string) => string): string {
  const { code, severity, message, hint, place, related = [] } = finding;
  const settings = {
    file: pathOf(place.file),
    line: place.line,
    col: place.column,
    endColumn: place.column + (place.length ?? 1) - 1,
    title: code,
  };
  const lines = [
    message,
    ...related.map((other) => `${other.label}: ${pathOf(other.place.file)}:${other.place.line}`),
    ...(hint === undefined ? [] : [hint]),
  ];
  const written = Object.entries(settings).map(([name, value]) => `${name}=${escaped(String(value), /[%:,]/g)}`);
  return `::${commands[severity]} ${written.join(',')}::${lines.map((line) => escaped(line, /%/g)).join('%0A')}`;
}

/** GitHub shows this many annotations of each level for a step. */
const shownOfEachLevel = 10;

export function countUnshown(findings: readonly Finding[]): number {
  const levels = [...Map.groupBy(findings, ({ severity }) => severity).values()];
  return levels.reduce((sum, { length }) => sum + Math.max(0, length - shownOfEachLevel), 0);
}

/** GitHub drops a summary of over 1 MiB. This many lines of this length stay under that, in any script. */
const summaryLimits = { lines: 1000, length: 300 };

/** Markdown for the job's summary. The findings stand in a block of code, where no text of theirs is markup. */
export function jobSummary(findings: readonly Finding[], pathOf: (file: string) => string): string {
  const lines = findings.slice(0, summaryLimits.lines).map(({ place, severity, code, message }) => {
    const line = `${pathOf(place.file)}:${place.line}: ${severity} ${code}: ${message}`;
    return `    ${printable(line.slice(0, summaryLimits.length))}\n`;
  });
  const rest = findings.length - lines.length;
  return `\n### Sealawyer's findings\n\n${lines.join('')}${rest > 0 ? `\nThe log has ${rest} more.\n` : ''}`;
}

function escaped(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent);
}
