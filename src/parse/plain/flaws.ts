// How far a reading of some keys is from a sound table. It only weighs: the checks find and word the faults.
import {
  between,
  common,
  except,
  highest,
  highOf,
  lowest,
  lowOf,
  meets,
  merged,
  sizeOf,
  type WholeNumbers,
} from '../../model/whole-numbers.ts';
import type { Part } from './plain-table.ts';

export interface Flaws {
  /** Each stretch between two keys, or at an end, that should have a row. */
  holes: WholeNumbers;
  /** Ranges that start on the number where another ends. */
  touches: number;
  /** The fewest other keys that would have to change for no number to be in two rows. */
  clashes: number;
  /** Keys that the die cannot reach. */
  strays: number;
  /** The fewest slips of the pen that explain all but the strays. A mistyped key makes both a hole and a clash. */
  slips: number;
}

export function flawsOf({ entries, domain, isThresholds }: Part): Flaws {
  if (isThresholds) return { holes: [], touches: 0, clashes: 0, strays: 0, slips: 0 };
  const span = [between(lowest(domain), highest(domain))];
  const keys = entries.flatMap(({ intervals }) => common(intervals, span));
  const holes = except(span, merged(keys)).filter((hole) => meets(domain, hole));

  let [touches, clashes] = [0, entries.filter(({ isBackwards }) => isBackwards).length];
  let reached = NaN;
  for (const key of keys.toSorted((a, b) => highOf(a) - highOf(b) || lowOf(a) - lowOf(b) || 0)) {
    if (lowOf(key) === reached && highOf(key) > reached) touches++;
    else if (lowOf(key) <= reached) {
      clashes++;
      continue;
    }
    reached = highOf(key);
  }
  const strays = entries.filter(
    ({ intervals }) => intervals.length > 0 && common(intervals, domain).length === 0,
  ).length;
  return { holes, touches, clashes, strays, slips: Math.max(holes.length, touches + clashes) };
}

export const isSound = ({ slips, strays }: Flaws): boolean => slips + strays === 0;

/** Why no small slip explains the flaws, if none does. The keys then mean something that we do not see. */
export function beyondSlips(part: Part, { holes, touches, clashes, slips }: Flaws): string | undefined {
  const { die, entries, rows, likelyDie, domain } = part;
  // The surer we are that the keys are rolls, and the more of them are right, the more slips we believe in.
  const believed = Math.min(6, 1 + Math.floor(entries.length / (die?.isNamed ? 6 : 12)));
  // In a folded table, a line that is lost or doubled has a key of each fold.
  const folds = rows.length > 1 ? Math.ceil(entries.length / rows.length) : 1;
  const most = Math.max(believed, folds);
  // Under a named die, ends that are shared throughout are one habit, and no less a fault.
  if (die?.isNamed ? clashes > most : touches + clashes > most) {
    return touches > clashes
      ? 'Each range starts where the last one ends, as measurements do.'
      : 'Several of its keys share numbers, so something else also decides the row.';
  }
  // One lost line break can take a key from each fold.
  if (holes.length > most && !rows.some((row) => row.excess.length > 0)) {
    return 'Its keys leave out many numbers, so they may be limits or special rolls.';
  }
  const missing = sizeOf(common(holes, domain));
  const widest = entries.reduce((size, { intervals }) => Math.max(size, sizeOf(common(intervals, domain))), 0);
  const isExplained = likelyDie !== undefined || entries.some(({ isBackwards }) => isBackwards);
  if (missing * 2 > sizeOf(domain) && missing > widest * 3 && !isExplained) {
    return `Its rows cover only a small part of ${die ? `what ${die.formula} can roll` : 'the numbers between its ends'}.`;
  }
  return die === undefined && (slips / folds) * 2 >= entries.length
    ? 'Too few of its keys follow on from one another.'
    : undefined;
}
