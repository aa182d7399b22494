import { between, except, highest, lowest, merged, sizeOf, type WholeNumbers } from '../../model/whole-numbers.ts';
import { inferredDie, mayCountRows, namedDie, otherDice, type Setting } from './choose-die.ts';
import { dieSpanning } from './die-label.ts';
import { mistypedDie, unreadableKey, unusualKeys } from './doubts.ts';
import { entriesOf, lowerDieFirst, withRepeatsJoined, withThresholdsClosed } from './entries.ts';
import { beyondSlips, flawsOf, isSound } from './flaws.ts';
import { isRange } from './keys.ts';
import { patternOf, type Pattern } from './pattern.ts';
import type { Die, Doubt, Entry, Part } from './plain-table.ts';
import type { Strip } from './strip.ts';
import { withSubRolls, withWholeSubRolls } from './sub-rolls.ts';

export type Verdict = { kind: 'data' } | { kind: 'doubt'; doubt: Doubt } | { kind: 'part'; part: Part; slips: number };

/** Weighs the readings of a line of keys, and takes the one that asks us to believe in the fewest slips. */
export function readStrip(strip: Strip, setting: Setting): Verdict[] {
  const whole = [verdictOn(strip, setting)];
  const nested =
    weightOf(whole) > 0
      ? (withWholeSubRolls(strip) ?? withSubRolls(strip))?.map((one) => verdictOn(one, one.under ? alone : setting))
      : undefined;
  // A table that is nested and faulty in several places is more likely nested in a way that we do not see.
  return nested && weightOf(nested) < Math.min(2, weightOf(whole)) ? nested : whole;
}

/** What the page says of a table does not hold for the small ones inside it. */
const alone: Setting = { isModified: false, mayBeModified: () => false, diceAround: () => [] };

function weightOf(verdicts: Verdict[]): number {
  const weights = verdicts.map((verdict) =>
    verdict.kind === 'part' ? verdict.slips : verdict.kind === 'doubt' ? 100 : 0,
  );
  return weights.reduce((sum, weight) => sum + weight);
}

/** Decides whether a line of keys is a roll table, a banded table, plain data, or none for certain. */
function verdictOn(strip: Strip, setting: Setting): Verdict {
  const keys = strip.slots.map((slot) => slot.key);
  const pattern = patternOf(keys);
  const place = (strip.labelCell?.text ? strip.labelCell : keys.find((key) => key.kind !== 'blank')?.cell)?.place;
  const named = namedDie(strip, setting, pattern);
  if (place === undefined) return { kind: 'data' };
  const mistyped = mistypedDie(strip, pattern);
  if (mistyped) return { kind: 'doubt', doubt: { ...mistyped, place } };
  const chosen = named ?? inferredDie(strip, setting);
  if (named === undefined && isData(strip, pattern, chosen)) return { kind: 'data' };

  // Ranges beside the first column are more often values than keys, and what is odd about them is no news.
  const mayBeValues =
    chosen === undefined && !strip.label.isRoll && (strip.besides !== undefined || strip.peers !== undefined);
  const needsNote = !mayBeValues && (chosen?.isNamed === true || strip.label.isRoll || keys.some(isRange));
  const unsure = (doubt: Doubt): Verdict => (needsNote ? { kind: 'doubt', doubt } : { kind: 'data' });
  const unreadable = unreadableKey(strip.slots, chosen !== undefined || strip.label.isRoll);
  if (unreadable) return unsure(unreadable);

  const written = entriesOf(strip);
  const isThresholds =
    written.length > 1 &&
    [lowest, highest].some((end) => written.every(({ intervals }) => Math.abs(end(intervals)) === Infinity));
  const unusual = isThresholds ? undefined : unusualKeys(strip, pattern, named);
  if (unusual !== undefined) return unsure({ reason: unusual, place });

  const last = strip.slots.findLast(({ key }) => key.kind === 'step');
  const closed = withThresholdsClosed(written);
  const partWith = (die: Die | undefined, entries = closed): Part => ({
    label: strip.name,
    heading: strip.labelCell?.text ?? '',
    place,
    die,
    likelyDie: likelyDie(entries, die),
    domain: domainOf(entries, die),
    isThresholds,
    entries,
    eachMore:
      last?.key.kind === 'step' ? { size: last.key.size, key: last.key.cell, results: last.results } : undefined,
    under: strip.under?.key.cell,
    isAcross: strip.isAcross,
    rows: strip.rows,
  });
  const isOpenEnded = (die: Die): boolean =>
    die.isOpenEnded ||
    isThresholds ||
    last !== undefined ||
    setting.isModified ||
    written.some((entry) => opensBeyond(entry, die)) ||
    ((pattern.low < lowest(die.outcomes) || pattern.high > highest(die.outcomes)) && setting.mayBeModified());
  const plainest = partWith(chosen && { ...chosen, isOpenEnded: isOpenEnded(chosen) });
  const flaws = flawsOf(plainest);
  if (isSound(flaws)) return { kind: 'part', part: plainest, slips: 0 };

  const reread = [chosen?.formula === 'd66' ? lowerDieFirst(closed) : undefined, withRepeatsJoined(closed)];
  const others = [
    ...otherDice(strip, setting, plainest, flaws).map((die) => partWith(die)),
    ...reread.flatMap((entries) => (entries ? partWith(plainest.die, entries) : [])),
  ];
  const sound = others.find((part) => isSound(flawsOf(part)));
  if (sound) return { kind: 'part', part: sound, slips: 0 };

  if (mayBeValues && strip.besides !== 'names') return { kind: 'data' };
  const reason = beyondSlips(plainest, flaws);
  return reason === undefined ? { kind: 'part', part: plainest, slips: flaws.slips } : unsure({ reason, place });
}

