import type { Interval } from '../../model/interval.ts';
import type { Notation } from '../../model/quantity.ts';
import { multiply, type Rational } from '../../model/rational.ts';
import {
  areApart,
  between,
  highest,
  highOf,
  lowest,
  lowOf,
  merged,
  type WholeNumbers,
} from '../../model/whole-numbers.ts';
import { readKey } from '../cell.ts';
import { endsInZeros } from '../cell/key.ts';
import type { Cell } from '../page.ts';
import { stepIn } from './each-more.ts';
import type { Doubt } from './plain-table.ts';
import { withoutRemark } from './remarks.ts';

/** A cell that may be a key, read as whole numbers. */
export type Key = { cell: Cell } & (
  | { kind: 'blank' | 'words' | 'backwards' }
  | { kind: 'unclear'; doubt: Doubt }
  | { kind: 'numbers'; intervals: WholeNumbers; measure?: string; name?: string }
  /** "Each 5 more". */
  | { kind: 'step'; size: number }
);

export type NumberKey = Extract<Key, { kind: 'numbers' }>;

export const isNumbers = (key: Key | undefined): key is NumberKey => key?.kind === 'numbers';

/** Whether it is written as more than one number, however badly. */
export function isRange(key: Key): boolean {
  if (isNumbers(key)) return lowest(key.intervals) < highest(key.intervals);
  return key.kind === 'backwards' || (key.kind === 'unclear' && /\d ?\p{Pd} ?\d/u.test(key.cell.text));
}

/** All the numbers that some keys hold. */
export const coveredBy = (keys: readonly Key[]): WholeNumbers =>
  merged(keys.filter(isNumbers).flatMap((key) => key.intervals));

/** Reads the cells of one column or row together, because the others decide what "00" or "30 feet" means. */
export function readKeys(cells: Cell[], notation: Notation, dieSides?: number): Key[] {
  // 1-1, 1-2, 1-3 are the faces of two dice, not ranges.
  const faces = cells.map(({ text }) => /^([1-9]) ?[\p{Pd},./•·:] ?([1-9])$/u.exec(text)?.slice(1).join(''));
  const arePairs = faces.filter(Boolean).length > 11 && faces.includes('11') && faces.includes('21');
  const written = cells.map((cell, at) =>
    keyOf(cell, (arePairs ? faces[at] : undefined) ?? cell.text, notation, dieSides),
  );
  const measured = withMeasureRead(withPlusRead(written), notation);
  const keys =
    dieSides === undefined
      ? measured
      : withRemarksRead(withNamesRead(measured, notation, dieSides), notation, dieSides);
  return withTopFaceRead(withStepRead(keys), notation, dieSides);
}

/** After "7+ to 9", a last "9+" starts just past 9 too. */
function withPlusRead(keys: Key[]): Key[] {
  return keys.map((key, at) => {
    const before = keys[at - 1];
    if (!isNumbers(key) || !isNumbers(before) || !/^\d+ ?\+\D+\d/.test(before.cell.text)) return key;
    const start = lowest(key.intervals);
    const isPast = highest(key.intervals) === Infinity && start === highest(before.intervals);
    return isPast ? { ...key, intervals: [between(start + 1, Infinity)] } : key;
  });
}

/** A last "+5" is a step too, unless it could be one more key like the others. */
function withStepRead(keys: Key[]): Key[] {
  const at = keys.findLastIndex(({ cell }) => /\d/.test(cell.text) || stepIn(cell.text) !== undefined);
  const [last, before] = [keys[at], keys[at - 1]];
  if (!last || !isNumbers(before) || highest(before.intervals) === Infinity) return keys;
  const added = Number(/^\+ ?(\d+)(?: \p{L}+)?$/u.exec(last.cell.text)?.[1]);
  const isSigned = keys.some(({ cell }) => cell !== last.cell && /^[+\p{Pd}−]\d/u.test(cell.text));
  const size = added > 0 && added <= highest(before.intervals) && !isSigned ? added : stepIn(last.cell.text);
  return size === undefined ? keys : keys.with(at, { cell: last.cell, kind: 'step', size });
}

/** "1 Red", "2 Blue": where most keys have a word after it, the words are no part of the keys. */
function withNamesRead(keys: Key[], notation: Notation, dieSides: number): Key[] {
  const read = keys.map((key): Key => {
    const [, rolls, name] = /^(\d+(?: ?\p{Pd}+ ?\d+)?\+?)(?:[.:)]| \p{Pd})? (\p{Lu}.*)$/u.exec(key.cell.text) ?? [];
    const reading = rolls !== undefined ? keyOf(key.cell, rolls, notation, dieSides) : undefined;
    return isNumbers(reading) ? { ...reading, name } : key;
  });
  const numbers = read.filter(isNumbers);
  return numbers.filter(({ name }) => name).length * 3 > numbers.length * 2 ? read : keys;
}

