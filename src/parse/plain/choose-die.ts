import { common, highest, lowest, sizeOf } from '../../model/whole-numbers.ts';
import { digitsDie, dieSpanning, readLabel, usualSides } from './die-label.ts';
import { patternOf, type Pattern } from './pattern.ts';
import type { Die } from './plain-table.ts';
import { numberKeys, type Strip } from './strip.ts';

/** What the page around a table says of its die. */
export interface Setting {
  /** From its caption, or from the heading that it is the first table under. */
  captioned?: Die;
  /** From the sentence above it, or a heading that it shares. It counts only if the keys bear it out. */
  mentioned?: Die;
  /** The sentence above it speaks of adding something to the roll. */
  isModified: boolean;
  /** The prose on either side does. It is asked only of a table with rows beyond its die. */
  mayBeModified: () => boolean;
}

/** The die that the label or the caption gives, as the keys show that it is read. */
export function namedDie(strip: Strip, setting: Setting, pattern: Pattern): Die | undefined {
  const die = strip.label.die ?? (takesCaption(strip, setting.captioned, pattern) ? setting.captioned : undefined);
  if (die === undefined) return undefined;
  if (strip.label.isPair && pattern.low >= 11) return digitsDie([6, 6]);
  // In "d6 – Weather" the dash takes nothing away, as no row lies below the die.
  const isTitled =
    /^\p{Pd} ?\p{L}/u.test(die.modifier ?? '') &&
    pattern.low === lowest(die.outcomes) &&
    pattern.high <= highest(die.outcomes);
  return asRead(isTitled ? { ...die, modifier: undefined, isOpenEnded: false } : die, pattern.low, pattern.high);
}

/** The same dice can be read in several ways. The lowest and highest keys show which is meant. */
export function asRead(die: Die, low: number, high: number): Die {
  const top = highest(die.outcomes);
  const readAs = (other: Die | undefined): Die =>
    other ? { ...die, formula: other.formula, outcomes: other.outcomes } : die;
  if (/^d10+$/.test(die.formula) && low === 0 && high < top) return readAs(readLabel(`${die.formula} - 1`).die);
  // Two dice may be read as digits, and "d44" or "d88" be meant as "d66" is.
  if ((die.formula === '2d6' && low === 11 && high === 66) || (die.formula === '2d10' && high >= 99)) {
    return readAs(dieSpanning(low, high));
  }
  if (/^d[2-9]{2,3}$/.test(die.formula) && /^1{2,3}$/.test(String(low))) {
    return readAs(digitsDie(Array.from(String(top), Number)));
  }
  return die;
}

/** A heading such as "Sword (d8)" may stand over a table that has nothing to do with it. */
function takesCaption({ label, labelCell, peers }: Strip, die: Die | undefined, pattern: Pattern): boolean {
  if (die === undefined) return false;
  const { low, high, orderliness, count } = peers ?? pattern;
  const [startsRight, endsRight] = [low <= lowest(die.outcomes), high >= highest(die.outcomes)];
  if (label.isRoll) return true;
  if (peers) return startsRight && endsRight;
  if ((labelCell?.text ?? '') !== '') return startsRight && high === highest(die.outcomes) && orderliness >= 0.5;
  const isMostOfIt = count * 2 > sizeOf(die.outcomes) || pattern.ranges > 0 || usualSides.includes(high);
  return orderliness >= 0.5 && (endsRight || (startsRight && isMostOfIt));
}

/** The die that the keys alone suggest. */
export function inferredDie(strip: Strip, { mentioned, captioned }: Setting): Die | undefined {
  const [low, high] = endsOf(strip);
  const fits = (die: Die | undefined): die is Die => {
    if (die === undefined) return false;
    const reachesEnds =
      (low === lowest(die.outcomes) || low === -Infinity) && (high === highest(die.outcomes) || high === Infinity);
    return reachesEnds && numberKeys(strip.slots).every((key) => common(key.intervals, die.outcomes).length > 0);
  };
  const isUnlabelled = (strip.labelCell?.text ?? '') === '';
  // Levels run from 1 to 20 too, but little else is printed as "01–05" or ends at 100.
  const isPercentile =
    high >= 99 &&
    high <= 100 &&
    (strip.peers !== undefined || strip.slots.some(({ key }) => /^0\d/.test(key.cell.text)));
  const suggested = [mentioned, captioned].find(fits);
  if (!strip.label.isRoll && !isUnlabelled && !isPercentile && suggested === undefined) return undefined;
  const die = suggested ?? dieSpanning(low, high);
  return die && { ...die, isNamed: false };
}

/** The first and last keys, not the least and the greatest, which may be typos. */
function endsOf({ slots, peers, rows }: Strip): [low: number, high: number] {
  if (peers) return [peers.low, peers.high];
  const keys = numberKeys(slots);
  const { low, high, orderliness } = patternOf(keys);
  const [first = [], last = []] = [keys[0]?.intervals, keys.at(-1)?.intervals];
  let top = lowest(first) === low && orderliness < 1 ? highest(last) : high;
  // The last entries may be among the cells that Markdown drops.
  const dropped = new Set(rows.flatMap((row) => row.excess.map((cell) => cell.text)));
  while (dropped.delete(String(top + 1))) top++;
  return [low, top];
}
