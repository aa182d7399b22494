import type { DiceShape, Faces } from '../../model/bundle.generated.ts';
import type { Token, Tokens } from './tokens.ts';

export interface DiceNotation {
  count?: number;
  /** Missing in `d(sides)`, where a formula follows. */
  sides?: number;
  suffixes: string;
  shape: DiceShape;
}

const namedSides = new Map([
  ['%', 100],
  ['00', 100],
  ['f', 3],
]);

/** Takes apart a token such as `4d6kh3`, `d%` or `d10r1!`. */
export function readDiceToken({ text }: Token): DiceNotation {
  const [, count, sides, suffixes = ''] = /^(\d+)?[dw](\d+|%|f)?(.*)$/.exec(text) ?? [];
  const shape: DiceShape = {};
  if (sides === 'f') shape.kind = 'fudge';
  if (sides === '66' || sides === '666') shape.kind = 'digits';
  return {
    count: count === undefined ? undefined : Number(count),
    sides: sides === undefined ? undefined : (namedSides.get(sides) ?? Number(sides)),
    suffixes,
    shape,
  };
}

/** The `cs` of `5d10cs>=7`, or Foundry's `cf` for failures. `face` is the 6 of `cs6`. */
export interface CountSuffix {
  face?: number;
}

/** Reads suffixes such as `kh3` or `r1!` into the shape of their dice. One that counts dice is returned. */
export function readSuffixes(text: string, shape: DiceShape, tokens: Tokens, start: number): CountSuffix | undefined {
  let counting: CountSuffix | undefined;
  for (const [, suffix = '', digits] of text.matchAll(/(k[hl]?|d[hl]|c[sf]|r[or]?|!!?)(\d+)?/g)) {
    const number = Number(digits ?? 1);
    if (counting) {
      tokens.refuse('Counting must come last in these dice.', tokens.since(start), 'Write it as in 5d10cs>=7.');
    }
    if (suffix.startsWith('c')) counting = digits === undefined ? {} : { face: number };
    else if (suffix.startsWith('!')) add(shape, { explode: {} }, tokens, start);
    else if (suffix.startsWith('r')) {
      add(shape, { reroll: { faces: [number, number], ...(suffix === 'ro' && { once: true }) } }, tokens, start);
    } else {
      const select = {
        action: suffix.startsWith('k') ? 'keep' : 'drop',
        end: suffix.endsWith('l') ? 'lowest' : 'highest',
        count: number,
      } as const;
      add(shape, { select }, tokens, start);
    }
  }
  return counting;
}

/** Counting is refused where dice rollers disagree on what it means. */
export function checkCountable({ explode, select }: DiceShape, tokens: Tokens, start: number): void {
  if (explode) {
    tokens.refuse(
      'Dice rollers disagree on how exploding dice are counted.',
      tokens.since(start),
      'To count each die once by its total, write count(die in faces(5d10!) where die >= 7). ' +
        'For one more success with each explosion, write repeat(5, floor((d10! + 3) / 10)).',
    );
  }
  if (select) {
    tokens.refuse(
      'These dice cannot be both kept and counted in this way.',
      tokens.since(start),
      'Write it as in count(die in faces(5d10kh3) where die >= 7).',
    );
  }
}

/** Reads the words that may follow dice, such as "with advantage" or "keep highest 3", into their shape. */
export function readDiceWords(shape: DiceShape, tokens: Tokens, start: number): void {
  for (let more = nextWords(tokens); more; more = nextWords(tokens)) add(shape, more, tokens, start);
}

function nextWords(tokens: Tokens): DiceShape | undefined {
  for (const twice of ['advantage', 'disadvantage'] as const) if (tokens.skip('with', twice)) return { twice };
  for (const action of ['keep', 'drop'] as const) {
    if (!tokens.skip(action)) continue;
    const end =
      (['highest', 'lowest'] as const).find((word) => tokens.skip(word)) ?? tokens.unexpected('"highest" or "lowest"');
    return { select: { action, end, count: tokens.peek().kind === 'number' ? wholeNumber(tokens) : 1 } };
  }
  if (tokens.skip('reroll')) return { reroll: { faces: faces(tokens), ...(tokens.skip('once') && { once: true }) } };
  if (tokens.skip('exploding')) {
    const explode: DiceShape['explode'] = tokens.skip('on') ? { faces: faces(tokens) } : {};
    if (tokens.skip('at', 'most')) {
      explode.times = wholeNumber(tokens);
      if (!tokens.skip('time')) tokens.expect('times');
    }
    return { explode };
  }
  return undefined;
}

function add(shape: DiceShape, more: DiceShape, tokens: Tokens, start: number): void {
  if (Object.keys(more).some((key) => key in shape)) {
    tokens.refuse('These dice are given two instructions of the same kind.', tokens.since(start), 'Keep one of them.');
  }
  Object.assign(shape, more);
}

function faces(tokens: Tokens): Faces {
  const [start] = tokens.peek().span;
  const low = wholeNumber(tokens);
  const high = tokens.skip('to') ? wholeNumber(tokens) : low;
  if (high < low) tokens.refuse('These faces run backwards.', tokens.since(start), `Write ${high} to ${low}.`);
  return [low, high];
}

function wholeNumber(tokens: Tokens): number {
  const { kind, text } = tokens.peek();
  if (kind !== 'number' || !/^\d{1,9}$/.test(text)) tokens.unexpected('a whole number');
  return Number(tokens.next().text);
}