/** What must have a row. With an unknown modifier, that is only what lies between the rows. */
function domainOf(entries: Entry[], die: Die | undefined): WholeNumbers {
  if (die && (!die.isOpenEnded || die.outcomes.length > 1)) return die.outcomes;
  const keys = entries.map(({ intervals }) => intervals).filter((intervals) => intervals.length > 0);
  // In 1, 2, 33, 4 the key that is out of line is a typo, and does not make the table longer.
  const inLine = keys.filter((key, at) => {
    const [before = [], after = []] = [keys[at - 1], keys[at + 1]];
    return lowest(after) - highest(before) - 1 !== sizeOf(key) || lowest(key) === highest(before) + 1;
  });
  const covered = merged(inLine.flat());
  return merged([
    between(lowest(covered), highest(covered)),
    ...(die && die.modifier === undefined ? die.outcomes : []),
  ]);
}

function likelyDie(entries: Entry[], named: Die | undefined): string | undefined {
  const covered = merged(entries.flatMap(({ intervals }) => intervals));
  // A d6 with rows for 1 and 2 is no d2: the other rolls are left unsaid.
  const die =
    named?.isNamed && named.outcomes.length === 1 && highest(covered) > 3
      ? dieSpanning(lowest(covered), highest(covered))
      : undefined;
  return die && die.formula !== named?.formula && except(die.outcomes, covered).length === 0 ? die.formula : undefined;
}

const calendarWords = /^(?:years?|dates?|era|reign|pages?|jahre?|seiten?|années?|años?|anos?|anni|anno|годы?)$/iu;

/** Costs, levels and years may repeat and jump as they like. */
function isData(
  { label, labelCell, peers, slots }: Strip,
  { count, ranges, low, orderliness }: Pattern,
  inferred?: Die,
): boolean {
  const heading = labelCell?.text ?? '';
  if (peers) return false;
  const flawed = slots.filter(({ key }) => key.kind !== 'numbers' && isRange(key)).length;
  // Under "To hit roll", 10, 11, 12 and 20 are numbers to beat. The rows of a roll table start where dice do.
  if (label.isRoll) {
    return ranges + flawed === 0 && (count === 0 || (!label.isBare && count > 1 && low > 3 && low !== 11));
  }
  if (calendarWords.test(heading)) return true;
  const mayBeRolls = heading === '' || (inferred !== undefined && mayCountRows(labelCell));
  if (ranges + flawed === 0) return !mayBeRolls || count < 3 || orderliness < 0.7;
  return count + flawed < 2 || ((ranges + flawed) * 2 < count && orderliness < 0.7);
}

/** A row for "7+" on a d6 shows that something is added to the roll. */
function opensBeyond({ intervals }: Entry, { outcomes }: Die): boolean {
  const [low, high] = [lowest(intervals), highest(intervals)];
  return (high === Infinity && low > highest(outcomes)) || (low === -Infinity && high < lowest(outcomes));
}
