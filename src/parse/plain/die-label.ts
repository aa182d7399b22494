import { between, highest, merged } from '../../model/whole-numbers.ts';
import { narrowed } from '../cell/typing.ts';
import type { Die } from './plain-table.ts';

export const usualSides: readonly number[] = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000];

/** What a heading cell, a caption or a sentence says about rolling. */
export interface Label {
  die?: Die;
  /** It names a die or says "Roll", in one of many languages. */
  isRoll: boolean;
  /** It says nothing else. */
  isBare: boolean;
  /** The sides of two dice that may be read as digits, as in "d6, d6" and "d6d8". */
  pair?: number[];
}

export const topFace = ({ die }: Label): number | undefined => die && highest(die.outcomes);

const rollWords = new RegExp(
  String.raw`(?<!\p{L})(?:rolls?|rolled|wurf|würfelwurf|würfelergebnis|jet|lancer|tirada|rolagem|lançamento|tiro|lancio|worp|slag|kast|heitto|rzut|hod|dobás|бросок|кидок)(?!\p{L})|出目|ダイス目|[掷擲投]骰|骰值|🎲`,
  'giu',
);
/** Only as a whole label: "Hit dice" is no roll. */
const dieWords =
  /^(?:d|[1-3][dw]|%|(?:die|dice)(?: result| score| throw| total)?|throw|würfel|dés?|dad[oi]s?|dobbelsteen|tärning|terning|noppa|kość|kostka|zar|кубик|кость|ダイス|骰子?|주사위)$/iu;

// Würfel, tärning, kość, zar, кубик: other languages have their own letter for a die.
const term = String.raw`(\d{0,3})([dwtkzдк])(\d{1,9}|%|f)(?:k[hl](\d))?`;
const wholeTerm = new RegExp(`^${term}$`, 'u');
const dicePattern = new RegExp(
  String.raw`(?<![\p{LC}\d])${term}(?: ?\+ ?${term}| ?[+\p{Pd}−] ?\d{1,6})*(?![\p{LC}\d])`,
  'giu',
);

const modifierWords =
  /(?<!\p{L})(?:add(?:s|ed|ing)?|subtract\p{L}*|plus|minus|bonus\p{L}*|penalty|malus|dms?(?= ?[:+−-])|修正|modifi\p{L}+|addier\p{L}+|ajout\p{L}+|sum[ae]\p{L}*|прибав\p{L}+|добав\p{L}+|модификатор\p{L}*)(?!\p{L})|(?<![\d\p{L}]|\d )\+ ?\d/iu;

export const speaksOfModifier = (text: string): boolean => modifierWords.test(text);

/** "Add your level to the roll", but not "Add the loot to your pack". */
export function speaksOfModifiedRoll(text: string): boolean {
  const isOfRoll = (sentence: string): boolean => readLabel(sentence).isRoll || /modifi|\bDMs?\b/i.test(sentence);
  return text.split(/[.!?] /).some((sentence) => speaksOfModifier(sentence) && isOfRoll(sentence));
}

/** "Roll d6 for weather" and "Weather (d6)" name the table's die. "Each carries 2d6 coins and:" does not. */
export function announcesDie(written: string): boolean {
  const text = narrowed(written);
  const [found] = text.matchAll(dicePattern);
  if (found === undefined) return false;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return !/\p{L}/u.test(before) || before.search(rollWords) >= 0 || !/^ \p{L}/u.test(after);
}

/** "Roll 1d4 times" says how often, not on what. */
const timesWords = /^[ -]?(?:times|mal|fois|veces|vezes|volte|keer|razy|раза?|回|次)(?!\p{LC})/iu;

