// A recursive-descent parser from tokens (tokens.ts) to a tree (syntax.ts). What the names mean is left to the compiler.
import { remembered } from '../../evaluate/remembered.ts';
import type { SourceText } from '../../diagnostics/source-text.ts';
import { listed } from '../../diagnostics/wording.ts';
import { readYesOrNo } from '../../model/names.ts';
import { readNumber, unitNamed, type Notation, type Quantity } from '../../model/quantity.ts';
import { multiply } from '../../model/rational.ts';
import { adviceAt } from './advice.ts';
import { checkCountable, readDiceToken, readDiceWords, readSuffixes, type CountSuffix } from './dice-notation.ts';
import { parsePhrase, spansIn } from './phrase.ts';
import { reservedWords, type Argument, type BinaryOperator, type Syntax, type Word } from './syntax.ts';
import { formulaLimits, Tokens } from './tokens.ts';

/** From the loosest binding to the tightest. `not` sits between `and` and the comparisons. */
const levels: readonly (readonly BinaryOperator[])[] = [
  ['otherwise'],
  ['or'],
  ['and'],
  ['=', '!=', '<', '<=', '>', '>=', 'in', 'not in'],
  ['+', '-'],
  ['*', '/', 'of'],
];
const comparing = 3;
const adding = 4;

/** They mean something only after an item of a list, so a ruleset may use them as names. */
const listWords: ReadonlySet<string> = new Set(['for', 'where']);

/** House rules, and each run after an edit, compile the very same formulas again. */
const parsed = new WeakMap<Notation, Map<string, Syntax>>();

/** Throws a RuleError that points at the first thing it cannot read. */
export function parseFormula(source: SourceText, notation: Notation): Syntax {
  const known = remembered(parsed, notation, () => new Map<string, Syntax>());
  return remembered(known, source.text, () => parseAnew(source, notation));
}

function parseAnew(source: SourceText, notation: Notation): Syntax {
  const parser = new Parser(source, notation);
  // A spreadsheet's formulas start with one.
  parser.tokens.skip('=');
  const syntax = parser.expression();
  parser.finish();
  return syntax;
}

/** Reads `A to B`, `A or more` or `B or less`, whose ends are formulas. */
export function parseRange(source: SourceText, notation: Notation): { min?: Syntax; max?: Syntax } {
  const parser = new Parser(source, notation);
  const { tokens } = parser;
  const first = parser.expression(adding);
  let ends;
  if (tokens.skip('or', 'more')) ends = { min: first };
  else if (tokens.skip('or', 'less')) ends = { max: first };
  else {
    tokens.expect('to', 'Write a range as "1 to 20", "0 or more" or "10 or less".');
    ends = { min: first, max: parser.expression(adding) };
  }
  parser.finish();
  return ends;
}

class Parser {
  readonly tokens: Tokens;
  readonly #notation: Notation;
  #nesting = 0;
  #inList = false;

  constructor(source: SourceText, notation: Notation) {
    this.tokens = new Tokens(source, notation);
    this.#notation = notation;
  }

  finish(): void {
    const { kind, text } = this.tokens.peek();
    if (kind === 'end') return;
    let hint = 'Join the two parts with a sign, or make each a step of its own.';
    if (text === ')') hint = 'This bracket was never opened.';
    else if (listWords.has(text)) hint = 'Put [ ] round a list that is made from another.';
    else if (text === 'with') hint = 'Put the changes in brackets: hero with (hp = 3).';
    else if (kind === 'word') hint = 'A name of several words takes underscores, and a choice of several takes quotes.';
    this.tokens.unexpected('an operator such as + or "and"', hint);
  }

  expression(level = 0): Syntax {
    const { tokens } = this;
    const [start] = tokens.peek().span;
    const operators = levels[level];
    if (!operators) return this.#signed();
    if (level === comparing && tokens.skip('not')) {
      return {
        kind: 'unary',
        operator: 'not',
        operand: this.#nested(() => this.expression(level)),
        span: tokens.since(start),
      };
    }
    let left = this.expression(level + 1);
    for (let joined = 0, operator; (operator = this.#operator(operators)); joined++) {
      const right = operator.endsWith('in') ? this.#listOrRun() : this.expression(level + 1);
      if (level === comparing && joined > 0) {
        tokens.refuse('Comparisons cannot be chained.', tokens.since(start), 'Join two of them with "and".');
      }
      left = { kind: 'binary', operator, left, right, span: tokens.since(start) };
    }
    return left;
  }

  #listOrRun(): Syntax {
    return this.#run(this.expression(adding));
  }

