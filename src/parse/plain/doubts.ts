import { highest, lowest } from '../../model/whole-numbers.ts';
import { coveredBy, isNumbers, type NumberKey } from './keys.ts';
import { areChances, type Pattern } from './pattern.ts';
import type { Die, Doubt } from './plain-table.ts';
import { numberKeys, type Slot, type Strip } from './strip.ts';

/** The first key that might cover any roll, for all we can tell. */
export function unreadableKey(slots: Slot[]): Doubt | undefined {
  for (const slot of slots) {
    const { key } = slot;
    if (key.kind === 'unclear') return key.doubt;
    if (key.kind === 'words' && !isAside(slot)) {
      const hint = 'Write it as a number, a range such as 3–4, or an open end such as 12+.';
      return { reason: `The key "${key.cell.text}" is not one that Sealawyer can read.`, place: key.cell.place, hint };
    }
  }
  const measured = numberKeys(slots).filter((key) => key.measure !== undefined);
  const odd = measured.find((key) => key.measure !== measured[0]?.measure);
  return (
    odd && {
      reason: 'Its keys are in different units.',
      place: odd.cell.place,
      hint: 'Declare the units in a ruleset.',
    }
  );
}

/** A note or section row, a repeated header, or text that a stray pipe pushed into a column of keys. */
function isAside({ key, row, results }: Slot): boolean {
  // An ellipsis stands for rows that were left out.
  if (/^(?:…|\.{3})$/.test(key.cell.text)) return false;
  if (results.every(({ cell }) => cell.text === '' || cell.text === key.cell.text)) return true;
  if (results.every(({ cell, heading }) => cell.text === heading)) return true;
  const isShifted =
    row !== undefined &&
    key.cell !== row.cells[0] &&
    (row.excess.length > 0 || /^\d+$/.test(results[0]?.cell.text ?? ''));
  return isShifted && !/\d/.test(key.cell.text);
}

/** Why keys that can each be read may still not mean what they seem to. */
export function unsureOfOrder(strip: Strip, pattern: Pattern, named: Die | undefined): string | undefined {
  return (
    (named && unusualRoll(strip, pattern, named)) ??
    runsDownOnPurpose(strip, named) ??
    notRows(strip, pattern) ??
    (named ? oddUnderDie(strip, pattern, named) : oddWithoutDie(strip, pattern))
  );
}

/** The keys are something other than one row for each roll, whatever their label. */
function notRows({ slots, peers }: Strip, { count, ranges, low, high }: Pattern): string | undefined {
  const keys = numberKeys(slots);
  const repeats = keys.filter((key, at) => key.cell.text === keys[at - 1]?.cell.text).length;
  if (repeats > 1 && repeats * 3 >= count) return 'Its keys repeat, so something else also decides the row.';
  if (areChances(keys)) return 'Its ranges all share an end, as chances of success do.';
  const written = slots.filter(({ key }) => key.kind !== 'blank').map(({ key }) => key.cell.text);
  if (arePairs(written)) return 'Its keys are pairs of dice.';
  const isAlone = written.length === 1 && !peers && (ranges === 0 || !Number.isFinite(high - low));
  return isAlone ? 'It has only one key.' : undefined;
}

function oddUnderDie({ slots }: Strip, pattern: Pattern, { outcomes, formula }: Die): string | undefined {
  const isOfDigits = outcomes.length > 1;
  const tooLow = numberKeys(slots).filter((key) => lowest(key.intervals) < 11);
  return isOfDigits && tooLow.length > 2 ? `Its keys are not the digits of a ${formula}.` : sparse(pattern);
}

function oddWithoutDie({ slots, peers, label }: Strip, pattern: Pattern): string | undefined {
  const keys = numberKeys(slots);
  if (startsAgain(keys)) return 'Its keys start over, with no row to say that a new table begins.';
  if (hasPlusInside(keys)) return 'A key such as 1+ stands before higher ones, so it may not be an open end.';
  if (label.isRoll && label.isBare) return sparse(pattern);
  if (peers) return undefined;
  const { follows, touches, orderliness } = pattern;
  if (touches > 1 && touches > follows) return 'Each range starts where the last one ends, as measurements do.';
  const hasBackwards = slots.some((slot) => slot.key.kind === 'backwards');
  const openEnds = keys.filter((key) => highest(key.intervals) === Infinity).length;
  return orderliness < 0.5 && !hasBackwards && openEnds < 2 ? 'Its keys do not follow on from one another.' : undefined;
}

