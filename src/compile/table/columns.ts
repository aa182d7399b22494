import type { Place } from '../../diagnostics/finding.ts';
import { fail, type Problem } from '../../diagnostics/rule-error.ts';
import { placeWithin } from '../../diagnostics/source-text.ts';
import type { Formula, StoredValue } from '../../model/bundle.generated.ts';
import { storeNumber } from '../../model/stored.ts';
import { distinctNames } from '../../model/names.ts';
import { readCell } from '../../parse/cell.ts';
import { parseFormula } from '../../parse/formula/parser.ts';
import { spansIn } from '../../parse/formula/phrase.ts';
import type { Syntax } from '../../parse/formula/syntax.ts';
import type { Cell } from '../../parse/page.ts';
import { attemptEach, optionally } from '../attempt.ts';
import { compileFormula, compileSyntax, compileText } from '../formula/formula.ts';
import { asPhrase } from '../formula/phrase.ts';
import { quantity } from '../formula/typed.ts';
import { describe, unify, yesOrNo, type StaticType } from '../formula/types.ts';
import { scopeAt, type Scope } from '../scope.ts';

export interface CompiledColumn {
  type: StaticType;
  /** One for each row. */
  cells: { value: StoredValue; formula?: Formula }[];
}

interface Reading {
  cell: Cell;
  /** Missing for an empty cell. */
  type?: StaticType;
  value: StoredValue;
  formula?: Formula;
  ambiguity?: Problem;
}

export function wholeCell(cell: Cell): Place {
  return placeWithin(cell, [0, cell.text.length]);
}

/** A column holds numbers in one unit, or yeses and noes, if all its cells do. Any other column is text. */
export function compileColumn(title: string, cells: readonly Cell[], scope: Scope, isText = false): CompiledColumn {
  const readings = attemptEach(cells, (cell) => read(cell, scopeAt(scope, cell.place)));
  const isPhrase = ({ cell, type }: Reading): boolean => type?.kind === 'phrase' || rollsInWords(cell, scope);
  if (isText || readings.some(isPhrase)) return phraseColumn(readings, scope);
  const filled = readings.flatMap(({ type, ...reading }) => (type ? [{ ...reading, type }] : []));
  if (filled.length === 0 && cells[0]) {
    const spoiled = {
      code: 'empty-cell' as const,
      message: `Every cell of "${title}" is empty.`,
      place: wholeCell(cells[0]),
      hint: 'Fill in at least one.',
    };
    return { type: { kind: 'text', choices: [], spoiled }, cells: readings };
  }
  const usual = usualType(filled.map(({ type }) => type));
  const odd = filled.filter(({ type }) => !usual || !unify(type, usual));
  if (usual && odd.length === 0) return { type: usual, cells: readings };

  if (odd.every(({ ambiguity }) => ambiguity)) {
    attemptEach(odd, ({ ambiguity }) => ambiguity && fail(ambiguity.code, ambiguity.message, ambiguity));
  }
  const texts = readings.map((reading) => {
    if (reading.cell.calc && reading.type?.kind === 'text') return reading;
    if (reading.cell.calc) {
      fail('wrong-type', `This cell works out a number, but "${title}" also holds text.`, {
        place: wholeCell(reading.cell),
        hint: 'Move the text to another column.',
      });
    }
    return { value: reading.type ? (reading.type.kind === 'text' ? reading.value : reading.cell.text) : null };
  });
  const computed = readings.some(({ cell }) => cell.calc);
  const choices = computed
    ? undefined
    : distinctNames(texts.flatMap(({ value }) => (typeof value === 'string' ? [value] : [])));
  const [first] = odd;
  const spoiled =
    usual && first && odd.length <= filled.length / 2 ? spoiledBy(first.cell, first.type, usual, title) : undefined;
  return { type: { kind: 'text', choices, spoiled }, cells: texts };
}

/**
 * Whether a cell's words hold a roll. Unless the column is declared as `text`, other spans among words are left to the
 * page, since they may well read this very table, as a column of notes does.
 */
