import type { Code } from '../../diagnostics/codes.ts';
import type { Interval } from '../../model/interval.ts';
import { readNumber, unitNamed, type Notation } from '../../model/quantity.ts';
import { compare, multiply, type Rational } from '../../model/rational.ts';
import { boundsOf, listSeparator, type Bound } from './bounds.ts';
import { doubtAbout, isBlank, longestReading, narrowed, tidied, withoutRaisedMark } from './typing.ts';

export type KeyReading =
  | { kind: 'empty' }
  | { kind: 'any' }
  | Numbers
  /** The comma-separated parts. They may be one name with a comma in it. */
  | { kind: 'names'; names: string[] }
  | Faulty;

interface Numbers {
  kind: 'numbers';
  intervals: Interval[];
  unit?: string;
  /** The word after a range that is none of the ruleset's units, such as "feet". */
  word?: string;
}

interface Faulty {
  kind: 'faulty';
  code: Code;
  message: string;
  hint?: string;
}

export interface KeyOptions {
  /** On a d10 or a d100, a closing 0 or 00 is the top face. Leave it out for a table that counts from zero. */
  dieSides?: number;
}

export const backwardsHint = 'Correct the end that is mistyped. A range runs from its lowest number to its highest.';

export function readKey(written: string, notation: Notation, options: KeyOptions = {}): KeyReading {
  const text = tidied(written);
  if (isBlank(text)) return { kind: 'empty' };
  // Most keys are as plain as "7" or "01–05", and need none of what follows.
  const [, low, high = low] = /^(\d{1,9})(?:[-–](\d{1,9}))?$/.exec(text) ?? [];
  const [min, max] = [Number(low), Number(high)];
  if (min > 0 && min <= max) return { kind: 'numbers', intervals: [{ min, max }] };
  if (text.toLowerCase() === 'any') return { kind: 'any' };
  const mayBeNumbers = text.length <= longestReading && /\p{N}/u.test(text);
  const numbers = mayBeNumbers ? readNumbers(narrowed(withoutRaisedMark(text)), notation, options) : undefined;
  if (numbers) return numbers;
  const names = text.split(',').map(tidied);
  return { kind: 'names', names: names.filter((name) => name !== '') };
}

function readNumbers(text: string, notation: Notation, options: KeyOptions): Numbers | Faulty | undefined {
  const readPart = (part: string): Numbers | Faulty | undefined => readInterval(part.trim(), notation, options);
  // On a small die, "98,100" and "2,5" are lists in any language.
  const commasList = (options.dieSides ?? Infinity) < 1000 && text.includes(',');
  const whole = commasList ? undefined : readPart(text);
  if (whole) return whole;
  const parts = text.split(listSeparator).flatMap((part) => {
    const reading = commasList && part.includes(',') ? undefined : readPart(part);
    return reading ? [reading] : part.split(',').map(readPart);
  });
  if (!parts.every((part) => part !== undefined)) return undefined;
  if (!parts.every((part) => part.kind === 'numbers')) return parts.find((part) => part.kind === 'faulty');
  if (new Set(parts.map((part) => part.unit)).size > 1) return mixedUnits(text);
  return { ...parts[0], kind: 'numbers', intervals: parts.flatMap((part) => part.intervals) };
}

function readInterval(text: string, notation: Notation, { dieSides }: KeyOptions): Numbers | Faulty | undefined {
  const bounds = boundsOf(text);
  if (bounds === undefined) return undefined;
  const [first, last = first] = bounds;
  const words = bounds.flatMap(({ word }) => (word === undefined || unitNamed(word, notation) ? [] : [word]));
  // "6 pounder" is a name, and "1 hour to 2 days" cannot be measured.
  const isOneNumber = first.end === 'exactly';
  if (words.length > 0 && (isOneNumber || new Set(words.map((word) => word.replace(/s$/, ''))).size > 1)) {
    return undefined;
  }

  const interval: Interval = {};
  const units = new Set<string | undefined>();
  for (const bound of bounds) {
    const count = topFace(bound, first, dieSides) ?? readNumber(bound.digits, notation);
    // "2,5" in English is a list.
    if (count === undefined && isOneNumber && bound.digits.includes(',')) return undefined;
    const doubt = doubtAbout(bound.digits, notation);
    if (doubt && (count !== undefined || !bound.digits.includes(','))) {
      return { kind: 'faulty', code: 'ambiguous-number', ...doubt };
    }
    if (count === undefined) return undefined;
    const unit = unitNamed(bound.word ?? last.word ?? first.word ?? '', notation);
    units.add(unit?.unit);
    const value = unit ? multiply(count, unit.value) : count;
    Object.assign(interval, bound.end === 'exactly' ? { min: value, max: value } : { [bound.end]: value });
  }
  if (units.size > 1) return mixedUnits(text);
  if (isBackwards(interval)) {
    return {
      kind: 'faulty',
      code: 'backwards-range',
      message: `The range "${text}" runs backwards.`,
      hint: backwardsHint,
    };
  }
  if (last.isOpen) delete interval.max;
  const [unit] = units;
  const word = words.at(-1);
  return {
    kind: 'numbers',
    intervals: [interval],
    ...(unit !== undefined && { unit }),
    ...(word !== undefined && { word }),
  };
}

/** Whether a die's top face is printed as zeros: a d10, a d100 or a d1000. */
export const endsInZeros = (sides: number | undefined): boolean => /^10+$/.test(String(sides));

/** What zeros stand for, where they are a die's top face. */
function topFace(bound: Bound, first: Bound, dieSides: number | undefined): number | undefined {
  if (!/^0+$/.test(bound.digits)) return undefined;
  const closesRange = bound !== first && /^0*[1-9]/.test(first.digits);
  if (endsInZeros(dieSides)) return closesRange || bound.end === 'exactly' ? dieSides : undefined;
  // "96–00" can mean nothing else.
  return closesRange && bound.digits === '00' ? 100 : undefined;
}

function isBackwards({ min, max, above, below }: Interval): boolean {
  const [low, high]: (Rational | undefined)[] = [min ?? above, max ?? below];
  if (low === undefined || high === undefined) return false;
  return min !== undefined && max !== undefined ? compare(low, high) > 0 : compare(low, high) >= 0;
}

function mixedUnits(text: string): Faulty {
  const hint = 'Give every number in the cell a unit of the same kind.';
  return { kind: 'faulty', code: 'mixed-units', message: `"${text}" mixes units that cannot be compared.`, hint };
}
