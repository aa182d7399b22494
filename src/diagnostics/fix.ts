import type { Place } from './finding.ts';

/** What a hint says, as a change that an editor can make. It is made at the finding's place, unless it has its own. */
export type Fix = { place?: Place } &
  /** Replaces the first `old` from there on, or without one the whole place. */
  (
    | { kind: 'replace'; text: string; old?: string }
    /** Puts text in front of the place. */
    | { kind: 'insert'; text: string; title: string }
    /** Gives its line so many spaces in front. Without a number, each tab there becomes two. */
    | { kind: 'indent'; spaces?: number }
    /** Puts the value on its line of the frontmatter in quotes. */
    | { kind: 'quote' }
    /** Takes out the comment that starts there. */
    | { kind: 'uncomment' }
    /** Writes YAML under some keys of the frontmatter. To `list` it, it is added to what is there. */
    | { kind: 'set' | 'list'; path: string[]; text: string }
  );

/** For a word that names nothing: all that could stand in its place. */
export interface Options {
  word: string;
  names: readonly string[];
  /** In a formula, where the word may also be one of these choices, or the start of a call. */
  choices?: readonly string[];
  isOperand?: boolean;
}