function sparse({ count, ranges, low, high, orderliness }: Pattern): string | undefined {
  const isSparse = ranges === 0 && orderliness < 0.5 && count * 2 <= high - low + 1;
  return isSparse ? 'Its keys are single numbers far apart, which may be limits or special rolls.' : undefined;
}

const poolWords =
  /(?<!\p{L})(?:highest|lowest|higher|lower|best|worst|keep|drop|(?:dis)?advantage|success|hits|difference|per |each |höchst|niedrigst|erfolg|meilleur|succès|mayor|maior|menor|éxito|sucesso|miglior|najwyższ|sukces|лучш|худш|успех)/iu;

/** The label says that the dice are not simply added up, and the keys bear that out. */
function unusualRoll({ labelCell, slots }: Strip, { low, high }: Pattern, die: Die): string | undefined {
  const label = labelCell?.text ?? '';
  const isOtherSpan = /^\d/.test(die.formula) ? low < lowest(die.outcomes) : high > highest(die.outcomes);
  if (isOtherSpan && !die.isOpenEnded && Number.isFinite(high - low) && poolWords.test(label)) {
    return `Its label, "${label}", does not just add up the dice.`;
  }
  const covered = coveredBy(numberKeys(slots));
  return /^[×*x!]/.test(die.modifier ?? '') && covered.length > 1
    ? 'Its roll is multiplied or explodes, so some numbers may need no row.'
    : undefined;
}

const clockWords =
  /(?<!\p{L})(?:hours?|time|clock|watch|months?|uhrzeit|uhr|zeit|stunden?|monate?|heures?|mois|horas?|mes(?:es)?|or[ae]|godzin[ay]|время|часы?|時間|時刻)(?!\p{L})/iu;

/** One backwards range among others is a slip. Armour classes that all count down, or a night from 22 to 5, are not. */
function runsDownOnPurpose({ slots, label, labelCell }: Strip, named: Die | undefined): string | undefined {
  const backwards = slots.map(({ key }) => key).filter((key) => key.kind === 'backwards');
  if (backwards.length === 0) return undefined;
  const hasRising = slots.some(
    ({ key }) => isNumbers(key) && key.intervals.some(({ min = NaN, max = NaN }) => min < max),
  );
  if (backwards.length > 1 && !hasRising) return 'All its ranges are written from high to low.';
  if (named !== undefined || label.isRoll) return undefined;
  if (backwards.every(({ cell }) => /^(?:[\p{Pd}−]\d+|0)\D+[\p{Pd}−]\d+$/u.test(cell.text))) {
    return 'Its ranges below zero are written from high to low.';
  }
  return backwards.length === 1 && clockWords.test(labelCell?.text ?? '')
    ? 'Its keys go round, as hours and months do.'
    : undefined;
}

/** 1-1, 1-2, 1-3 are the faces of two dice, not ranges. */
function arePairs(keys: string[]): boolean {
  const [first = '', second = ''] = keys;
  return keys.every((text) => /^\d ?[\p{Pd},.] ?\d$/u.test(text)) && /^1\D+1$/.test(first) && second.startsWith('1');
}

function startsAgain(keys: NumberKey[]): boolean {
  const [first, second] = keys.map((key) => key.cell.text);
  return keys.some((key, at) => at > 1 && key.cell.text === first && keys[at + 1]?.cell.text === second);
}

/** In 1, 1+, 2 the plus is a step between two numbers. */
function hasPlusInside(keys: NumberKey[]): boolean {
  return keys.some(
    ({ intervals }, at) =>
      highest(intervals) === Infinity &&
      lowest(keys[at + 1]?.intervals ?? []) > lowest(intervals) &&
      Number.isFinite(highest(keys[at + 1]?.intervals ?? [])),
  );
}