function rollsInWords({ phrase, place }: Cell, scope: Scope): boolean {
  const { tables, rules } = scopeAt(scope, place).names;
  const isOwn = (name: string): boolean => tables.declarations.has(name) || rules.declarations.has(name);
  const rolls = /(?<![\p{L}\p{N}_.])(?:\d*d(?:(?:\d+|%|f)(?![\p{N}_])|\()|(roll|draw)\()/giu;
  return spansIn(phrase?.text ?? '').some(({ formula }) =>
    [...formula.matchAll(rolls)].some(([, call = '']) => !isOwn(call)),
  );
}

/** Once one cell is finished text, all are. */
function phraseColumn(readings: readonly Reading[], scope: Scope): CompiledColumn {
  const cells = attemptEach(readings, ({ cell, type, formula, value }) => {
    if (cell.phrase) return { value: cell.phrase.text, formula: compileText(cell.phrase, scope).formula };
    if (!type || !formula) return { value: type ? (type.kind === 'text' ? value : cell.text) : null };
    return { value, formula: { ...formula, root: asPhrase({ node: formula.root, type }).node } };
  });
  return { type: { kind: 'phrase' }, cells };
}

function spoiledBy(cell: Cell, type: StaticType, usual: StaticType, title: string): Problem {
  return {
    code: type.kind === 'number' && usual.kind === 'number' ? 'mixed-units' : 'bad-cell',
    message: `"${cell.text}" is not ${describe(usual)}, as the rest of "${title}" is.`,
    place: wholeCell(cell),
    hint: 'Write it like the other cells, or leave it empty.',
  };
}

/** The commonest type other than text. */
function usualType(types: readonly StaticType[]): StaticType | undefined {
  const groups = Map.groupBy(
    types.filter((type) => type.kind !== 'text'),
    (type) => (type.kind === 'number' && type.loose === 'zero' ? '' : describe(type)),
  );
  const ranked = [...groups].sort(
    ([a, some], [b, others]) => Number(a === '') - Number(b === '') || others.length - some.length,
  );
  const type = ranked[0]?.[1][0];
  return type?.kind === 'number' ? { kind: 'number', unit: type.unit } : type;
}

function read(cell: Cell, scope: Scope): Reading {
  if (cell.calc) {
    const { formula, type } = compileFormula(cell.calc, scope);
    if (!['number', 'text', 'boolean', 'phrase'].includes(type.kind)) {
      fail('wrong-type', `A cell cannot hold ${describe(type)}.`, { place: wholeCell(cell) });
    }
    return { cell, type, formula, value: formula.text };
  }
  const found = readCell(cell.text, scope.names.notation);
  const asText = (value: string): Reading => ({ cell, type: { kind: 'text' }, value });
  switch (found.kind) {
    case 'empty':
      return { cell, value: null };
    case 'quantity':
      return { cell, type: quantity(found, [0, 0]).type, value: storeNumber(found.value, found.unit) };
    case 'yes-or-no':
      return { cell, type: yesOrNo, value: found.value };
    case 'dice': {
      const source = { ...cell, text: found.formula };
      const syntax = optionally(() => parseFormula(source, scope.names.notation));
      return syntax
        ? { cell, value: found.formula, ...compileSyntax(asPrinted(syntax), source, scope) }
        : asText(found.formula);
    }
    case 'ambiguous':
      return {
        ...asText(cell.text),
        ambiguity: {
          code: 'ambiguous-number',
          message: found.message,
          hint: found.hint,
          fixes: found.fixes,
          place: wholeCell(cell),
        },
      };
    case 'text':
      return asText(found.text);
  }
}

/** In a printed "1d4+1 days" the unit belongs to the whole. */
function asPrinted(syntax: Syntax): Syntax {
  if (syntax.kind !== 'binary' || !['+', '-'].includes(syntax.operator) || hasUnit(syntax.left)) return syntax;
  const { right, left } = syntax;
  const unit = right.kind === 'measure' ? right.unit : right.kind === 'quantity' ? right.written : undefined;
  return unit ? { ...syntax, left: { kind: 'measure', operand: left, unit, span: left.span } } : syntax;
}

function hasUnit(syntax: Syntax): boolean {
  if (syntax.kind === 'binary') return hasUnit(syntax.left) || hasUnit(syntax.right);
  return syntax.kind === 'measure' || (syntax.kind === 'quantity' && syntax.quantity.unit !== undefined);
}
