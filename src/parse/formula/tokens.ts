import { fail, known } from '../../diagnostics/rule-error.ts';
import { placeWithin, type SourceText, type Span } from '../../diagnostics/source-text.ts';
import { lowerCase } from '../../model/names.ts';
import type { Notation } from '../../model/quantity.ts';
import { adviceAt } from './advice.ts';

export interface Token {
  kind: 'dice' | 'suffixes' | 'number' | 'word' | 'text' | 'symbol' | 'end';
  /** Words and dice in lower case, symbols in their keyboard form, text without its quotes. */
  text: string;
  span: Span;
}

export const formulaLimits = { tokens: 500, nesting: 40 } as const;

const symbols = new Map([
  ...['×', '·'].map((sign) => [sign, '*'] as const),
  ...['−', '–', '‒', '‑'].map((sign) => [sign, '-'] as const),
  ['÷', '/'],
  ['==', '='],
  ['≠', '!='],
  ['<>', '!='],
  ['≤', '<='],
  ['≥', '>='],
  ['=<', '<='],
  ['=>', '>='],
]);

const suffix = String.raw`(?:(?:k[hl]?|d[hl]|c[sf])\d*|r[or]?\d+|!!?(?!=))`;
const diceEnd = String.raw`(?![\p{L}\p{N}_](?<!x(?=\s*\d)))`;
const dice = new RegExp(String.raw`(?:\d*d|\d+w)(?:(?:\d+|%|f)${suffix}*${diceEnd}|(?=\())`, 'iuy');
/** Those that follow the bracket in `2d(sides)kh1`. */
const suffixes = new RegExp(String.raw`(?<=\))${suffix}+${diceEnd}`, 'iuy');
const word = /x(?=\d+(?![\p{L}_]))(?<=\dx)|[\p{L}_][\p{L}\p{M}\p{N}_]*/iuy;
const field = /[\p{L}\p{M}\p{N}_]+/uy;
const quoted = /"[^"]*"|'[^']*'|[“„][^”“]*[”“]|‘[^’]*’/y;
const symbol = /[<>!=]=|<>|=[<>]|[-+*/%()[\],.<>=×·÷−–‒‑≠≤≥]/y;
// A comma belongs to a number only where a digit follows at once; `max(1, 200)` has a space.
const numbers = {
  '.': /\d*[¼-¾⅐-⅞]|(?:\d{1,3}(?:,\d{3}(?!\d))+|\d+)(?:\.\d+)?/y,
  ',': /\d*[¼-¾⅐-⅞]|\d+(?:\.\d+)*(?:,\d+)?/y,
};

/** The tokens of a formula, read one at a time. */
export class Tokens {
  readonly source: SourceText;
  readonly #tokens: Token[] = [];
  #position = 0;

  constructor(source: SourceText, { decimalMark }: Notation) {
    this.source = source;
    const { text } = source;
    const space = /\s*/y;
    for (let at = 0; ; at = this.#tokens.at(-1)?.span[1] ?? 0) {
      at += match(space, text, at)?.length ?? 0;
      if (at === text.length) break;
      if (this.#tokens.length === formulaLimits.tokens) {
        this.refuse(
          `This formula is longer than the limit of ${formulaLimits.tokens} words and signs.`,
          [at, at + 1],
          'Split it into steps.',
        );
      }
      this.#tokens.push(this.#read(at, numbers[decimalMark]));
    }
    // A trailing space may be a folded line break, after which the file's line has no column left.
    const end = text.trimEnd().length;
    this.#tokens.push({ kind: 'end', text: '', span: [end, end] });
  }

  #read(at: number, number: RegExp): Token {
    const { text } = this.source;
    const last = this.#tokens.at(-1);
    const afterDot = last?.kind === 'symbol' && last.text === '.';
    const patterns: [Token['kind'], RegExp][] = [
      ['suffixes', suffixes],
      ['dice', dice],
      ['number', number],
      ['word', word],
      ['text', quoted],
      ['symbol', symbol],
    ];
    for (const [kind, pattern] of afterDot ? [['word', field] as const, ...patterns] : patterns) {
      const found = match(pattern, text, at);
      if (found === undefined) continue;
      const plain = kind === 'text' ? found.slice(1, -1) : (symbols.get(found) ?? lowerCase(found));
      return { kind, text: plain, span: [at, at + found.length] };
    }
    const [stray = ''] = text.slice(at, at + 2);
    if (/["'“„‘]/.test(stray)) {
      return this.refuse(
        'This quotation mark is never closed.',
        [at, at + 1],
        'Add the closing one. Text that holds an apostrophe goes in double quotes.',
      );
    }
    const hint = adviceAt(text, at) ?? 'Remove it, or put it in quotes if it is part of some text.';
    return this.refuse(`A formula cannot hold ${JSON.stringify(stray)}.`, [at, at + stray.length], hint);
  }

  peek(ahead = 0): Token {
    return known(this.#tokens[Math.min(this.#position + ahead, this.#tokens.length - 1)]);
  }

  next(): Token {
    const token = this.peek();
    this.#position++;
    return token;
  }

  /** Whether these words or symbols come next. */
  sees(...texts: string[]): boolean {
    return texts.every((text, ahead) => this.peek(ahead).text === text && this.peek(ahead).kind !== 'text');
  }

  /** Whether a word follows before the next comma or closing bracket, and outside any other brackets. */
  comesInThisItem(word: string): boolean {
    for (let ahead = 0, depth = 0; this.peek(ahead).kind !== 'end'; ahead++) {
      const { kind, text } = this.peek(ahead);
      if (kind === 'word' && text === word && depth === 0 && ahead > 0) return true;
      if (kind !== 'symbol') continue;
      depth += Number('(['.includes(text)) - Number(')]'.includes(text));
      if (depth < 0 || (depth === 0 && text === ',')) break;
    }
    return false;
  }

  /** Steps over these words or symbols if they come next. */
  skip(...texts: string[]): boolean {
    const seen = this.sees(...texts);
    if (seen) this.#position += texts.length;
    return seen;
  }

  expect(text: string, hint?: string): void {
    if (!this.skip(text)) this.unexpected(`"${text}"`, hint);
  }

  /** From `start` to the end of the last token read. */
  since(start: number): Span {
    return [start, this.#tokens[this.#position - 1]?.span[1] ?? start];
  }

  unexpected(wanted: string, hint = `Write ${wanted} here.`): never {
    const { kind, span } = this.peek();
    const found = kind === 'end' ? 'the formula ends' : `found "${this.source.text.slice(...span)}"`;
    return this.refuse(`Expected ${wanted} here, but ${found}.`, span, adviceAt(this.source.text, span[0]) ?? hint);
  }

  refuse(message: string, span: Span, hint?: string): never {
    return fail('bad-formula', message, { place: placeWithin(this.source, span), hint });
  }
}

function match(sticky: RegExp, text: string, at: number): string | undefined {
  sticky.lastIndex = at;
  return sticky.exec(text)?.[0];
}
