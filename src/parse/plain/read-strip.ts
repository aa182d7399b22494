import type { Interval } from '../../model/interval.ts';
import { between, except, highest, lowest } from '../../model/whole-numbers.ts';
import { inferredDie, namedDie, type Setting } from './choose-die.ts';
import { dieSpanning } from './die-label.ts';
import { unreadableKey, unsureOfOrder } from './doubts.ts';
import { coveredBy, isNumbers, type Key } from './keys.ts';
import { patternOf, type Pattern } from './pattern.ts';
import type { Die, Doubt, Entry, Part } from './plain-table.ts';
import type { Slot, Strip } from './strip.ts';

export type Verdict = { kind: 'data' } | { kind: 'doubt'; doubt: Doubt } | { kind: 'part'; part: Part };

/** Decides whether a line of keys is a roll table, a banded table, plain data, or none for certain. */
export function readStrip(strip: Strip, setting: Setting): Verdict {
  const keys = strip.slots.map((slot) => slot.key);
  const pattern = patternOf(keys);
  const place = (strip.labelCell?.text ? strip.labelCell : keys.find((key) => key.kind !== 'blank')?.cell)?.place;
  const named = namedDie(strip, setting, pattern);
  const isRoll = named !== undefined || strip.label.isRoll;
  if (place === undefined || (!isRoll && isData(strip, pattern))) return { kind: 'data' };

  if (named === undefined && isTargets(strip, pattern)) return { kind: 'data' };

  const entries = entriesOf(strip);
  const isThresholds =
    entries.length > 1 &&
    [lowest, highest].some((end) => entries.every((entry) => Math.abs(end(entry.intervals)) === Infinity));
  const unsure = isThresholds ? undefined : unsureOfOrder(strip, pattern, named);
  const doubt = unreadableKey(strip.slots) ?? (unsure === undefined ? undefined : { reason: unsure, place });
  if (doubt) return { kind: 'doubt', doubt };

  const chosen = named ?? inferredDie(strip, setting);
  const die = chosen && {
    ...chosen,
    isOpenEnded:
      chosen.isOpenEnded ||
      isThresholds ||
      setting.isModified ||
      entries.some((entry) => opensBeyond(entry, chosen)) ||
      (goesBeyond(pattern, chosen) && setting.mayBeModified()),
  };
  return {
    kind: 'part',
    part: {
      label: strip.name,
      place,
      die,
      likelyDie: likelyDie(keys, named),
      heading: strip.labelCell?.text ?? '',
      isThresholds,
      entries: withThresholdsClosed(entries),
      rows: strip.rows,
    },
  };
}

function likelyDie(keys: Key[], named: Die | undefined): string | undefined {
  const covered = coveredBy(keys);
  const die = named && dieSpanning(lowest(covered), highest(covered));
  return die && die.formula !== named.formula && except(die.outcomes, covered).length === 0 ? die.formula : undefined;
}

const calendarWords = /^(?:years?|dates?|era|reign|pages?|jahre?|seiten?|années?|años?|anos?|anni|anno|годы?)$/iu;

/** Costs, levels and years may repeat and jump as they like. */
function isData({ labelCell, peers, slots }: Strip, { count, ranges, orderliness }: Pattern): boolean {
  if (peers) return false;
  if (calendarWords.test(labelCell?.text ?? '')) return true;
  const isUnlabelled = (labelCell?.text ?? '') === '';
  const isFlawedRange = ({ key }: Slot): boolean =>
    key.kind === 'backwards' || (key.kind === 'unclear' && /\d ?\p{Pd} ?\d/u.test(key.cell.text));
  const flawed = slots.filter(isFlawedRange).length;
  if (ranges + flawed === 0) return !isUnlabelled || count < 3 || orderliness < 0.7;
  return count + flawed < 2 || ((ranges + flawed) * 2 < count && orderliness < 0.7);
}

/** Under "To hit roll", 10, 11, 12 and 20 are numbers to beat. The rows of a roll table start where dice do. */
function isTargets({ label, peers }: Strip, { count, ranges, low }: Pattern): boolean {
  return label.isRoll && !label.isBare && !peers && count > 1 && ranges === 0 && low > 3 && low !== 11;
}

function entriesOf({ slots }: Strip): Entry[] {
  const entries: Entry[] = [];
  for (const { key, row, results } of slots) {
    const previous = entries.at(-1);
    if (isEntry(key)) {
      const intervals = isNumbers(key) ? key.intervals : [];
      entries.push({ key: key.cell, intervals, isBackwards: key.kind === 'backwards', row, results, continuedIn: [] });
    } else if (
      row !== undefined &&
      row !== previous?.row &&
      key.cell.text === '' &&
      results.some(({ cell }) => cell.text !== '')
    ) {
      // Beside other columns of keys, an empty cell is a result that cannot occur.
      if (results.length === row.cells.length - 1) previous?.continuedIn.push(row);
    }
  }
  return entries;
}

const isEntry = (key: Key): boolean => key.kind === 'numbers' || key.kind === 'backwards';

const goesBeyond = ({ low, high }: Pattern, { outcomes }: Die): boolean =>
  low < lowest(outcomes) || high > highest(outcomes);

/** A row for "7+" on a d6 shows that something is added to the roll. */
function opensBeyond({ intervals }: Entry, { outcomes }: Die): boolean {
  const [low, high] = [lowest(intervals), highest(intervals)];
  return (high === Infinity && low > highest(outcomes)) || (low === -Infinity && high < lowest(outcomes));
}

/** Among 10+, 15+ and 20+, a roll of 17 gets the second. */
function withThresholdsClosed(entries: Entry[]): Entry[] {
  const starts = entries
    .filter(({ intervals }) => highest(intervals) === Infinity)
    .map(({ intervals }) => lowest(intervals));
  const ends = entries
    .filter(({ intervals }) => lowest(intervals) === -Infinity)
    .map(({ intervals }) => highest(intervals));
  if (starts.length < 2 && ends.length < 2) return entries;
  // A last threshold stops at a row of its own for the top face: 10+, 15+, 20.
  const top = lowest(entries.at(-1)?.intervals ?? []);
  if (starts.length > 1 && starts.every((start) => start < top)) starts.push(top);
  const following = (sorted: number[]): Map<number, number | undefined> =>
    new Map(sorted.map((bound, at) => [bound, sorted[at + 1]]));
  const [nextStart, nextEnd] = [following(starts.sort((a, b) => a - b)), following(ends.sort((a, b) => b - a))];
  const closed = ({ min, max }: Interval<number>): Interval<number> =>
    between(min ?? (nextEnd.get(max ?? NaN) ?? -Infinity) + 1, max ?? (nextStart.get(min ?? NaN) ?? Infinity) - 1);
  return entries.map((entry) => ({ ...entry, intervals: entry.intervals.map(closed) }));
}