  #run(from: Syntax): Syntax {
    if (!this.tokens.skip('to')) return from;
    return { kind: 'run', from, to: this.expression(adding), span: this.tokens.since(from.span[0]) };
  }

  #operator(operators: readonly BinaryOperator[]): BinaryOperator | undefined {
    // Books print "2d8 x 10".
    if (operators.includes('*') && this.tokens.skip('x')) return '*';
    return operators.find((operator) => this.tokens.skip(...operator.split(' ')));
  }

  #nested(read: () => Syntax, inList = this.#inList): Syntax {
    if (++this.#nesting > formulaLimits.nesting) {
      this.tokens.refuse(
        `This formula is nested deeper than the limit of ${formulaLimits.nesting}.`,
        this.tokens.peek().span,
        'Split it into steps.',
      );
    }
    const outer = this.#inList;
    this.#inList = inList;
    const syntax = read();
    this.#inList = outer;
    this.#nesting--;
    return syntax;
  }

  #signed(): Syntax {
    const { tokens } = this;
    const [start] = tokens.peek().span;
    const operator = (['+', '-'] as const).find((sign) => tokens.skip(sign));
    if (operator) {
      return { kind: 'unary', operator, operand: this.#nested(() => this.#signed()), span: tokens.since(start) };
    }

    let syntax = this.#primary();
    while (tokens.sees('.') || tokens.sees('with', '(')) {
      if (tokens.skip('with', '(')) {
        const changes = this.#items(')', () => this.#argument());
        syntax = { kind: 'changed', record: syntax, changes, span: tokens.since(start) };
        continue;
      }
      tokens.next();
      if (tokens.peek().kind !== 'word') {
        tokens.unexpected('the name of a column or a step', 'Name one after the dot, or remove the dot.');
      }
      syntax = { kind: 'field', target: syntax, field: this.#word(), span: tokens.since(start) };
    }
    if (tokens.peek().kind === 'dice' && tokens.peek().text.startsWith('d')) syntax = this.#dice(start, syntax);
    return this.#measured(syntax, start);
  }

  #measured(operand: Syntax, start: number): Syntax {
    const { tokens } = this;
    const { kind, text, span } = tokens.peek();
    if (!(kind === 'word' && !reservedWords.has(text) && text !== 'x') && !tokens.sees('%')) return operand;
    const unit = unitNamed(text, this.#notation);
    if (!unit && listWords.has(text)) return operand;
    if (!unit && (operand.kind === 'quantity' || operand.kind === 'dice')) {
      const units = [...this.#notation.units.keys()];
      const declared = units.length > 0 ? `The units are ${listed(units)}; a new one` : 'A unit';
      const hint =
        adviceAt(tokens.source.text, span[0]) ??
        `${declared} is declared under "units" in index.md. To multiply, write "* ${text}".`;
      tokens.refuse(`"${text}" is not a unit, and no operator stands before it.`, span, hint);
    }
    if (!unit) return operand;
    tokens.next();
    if (operand.kind !== 'quantity' || operand.quantity.unit !== undefined) {
      return { kind: 'measure', operand, unit, span: tokens.since(start) };
    }
    return {
      kind: 'quantity',
      quantity: { value: multiply(operand.quantity.value, unit.value), unit: unit.unit },
      written: unit,
      span: tokens.since(start),
    };
  }

  #primary(): Syntax {
    const { tokens } = this;
    const { kind, text, span } = tokens.peek();
    const [start] = span;
    if (kind === 'dice') return this.#dice(start);
    if (kind === 'number') return { kind: 'quantity', quantity: this.#number(), span };
    if (kind === 'text') {
      tokens.next();
      if (spansIn(text).length === 0) return { kind: 'text', text, span };
      return { ...parsePhrase(tokens.source, this.#notation, [start + 1, span[1] - 1]), span };
    }
    if (tokens.skip('(')) return this.#bracketed();
    if (tokens.skip('[')) return this.#list(start);
    if (tokens.skip('if')) return this.#nested(() => this.#choice(start));

    const value = kind === 'word' ? readYesOrNo(text) : undefined;
    if (value !== undefined) return { kind: 'yes-or-no', value, span: tokens.next().span };
    if (kind !== 'word' || reservedWords.has(text)) {
      return tokens.unexpected(
        'a number, dice or a name',
        'Add what is missing, or remove the sign or word that is left over.',
      );
    }
    const word = this.#word();
    if (!tokens.skip('(')) return { kind: 'name', ...word };
    return { kind: 'call', callee: word, args: this.#items(')', () => this.#argument()), span: tokens.since(start) };
  }

  #word(): Word {
    const { text, span } = this.tokens.next();
    return { name: text, span };
  }

  #number(): Quantity {
    const { text, span } = this.tokens.next();
    if (this.#inList && text.includes(',')) {
      this.tokens.refuse(
        `${text} could be one number or two.`,
        span,
        'Put a space after the comma, or brackets round the number.',
      );
    }
    const hint = `The decimal mark in this ruleset's language is "${this.#notation.decimalMark}".`;
    return {
      value: readNumber(text, this.#notation) ?? this.tokens.refuse(`${text} cannot be read as a number.`, span, hint),
    };
  }

  #bracketed(): Syntax {
    const inner = this.#nested(() => this.expression(), false);
    this.tokens.expect(')', 'Each "(" needs its ")".');
    return inner;
  }

  /** A long run of "else if" is read in a loop, so that it does not count as nesting. */
  #choice(start: number): Syntax {
    const { tokens } = this;
    const hint = 'Write "if … then … else …", with all three parts.';
    const cases = [];
    for (let from = start; ; from = tokens.next().span[0]) {
      const condition = this.expression();
      tokens.expect('then', hint);
      const then = this.expression();
      tokens.expect('else', hint);
      cases.push({ condition, then, from });
      if (!tokens.sees('if')) break;
    }
    return cases.reduceRight<Syntax>(
      (otherwise, { condition, then, from }) => ({ kind: 'if', condition, then, otherwise, span: tokens.since(from) }),
      this.expression(),
    );
  }

  #dice(start: number, before?: Syntax): Syntax {
    const { tokens } = this;
    const token = tokens.next();
    const { count = 1, sides, suffixes, shape } = readDiceToken(token);
    const implied = (value: number): Syntax => {
      if (!Number.isSafeInteger(value)) {
        tokens.refuse('No table has dice like these.', token.span, 'Use fewer dice, or fewer sides.');
      }
      return { kind: 'quantity', quantity: { value }, span: [start, start] };
    };
    if (sides === undefined) tokens.expect('(');
    const dice = {
      kind: 'dice',
      count: before ?? implied(count),
      sides: sides === undefined ? this.#bracketed() : implied(sides),
      shape,
    } as const;
    const written = sides === undefined && tokens.peek().kind === 'suffixes' ? tokens.next().text : suffixes;
    const counting = readSuffixes(written, shape, tokens, start);
    if (!counting) {
      readDiceWords(shape, tokens, start);
      return { ...dice, span: tokens.since(start) };
    }
    checkCountable(shape, tokens, start);
    const die = { ...dice, count: implied(1), span: tokens.since(start) };
    return { kind: 'successes', count: dice.count, test: this.#success(die, counting), span: tokens.since(start) };
  }

  /** What one die of `5d10cs>=7` or `5d10cs7` must show. */
  #success(die: Syntax, { face }: CountSuffix): Syntax {
    const { tokens } = this;
    const [start, end] = die.span;
    if (face !== undefined) {
      const right: Syntax = { kind: 'quantity', quantity: { value: face }, span: [end, end] };
      return { kind: 'binary', operator: '=', left: die, right, span: die.span };
    }
    const operator =
      this.#operator(['=', '<', '<=', '>', '>=']) ??
      tokens.unexpected('a comparison', 'Say which dice count, as in 5d10cs>=7.');
    const right = this.#nested(() => this.#signed());
    return { kind: 'binary', operator, left: die, right, span: tokens.since(start) };
  }

  #items<Item>(closing: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.tokens.skip(closing)) {
      if (items.length > 0 && !this.tokens.skip(',')) {
        this.tokens.unexpected(
          `"," or "${closing}"`,
          this.tokens.peek().kind === 'word'
            ? 'A choice of several words takes quotes.'
            : `Put a comma between the parts, and "${closing}" after the last.`,
        );
      }
      items.push(read());
    }
    return items;
  }

  #list(start: number): Syntax {
    const { tokens } = this;
    let bare: Syntax | undefined;
    const items = this.#items(']', () => {
      const isMade = ['for', 'where', 'to'].some((word) => tokens.comesInThisItem(word));
      const item = this.#item();
      if (isMade && (item.kind === 'each' || item.kind === 'run')) bare = item;
      return item;
    });
    const span = tokens.since(start);
    if (!bare) return { kind: 'list', items, span };
    if (items.length === 1) return { ...bare, span };
    return tokens.refuse('This makes a list of its own.', bare.span, 'Put it in its own [ ], and join lists with +.');
  }

  #item(): Syntax {
    return this.#nested(() => this.#made(this.#run(this.expression())), true);
  }

  /** Reads the rest of `first for item in list where test`, or of `item in list where test`. */
  #made(first: Syntax): Syntax {
    const { tokens } = this;
    let parts;
    if (tokens.skip('for')) {
      const hint = 'Write it as in "die + 1 for die in rolled".';
      const { kind, text } = tokens.peek();
      if (kind !== 'word' || reservedWords.has(text)) tokens.unexpected('a name for each item', hint);
      const item = this.#word();
      tokens.expect('in', hint);
      parts = { value: first, item, list: this.#listOrRun() };
    } else if (!tokens.sees('where')) return first;
    else if (first.kind === 'binary' && first.operator === 'in' && first.left.kind === 'name') {
      parts = { item: first.left, list: first.right };
    } else {
      const hint = 'Name each item first, as in "die in rolled where die >= 5".';
      return tokens.refuse('"where" does not know what to call the items here.', first.span, hint);
    }
    const test = tokens.skip('where') ? this.expression() : undefined;
    return { kind: 'each', ...parts, test, span: tokens.since(first.span[0]) };
  }

  #argument(): Argument {
    const { tokens } = this;
    const labelled =
      tokens.peek().kind === 'word' &&
      tokens.peek(1).kind === 'symbol' &&
      tokens.peek(1).text === '=' &&
      !tokens.comesInThisItem('for');
    const label = labelled ? this.#word() : undefined;
    if (labelled) tokens.next();
    return { label, value: this.#item() };
  }
}
