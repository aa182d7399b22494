import { highest, lowest } from '../../model/whole-numbers.ts';
import { dieSpanning, oneDieOf } from './die-label.ts';
import { coveredBy, isNumbers } from './keys.ts';
import { areChances, type Pattern } from './pattern.ts';
import type { Die, Doubt } from './plain-table.ts';
import { hasColumnForEachDie, numberKeys, type Slot, type Strip } from './strip.ts';

/** The first key that might cover any roll, for all we can tell. */
export function unreadableKey(slots: Slot[], isRoll: boolean): Doubt | undefined {
  // Bands need no first or last number, so "None" above them or "Legend" below leaves nothing out.
  const hasDigit = ({ key }: Slot): boolean => /\p{N}/u.test(key.cell.text);
  for (const slot of isRoll ? slots : slots.slice(slots.findIndex(hasDigit), slots.findLastIndex(hasDigit) + 1)) {
    const { key } = slot;
    if (key.kind === 'unclear') return key.doubt;
    if (key.kind === 'words' && !isAside(slot)) {
      const hint = 'Write it as a number, a range such as 3–4, or an open end such as 12+.';
      return { reason: `The key "${key.cell.text}" is not one that Sealawyer can read.`, place: key.cell.place, hint };
    }
  }
  const measured = numberKeys(slots).filter((key) => key.measure !== undefined);
  // A word changes its ending with its number, as метр, метра and метров do.
  const [shortest = ''] = measured.map(({ measure = '' }) => measure).sort((a, b) => a.length - b.length);
  const isAlike = (word = ''): boolean =>
    word === shortest ||
    (shortest.length > 3 &&
      word.length - shortest.length < 3 &&
      word.startsWith(shortest.slice(0, Math.max(4, shortest.length - 1))));
  const odd = measured.find((key) => !isAlike(key.measure));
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

/** "1d1-" is meant as a die. */
export function mistypedDie(
  { label, labelCell }: Strip,
  { count, low, high }: Pattern,
): Omit<Doubt, 'place'> | undefined {
  const text = labelCell?.text ?? '';
  if (label.isRoll || count < 2 || !/^(?:dice: ?)?(?:\d+d|d(?=\d))[\dOl]*[^\s\p{L}]?$/iu.test(text)) return undefined;
  const fitting = dieSpanning(low, high)?.formula;
  return {
    reason: `Its label, "${text}", is not a die.`,
    hint: fitting ? `Its rows are those of a ${fitting}.` : 'Correct the die.',
  };
}

/** Why keys that can each be read may still not mean what they seem to. */
export function unusualKeys(strip: Strip, pattern: Pattern, named: Die | undefined): string | undefined {
  const written = strip.slots.filter(({ key }) => key.kind !== 'blank');
  const isRange = pattern.ranges > 0 && Number.isFinite(pattern.high - pattern.low);
  if (written.length === 1 && !strip.peers && !isRange) return 'It has only one key.';
  if (areChances(written.map(({ key }) => key))) return 'Its ranges all share an end, as chances of success do.';
  return (named && unusualRoll(strip, pattern, named)) ?? runsDownOnPurpose(strip, named);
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
  const one = oneDieOf(die);
  if (one && low === 1 && high === highest(one.outcomes) && !hasColumnForEachDie({ slots }, die)) {
    return `Its keys are those of one ${one.formula}, so its dice may not be added up.`;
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
