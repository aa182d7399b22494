import type { Finding, Place } from './finding.ts';

/** Where findings are shown from. */
export interface Sources {
  /** A file's lines, if they are to hand. */
  linesOf: (file: string) => readonly string[] | undefined;
  /** A file's path as the reader would type it. */
  pathOf: (file: string) => string;
}

const widestExcerpt = 110;
const mostRelated = 20;

/**
 * Text from a rule file must not steer the terminal, start a line of its own, or read as a command in a CI log: `::` and
 * `##[` on GitHub, `##vso[` on Azure, `##teamcity[`.
 */
export function printable(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => (/\s/.test(character) ? ' ' : '\uFFFD'))
    .replace(/^(\s*)::/, '$1\\::')
    .replace(/(##\w*)\[/g, '$1\\[');
}

/** A finding with its place, an excerpt, and a hint. */
export function formatFinding(
  { code, severity, message, place, hint, related = [] }: Finding,
  sources: Sources,
): string {
  const where = ({ file, line, column }: Place): string => `${sources.pathOf(file)}:${line}:${column}`;
  // The rows that a table's finding is about read best as one excerpt.
  const beside = related.filter(
    (other) => other.place.file === place.file && Math.abs(other.place.line - place.line) === 1,
  );
  const lines = [
    `${where(place)}  ${severity}  ${code}`,
    message,
    '',
    ...excerpt(
      place,
      beside.map((other) => other.place.line),
      sources,
    ),
    ...related
      .filter((other) => !beside.includes(other))
      .slice(0, mostRelated)
      .flatMap((other) => [`${other.label}: ${where(other.place)}`, ...excerpt(other.place, [], sources)]),
    ...(hint === undefined ? [] : [hint]),
  ];
  return `${lines.map(printable).join('\n').trimEnd()}\n`;
}

function excerpt(
  { file, line, column, length = 1 }: Place,
  neighbours: readonly number[],
  { linesOf }: Sources,
): string[] {
  const lines = linesOf(file);
  if (lines?.[line - 1] === undefined) return [];
  const numbers = [...new Set([line, ...neighbours])].sort((a, b) => a - b);
  const width = String(numbers.at(-1)).length + 2;
  const skipped = column > widestExcerpt - 20 ? column - 40 : 0;
  return numbers.flatMap((number) => {
    const rest = (lines[number - 1] ?? '').slice(skipped);
    const text =
      (skipped > 0 ? `…${rest.slice(1, widestExcerpt)}` : rest.slice(0, widestExcerpt)) +
      (rest.length > widestExcerpt ? '…' : '');
    const shown = `${String(number).padStart(width)} │ ${text}`;
    const indent = Math.max(0, column - 1 - skipped);
    const marks = '^'.repeat(Math.max(1, Math.min(length, text.length - indent)));
    return number === line ? [shown, `${' '.repeat(width)} │ ${' '.repeat(indent)}${marks}`] : [shown];
  });
}
