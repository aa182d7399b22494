// What nodes mean once their arguments are known. Rolling and the odds both rest on this, so they cannot disagree.
import { fail, placed } from '../diagnostics/rule-error.ts';
import { placeWithin } from '../diagnostics/source-text.ts';
import { limits } from '../dice/budget.ts';
import { handful, type Handful } from '../dice/handful.ts';
import type {
  CellNode,
  DiceNode,
  Expression,
  FieldNode,
  Formula,
  LookupNode,
  NameNode,
  PhraseNode,
} from '../model/bundle.generated.ts';
import { add, fractionText, isWhole, larger, smaller, type Rational } from '../model/rational.ts';
import { itemTypeOf } from '../model/stored.ts';
import { isList, listOf, type Phrase, type Value } from '../model/value.ts';
import type { Program } from './program.ts';
import type { TableIndex } from './table-index.ts';
import { asText } from './types/all.ts';

/** Where a node stands. */
export interface Context {
  program: Program;
  formula: Formula;
}

export function textOf({ span }: Expression, { formula }: Context): string {
  return formula.text.slice(...span);
}

/** Points an error that has no place yet at a node. */
export function blame(caught: unknown, node: Expression, { formula }: Context): unknown {
  return placed(caught, placeWithin(formula, node.span));
}

export function wholeNumber(value: Value, what: string): number {
  if (typeof value === 'number') return value;
  const number = value as Rational;
  if (isWhole(number)) fail('too-much-work', `${what} is ${fractionText(number)}, which is past every limit.`);
  return fail('not-whole', `${what} must be whole, but is ${fractionText(number)}.`, {
    hint: 'Round it with floor or ceil.',
  });
}

export function handfulOf(node: Pick<DiceNode, 'dice'>, count: Value, sides: Value): Handful {
  return handful(wholeNumber(count, 'The number of dice'), wholeNumber(sides, 'The number of sides'), node.dice);
}

export function roundLimit(value: Value): number {
  const rounds = wholeNumber(value, 'The number of rounds');
  if (rounds > limits.rounds) fail('too-much-work', `${rounds} rounds are more than the limit of ${limits.rounds}.`);
  return rounds;
}

/** `repeat` adds up numbers, and counts yeses. */
export function asNumber(value: Value): Rational {
  return typeof value === 'boolean' ? Number(value) : (value as Rational);
}

export function present(value: Value | undefined, node: NameNode | FieldNode): Value {
  if (value !== undefined && value !== null) return value;
  if (node.optional) return null;
  return fail('no-value', `"${node.name}" has no value here, because its "when" did not hold.`, {
    hint: `Say what to use then: ${node.name} otherwise …`,
  });
}

export function fieldOf(record: Value, node: FieldNode): Value {
  return present((record as readonly Value[] | null)?.[node.index], node);
}

export function phraseOf({ parts, types }: PhraseNode, values: readonly Value[], program: Program): Phrase {
  const shown = types.map((type, at) => {
    const [value = null, item] = [values[at], itemTypeOf(type)];
    if (!item || !isList(value) || value.length === 0) return asText(value, type, program);
    return new Intl.ListFormat(program.notation.language).format(value.map((one) => asText(one, item, program)));
  });
  const text = parts.map((part, at) => part + (shown[at] ?? '')).join('');
  if (text.length <= limits.letters) return { text };
  return fail('too-much-work', `This text is longer than the limit of ${limits.letters} characters.`);
}

export function rowsFor(index: TableIndex, { by }: LookupNode, keys: readonly Value[]): number | number[] {
  return by === undefined ? index.find(keys) : index.findBy(by, keys[0] ?? null);
}

export function rowsIn(rows: Value): readonly number[] {
  if (rows === null) return [];
  return (isList(rows) ? rows : [rows]) as readonly number[];
}

/** What a cell node gives, from what stands in its column in each of its rows. Empty cells add nothing. */
export function combineCells(
  cells: readonly Value[],
  rows: readonly number[],
  node: CellNode,
  index: TableIndex,
): Value {
  const filled = cells.filter((cell) => cell !== null);
  if (node.combine === 'list') return listOf(filled as string[]);
  if (node.combine === 'sum') return (filled as Rational[]).reduce(add, 0);
  if (filled.length > 0) return (filled as Rational[]).reduce(node.combine === 'min' ? smaller : larger);
  if (node.optional) return null;

  const { title, columns } = index.table;
  const column = columns.find(({ name }) => name === node.column)?.title ?? node.column;
  const [row] = rows.map((position) => index.row(position));
  return fail('empty-cell', row ? `"${title}" gives no ${column} for ${row.label}.` : `No row of "${title}" applies.`, {
    hint: 'Fill in the table, or add "otherwise …" to say what to use then.',
    related: [{ place: row?.place ?? index.table.place, label: row ? 'The row' : 'The table' }],
  });
}
