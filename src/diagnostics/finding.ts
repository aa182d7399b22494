import type { Code } from './codes.ts';
import type { Fix, Options } from './fix.ts';

/** A spot in a rule file. Lines and columns count from 1; `file` is relative to the rulebook, with forward slashes. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** How many characters to underline. */
  length?: number;
}

/** An error is a proven fault, a warning rests on an inferred meaning, and a note says what was not checked. */
export type Severity = 'error' | 'warning' | 'note';

export interface RelatedPlace {
  place: Place;
  label: string;
}

/** The one shape in which every stage reports trouble. Findings are values, so one run reports many. */
export interface Finding {
  code: Code;
  severity: Severity;
  /** What is wrong, as a sentence in the game's words. */
  message: string;
  place: Place;
  /** What to do about it. */
  hint?: string;
  /** Each of these does what the hint says. */
  fixes?: Fix[];
  options?: Options;
  related?: RelatedPlace[];
  /** For a finding about a table: the first line of its Markdown block. */
  table?: number;
  /** The whole numbers at fault, at most 100. */
  values?: number[];
}

export type Advice = Pick<Finding, 'hint' | 'fixes' | 'options'>;

export type Details = Advice & Pick<Finding, 'related' | 'table' | 'values'>;

export function error(code: Code, message: string, place: Place, details: Details = {}): Finding {
  return { code, severity: 'error', message, place, ...details };
}

export function warning(code: Code, message: string, place: Place, details: Details = {}): Finding {
  return { code, severity: 'warning', message, place, ...details };
}

export function note(code: Code, message: string, place: Place, details: Details = {}): Finding {
  return { code, severity: 'note', message, place, ...details };
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some((finding) => finding.severity === 'error');
}

/** The findings in reading order, each once. */
export function inOrder(findings: readonly Finding[]): Finding[] {
  const distinct = new Map(findings.map((finding) => [identity(finding), finding]));
  return [...distinct.values()].sort((a, b) => comparePlaces(a.place, b.place));
}

function identity({ code, message, place }: Finding): string {
  return `${code} ${spotOf(place)}\n${message}`;
}

/** The same text for places that start at the same character. */
export function spotOf({ file, line, column }: Place): string {
  return `${line}:${column}:${file}`;
}

function comparePlaces(a: Place, b: Place): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
