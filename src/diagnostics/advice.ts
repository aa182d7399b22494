// Hints that an editor can act on.
import type { Advice } from './finding.ts';
import { nearest, suggest } from './wording.ts';

interface Wording {
  /** Follows the suggestion. */
  also?: string;
  /** Stands in for it, where there is nothing to choose from. */
  orElse?: string;
  /** How a candidate has to be written there. */
  spelling?: (name: string) => string;
}

/** For an unknown word: what `suggest` says, with its fix and all the options. */
export function advise(
  word: string,
  candidates: Iterable<string>,
  { also = '', orElse = '', spelling }: Wording = {},
): Advice {
  const names = Array.isArray(candidates) ? (candidates as string[]) : [...candidates];
  const meant = nearest(word, names);
  const hint = `${meant === undefined ? (suggest(word, names) ?? orElse) : `Did you mean "${meant}"?`} ${also}`.trim();
  return {
    hint: hint || undefined,
    ...(meant !== undefined && { fixes: didYouMean(word, spelling?.(meant) ?? meant).fixes }),
    options: { word, names },
  };
}

export function didYouMean(word: string, meant: string): Advice {
  return { hint: `Did you mean "${meant}"?`, fixes: [{ kind: 'replace', old: word, text: meant }] };
}
