import { distance } from 'fastest-levenshtein';

/** The candidate that a mistyped word most likely meant, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let fewestEdits = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = editsBetween(typed, candidate.toLowerCase());
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** Two swapped letters would count as two edits, but are the likeliest slip of all. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && a.split('').sort().join() === b.split('').sort().join() ? 1 : edits;
}

/** A hint for an unknown word: the likely spelling, or else what there is to choose from. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  const all = [...new Set(candidates)];
  const likely = nearest(word, all);
  if (likely !== undefined) return `Did you mean "${likely}"?`;
  return all.length > 0 ? `Choose from ${listed(all, 'or')}.` : undefined;
}

const longestList = 12;

/** "a, b and c", cut short when it is long. */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  const shown =
    items.length > longestList ? [...items.slice(0, longestList - 1), `${items.length - longestList + 1} more`] : items;
  if (shown.length < 2) return shown.join('');
  return `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1) ?? ''}`;
}

/** "1 table", "2 tables". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

/** At most so many characters, ending in "…" if some were cut. Half of a surrogate pair goes with the rest. */
export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
