import { distance } from 'fastest-levenshtein';
import { filler } from './english.ts';

const shortestCorrected = 4;

/** What the book has that is spelt nearly so, the likeliest first. `words` has the commonest first. */
export function nearSpellings(word: string, words: ReadonlySet<string>): string[] {
  if (word.length < shortestCorrected || /\d/.test(word)) return [];
  return [...nearestWords(word, words), ...asTwoWords(word, words)];
}

/** "eyepatch" finds "eye patch". */
export function asTwoWords(word: string, words: ReadonlySet<string>): string[] {
  const halves = Array.from(word, (_, at) => [word.slice(0, at), word.slice(at)]);
  const split = halves.find((pair) => pair.every((half) => half.length > 2 && words.has(half) && !filler.has(half)));
  return split ? [split.join(' ')] : [];
}

function nearestWords(word: string, words: ReadonlySet<string>): string[] {
  const swaps = new Set(
    Array.from(word.slice(1), (next, at) => word.slice(0, at) + next + word.charAt(at) + word.slice(at + 2)),
  );
  let fewestEdits = word.length < 7 ? 1 : 2;
  let nearest: string[] = [];
  for (const known of words) {
    if (Math.abs(known.length - word.length) > fewestEdits) continue;
    const edits = swaps.has(known) ? 1 : distance(word, known);
    if (edits < fewestEdits) [fewestEdits, nearest] = [edits, []];
    if (edits === fewestEdits) nearest.push(known);
  }
  // People seldom get the first letter wrong.
  const likely = nearest.filter((known) => known[0] === word[0]);
  return (likely.length > 0 ? likely : nearest).slice(0, 2);
}