/** Beside "10–20 feet", "30 feet" is a number and not a name. */
function withMeasureRead(keys: Key[], notation: Notation): Key[] {
  const word = keys.filter(isNumbers).find((key) => key.measure !== undefined)?.measure;
  if (word === undefined) return keys;
  const withoutWord = (text: string): string =>
    text.replace(/ ?(?<!\p{L})\p{L}+\.?$/u, (last) => (stem(last) === word ? '' : last));
  return keys.map((key) => (key.kind === 'words' ? keyOf(key.cell, withoutWord(key.cell.text), notation) : key));
}

/** A last "0" or "00" is the top face when the numbers rise towards it, and a first one when they fall from it. */
function withTopFaceRead(keys: Key[], notation: Notation, dieSides: number | undefined): Key[] {
  const written = keys.filter((key) => key.kind === 'numbers' || key.kind === 'backwards');
  const lows = written
    .filter(isNumbers)
    .map((key) => lowest(key.intervals))
    .filter((low) => low > 0);
  const [first = 0, last = first] = [lows[0], lows.at(-1)];
  const top = first <= last ? written.at(-1) : written[0];
  if (top === undefined || first === 0 || !/(?<![\d.,])0+\W*$/.test(top.cell.text)) return keys;
  const likelySides = top.cell.text.includes('00') || Math.max(first, last) > 9 ? 100 : 10;
  const sides = dieSides !== undefined && endsInZeros(dieSides) ? dieSides : likelySides;
  const isTopFace =
    endsInZeros(dieSides) ||
    (dieSides === undefined && top.kind === 'backwards') ||
    written.some((key) => isNumbers(key) && highest(key.intervals) === sides - 1);
  return isTopFace
    ? keys.map((key) => (key === top ? keyOf(key.cell, key.cell.text, notation, sides, true) : key))
    : keys;
}

/** "20 (critical)" is a roll of 20, unless "11–20" shows it to be a special case within another row. */
function withRemarksRead(keys: Key[], notation: Notation, dieSides: number): Key[] {
  if (!keys.some((key) => key.kind === 'words' || key.kind === 'unclear')) return keys;
  const read = keys.map((key) => {
    const bare = key.kind === 'words' || key.kind === 'unclear' ? withoutRemark(key.cell.text) : undefined;
    const reading = bare === undefined ? undefined : keyOf(key.cell, bare, notation, dieSides);
    return isNumbers(reading) ? reading : key;
  });
  return areApart(read.filter(isNumbers).flatMap((key) => key.intervals)) ? read : keys;
}

const stem = (word: string): string =>
  word
    .trim()
    .toLowerCase()
    .replace(/s?\.?$/, '');

function keyOf(cell: Cell, text: string, notation: Notation, dieSides?: number, isTop = false): Key {
  const reading = readKey(text, notation, /^0+\W*$/.test(text) && !isTop ? {} : { dieSides });
  const unclear = (reason: string, hint?: string): Key => ({
    cell,
    kind: 'unclear',
    doubt: { reason, hint, place: cell.place },
  });
  switch (reading.kind) {
    case 'empty':
      return { cell, kind: 'blank' };
    case 'any':
    case 'names':
      return { cell, kind: 'words' };
    case 'faulty':
      return reading.code === 'backwards-range' ? { cell, kind: 'backwards' } : unclear(reading.message, reading.hint);
    case 'numbers': {
      const { unit, word } = reading;
      if (text.endsWith('++')) return unclear(`The key "${text}" may count several dice.`);
      const intervals = reading.intervals.map((interval) => inWholes(interval, unit === '%' ? 100 : 1));
      if (intervals.some((interval) => !(lowOf(interval) <= highOf(interval)))) {
        return unclear(`The key "${text}" is not in whole numbers.`);
      }
      if (intervals.length > 1 && new Set(intervals.map(({ min, max }) => `${min} ${max}`)).size === 1) {
        return unclear(`The key "${text}" is a roll of several dice.`);
      }
      return {
        cell,
        kind: 'numbers',
        intervals: merged(intervals),
        measure: word === undefined ? undefined : stem(word),
      };
    }
  }
}

function inWholes({ min, max, above, below }: Interval, scale: number): Interval<number> {
  const whole = (value: Rational | undefined, open: number): number => {
    const scaled = value === undefined ? open : multiply(value, scale);
    return typeof scaled === 'number' ? scaled : NaN;
  };
  return between(
    Math.max(whole(min, -Infinity), whole(above, -Infinity) + 1),
    Math.min(whole(max, Infinity), whole(below, Infinity) - 1),
  );
}