/** A label that speaks of dice or rolls, over numbers that count dice or add to a roll. */
const countingWords =
  /^(?:(?:number|no\.|#) of|anzahl|nombre de|número de) d\d|^(?:hit di(?:ce|e)|hd|trefferwürfel|dés de vie|dados de (?:golpe|vida))(?: \(\w+\))?$|^(?:bonus|penalty|modifier) (?:to|on) (?:the )?(?:1?d\d+|roll)$|^(?:die |dice )?roll (?:bonus|penalty|modifier|mod\.?)$/iu;

export function readLabel(written: string): Label {
  const text = narrowed(written.slice(0, 300))
    .replace(/^dice: ?/i, '')
    .replace(/^(d\d)(?=d\d$)/i, '$1, ');
  // Dice Roller's reference to a table says that it is rolled on, but not with what.
  if (/^\d*d?\d*\[\[/.test(text)) return { isRoll: true, isBare: true };
  if (countingWords.test(text)) return { isRoll: false, isBare: false };
  const found = [...text.matchAll(dicePattern)].flatMap((match) => {
    const die = dieOf(match[0]);
    const after = text.slice(match.index + match[0].length);
    return die && !timesWords.test(after) ? [{ die, after }] : [];
  });
  const rest = (found.length > 0 ? text.replace(dicePattern, '') : text).trim();
  const otherWords = rest.replace(rollWords, '');
  const saysRoll = otherWords !== rest || dieWords.test(rest);
  const isBare = dieWords.test(rest) || !/[\p{L}\p{N}]/u.test(otherWords);
  const [first] = found;
  if (first === undefined) return { isRoll: saysRoll, isBare };

  const choices = [...new Set(found.map(({ die }) => die.formula))];
  const sides = [/^d([2-9])$/.exec(first.die.formula), /^ ?[,/&x×*]? ?1?\p{L}([2-9])(?!\d)/u.exec(first.after)];
  const pair = sides.every(Boolean) ? sides.map((found) => Number(found?.[1])) : undefined;
  if (choices.length > 1) return { die: { ...first.die, choices, isOpenEnded: true }, isRoll: true, isBare, pair };
  if (pair) return { die: first.die, isRoll: true, isBare, pair };
  const modifier =
    /^\)? ?((?:[+±\p{Pd}−×*!]|x ?\d|plus\b|minus\b)[^)]*)/u.exec(first.after)?.[1]?.trim() ??
    (speaksOfModifier(rest) ? '+ modifier' : undefined);
  // A lone asterisk is a footnote mark.
  if (modifier === undefined || modifier === '*') return { die: first.die, isRoll: true, isBare };
  return { die: { ...first.die, modifier, isOpenEnded: true }, isRoll: true, isBare };
}

function dieOf(written: string): Die | undefined {
  const parts: string[] = [];
  let [low, high] = [0, 0];
  for (const [, sign = '+', piece = ''] of written.toLowerCase().matchAll(/([+\p{Pd}−])? ?([\p{L}\d%]+)/gu)) {
    const [, counted, letter, faces = '', kept] = wholeTerm.exec(piece) ?? [];
    if (counted === undefined) {
      const constant = Number(piece) * (sign === '+' ? 1 : -1);
      [low, high] = [low + constant, high + constant];
      parts.push(constant < 0 ? '-' : '+', String(Math.abs(constant)));
      continue;
    }
    const count = Number(counted || 1);
    const sides = faces === '%' || faces === '00' ? 100 : Number(faces);
    const isDigits = /^6{2,3}$/.test(faces);
    if (isDigits && count === 1 && piece.length === written.length) return digitsDie(Array.from(faces, Number));
    // "T3" is a tier and "DF" an abbreviation.
    const isFudge = faces === 'f' && letter === 'd' && counted !== '';
    const isDie = isFudge || (letter === 'd' ? sides > 1 : usualSides.includes(sides) && (sides > 4 || counted !== ''));
    if (!isDie || count === 0 || isDigits) return undefined;
    const summed = Math.min(count, Number(kept ?? count));
    [low, high] = isFudge ? [low - summed, high + summed] : [low + summed, high + summed * sides];
    parts.push('+', `${count > 1 ? count : ''}d${isFudge ? 'F' : sides}${kept === undefined ? '' : piece.slice(-3)}`);
  }
  return { formula: parts.slice(1).join(' '), isNamed: true, outcomes: [between(low, high)], isOpenEnded: false };
}

/** Every die that some prose names. */
export function diceIn(text: string): Die[] {
  return [...narrowed(text).matchAll(dicePattern)].flatMap(([written]) => dieOf(written) ?? []);
}

/** The d6 of 2d6. */
export function oneDieOf({ formula }: Die): Die | undefined {
  const [, one] = /^\d+(d\d+)$/.exec(formula) ?? [];
  return one === undefined ? undefined : dieOf(one);
}

/** Dice that are read as the digits of one number, such as d66. */
export function digitsDie(sides: number[]): Die {
  const faces = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
  const rolls = sides.reduce((tens, count) => tens.flatMap((ten) => faces(count).map((face) => ten * 10 + face)), [0]);
  const formula = sides.every((count) => count === 6)
    ? `d${sides.join('')}`
    : sides
        .map((count, place) => `d${count}${place < sides.length - 1 ? ` * ${10 ** (sides.length - 1 - place)}` : ''}`)
        .join(' + ');
  return { formula, isNamed: true, outcomes: merged(rolls.map((roll) => between(roll, roll))), isOpenEnded: false };
}

/** The everyday die that rolls just these numbers. */
export function dieSpanning(low: number, high: number): Die | undefined {
  if (low === 11 && high === 66) return digitsDie([6, 6]);
  if (low === 111 && high === 666) return digitsDie([6, 6, 6]);
  if (low === 0 && (high === 9 || high === 99)) return dieOf(`d${high + 1}-1`);
  const formula = `${low}d${high / low}`;
  const isUsual = low === 1 ? usualSides.includes(high) : ['2d4', '2d6', '2d8', '2d10', '3d6'].includes(formula);
  return isUsual ? dieOf(formula) : undefined;
}
