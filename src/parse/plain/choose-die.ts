import { common, highest, highOf, lowest, lowOf, sizeOf } from '../../model/whole-numbers.ts';
import type { Cell } from '../page.ts';
import { diceIn, digitsDie, dieSpanning, oneDieOf, readLabel, usualSides } from './die-label.ts';
import type { Flaws } from './flaws.ts';
import { patternOf, type Pattern } from './pattern.ts';
import type { Die, Part } from './plain-table.ts';
import { hasColumnForEachDie, numberKeys, type Strip } from './strip.ts';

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
  /** The dice that the prose on either side names. */
  diceAround: () => Die[];
}

/** The die that the label or the caption gives, as the keys show that it is read. */
export function namedDie(strip: Strip, setting: Setting, pattern: Pattern): Die | undefined {
  const die = strip.label.die ?? (takesCaption(strip, setting.captioned, pattern) ? setting.captioned : undefined);
  if (die === undefined) return undefined;
  if (strip.label.pair && pattern.low >= 11) return digitsDie(strip.label.pair);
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
  if (die.formula === '2d6' && low >= 11 && high > 60 && high <= 66) return readAs(digitsDie([6, 6]));
  if (die.formula === '2d10' && high >= 99) return readAs(dieSpanning(low, high));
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
  if (!mayCountRows(labelCell)) return startsRight && high === highest(die.outcomes) && orderliness >= 0.5;
  const isMostOfIt = count * 2 > sizeOf(die.outcomes) || pattern.ranges > 0 || usualSides.includes(high);
  return orderliness >= 0.5 && (endsRight || (startsRight && isMostOfIt));
}

const rowWords = /^(?:|#|n[or°º]\.?|number|total|results?|résultat|resultado|risultato|ergebnis|wynik|результат)$/iu;

/** The label says nothing of what the keys are. */
export const mayCountRows = (label: Cell | undefined): boolean => rowWords.test(label?.text ?? '');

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
  // With a row lost at one end, the keys span no usual die, and nearly all of the one that is spoken of.
  const nearlyFits = (die: Die | undefined): boolean => {
    const [bottom, top] = [lowest(die?.outcomes ?? []), highest(die?.outcomes ?? [])];
    const sharesAnEnd = low === bottom ? high < top : high === top && low > bottom;
    return sharesAnEnd && (high - low + 1) * 3 >= (top - bottom + 1) * 2 && dieSpanning(low, high) === undefined;
  };
  const mayBeRolls = strip.label.isRoll || mayCountRows(strip.labelCell);
  const suggested =
    [mentioned, captioned].find(fits) ??
    (mayBeRolls && !strip.peers ? [mentioned, captioned].find(nearlyFits) : undefined);
  if (!strip.label.isRoll && !isUnlabelled && !isPercentile && suggested === undefined) return undefined;
  const die = suggested ?? digitsSpanning(strip, low, high) ?? dieSpanning(low, high);
  return die && { ...die, isNamed: false };
}

/** From 11 to 46 with no key that ends in 7 to 0, the keys are a d4 and a d6 read as digits. */
function digitsSpanning({ slots }: Strip, low: number, high: number): Die | undefined {
  if (low !== 11 || high < 22 || high > 99) return undefined;
  const ends = numberKeys(slots).flatMap(({ intervals }) => [lowest(intervals), highest(intervals)]);
  const arePairs = ends.length > high / 5 && ends.every((end) => end % 10 >= 1 && end % 10 <= high % 10);
  return arePairs ? digitsDie([Math.floor(high / 10), high % 10]) : undefined;
}

/** Other ways to roll that the page makes plausible, for a table that is not sound with its plainest die. */
export function otherDice(strip: Strip, setting: Setting, { die, likelyDie }: Part, { strays }: Flaws): Die[] {
  if (die === undefined) return [];
  const { low, high } = patternOf(strip.slots.map(({ key }) => key));
  // A die in the label is the author's word. One that several rows share, or that is only nearby, may have exceptions.
  const nearby = strip.label.die && !strip.peers ? [] : [...diceIn(strip.name ?? ''), ...setting.diceAround()];
  const one = hasColumnForEachDie(strip, die) ? oneDieOf(die) : undefined;
  const fitting = [...nearby, ...(one ? [one] : [])].filter(
    ({ outcomes }) => lowest(outcomes) === low && highest(outcomes) === high,
  );
  // Nobody writes several rows too many by mistake, and a table that is moved up or down as a whole expects a modifier.
  const isMoved =
    (low > lowest(die.outcomes) && high > highest(die.outcomes)) ||
    (low < lowest(die.outcomes) && high < highest(die.outcomes));
  const isWider = low <= lowest(die.outcomes) && high >= highest(die.outcomes);
  const isNear = die.outcomes.length === 1 && low <= highest(die.outcomes) && high >= lowest(die.outcomes);
  const isModified =
    (strays > 1 && likelyDie === undefined && (isMoved || isWider)) ||
    (isMoved && (setting.isModified || setting.mayBeModified()));
  return [...fitting, ...(isNear && isModified ? [{ ...die, isOpenEnded: true, modifier: die.modifier ?? '' }] : [])];
}

/** The first and last keys, not the least and the greatest, which may be typos. */
function endsOf({ slots, peers, rows }: Strip): [low: number, high: number] {
  if (peers) return [peers.low, peers.high];
  const keys = numberKeys(slots);
  const { low, high, orderliness, counted } = patternOf(keys);
  const counts = counted && dieSpanning(lowOf(counted), highOf(counted));
  if (counts) return [lowOf(counted), highOf(counted)];
  const [first = [], last = []] = [keys[0]?.intervals, keys.at(-1)?.intervals];
  let top = lowest(first) === low && orderliness < 1 ? highest(last) : high;
  // The last entries may be among the cells that Markdown drops.
  const dropped = new Set(rows.flatMap((row) => row.excess.map((cell) => cell.text)));
  while (dropped.delete(String(top + 1))) top++;
  return [low, top];
}
