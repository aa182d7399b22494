import { spotOf } from '../../diagnostics/finding.ts';
import { placeWithin, type Span } from '../../diagnostics/source-text.ts';
import { distinctNames } from '../../model/names.ts';
import type { Syntax, SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptAll, attemptEach } from '../attempt.ts';
import { partSymbol } from '../mention.ts';
import { withItem } from '../scope.ts';
import { isBareChoice } from './names.ts';
import { condition } from './operators.ts';
import {
  commonType,
  fitting,
  mention,
  operation,
  refuse,
  typed,
  wrongType,
  type FormulaContext,
  type Typed,
} from './typed.ts';
import { isChoice, itemOf, plainNumber, type ListType, type StaticType } from './types.ts';

export const typeLimits = { depth: 4, parts: 200 };

/** Refuses what cannot be an item or a field. Without the limits, each step could double the size of the last. */
export function checkHeld(held: Typed, context: FormulaContext): void {
  const inner = (type: StaticType): StaticType[] =>
    type.kind === 'list' ? [type.of] : type.kind === 'record' ? type.fields.map((field) => field.type) : [];
  if (held.type.kind === 'result') wrongType(held, 'a single value', context);
  let level: StaticType[] = [held.type];
  for (let depth = 1, parts = 0; level.length > 0; depth++, level = level.flatMap(inner)) {
    if (depth <= typeLimits.depth && (parts += level.length) <= typeLimits.parts) continue;
    const message = `Lists and records may lie at most ${typeLimits.depth} deep, with ${typeLimits.parts} fields in all.`;
    refuse(context, held.node.span, 'too-deep', message, 'Keep the parts in steps of their own.');
  }
}

/** Names that are written out make a set, as an input of several choices does. Anything else keeps its repeats. */
export function compileList({ items, span }: SyntaxOf<'list'>, context: FormulaContext, expected?: StaticType): Typed {
  let like = itemOf(expected) ?? expected;
  const made = attemptEach(items, (syntax) => {
    const item = context.compile(syntax, like);
    checkHeld(item, context);
    if (item.type.kind === 'record') like ??= item.type;
    return item;
  });
  if (made.length === 0 && expected?.kind === 'list') return operation('items', [], span, expected);
  if (made.every(({ type }) => type.kind === 'text') && expected?.kind !== 'list') {
    const each = made.map(({ type }) => (isChoice(type) ? type.choices : undefined));
    const choices = each.includes(undefined) ? undefined : distinctNames(each.flatMap((some) => some ?? []));
    return operation('list', made, span, { kind: 'set', choices });
  }
  const { type } = made.reduce((a, b) => ({ ...b, type: commonType(a, b, span, context) }));
  return operation('items', made, span, { kind: 'list', of: type });
}

export function compileRun({ from, to, span }: SyntaxOf<'run'>, context: FormulaContext): Typed {
  const ends = attemptEach([from, to], (end) => fitting(context.compile(end), plainNumber, context));
  return operation('span', ends, span, { kind: 'list', of: plainNumber });
}

export function compileEach(syntax: SyntaxOf<'each'>, context: FormulaContext, expected?: StaticType): Typed<ListType> {
  const { item, span } = syntax;
  const list = asList(context.compile(syntax.list), context);
  const symbol = partSymbol(spotOf(placeWithin(context.source, item.span)), item.name);
  mention(context, item.span, symbol, { type: list.item, declares: { kind: 'item', path: [] } });
  const inner = context.within(withItem(context.scope, item.name, list.item, symbol));
  const [value, test] = attemptAll(
    () => inner.compile(syntax.value ?? { kind: 'name', ...item }, itemOf(expected)),
    () => syntax.test && condition(syntax.test, inner),
  );
  checkHeld(value, context);
  const args = [list.node, value.node, ...(test ? [test.node] : [])];
  return typed({ kind: 'each', name: item.name, args }, span, { kind: 'list', of: value.type });
}

/** What `read` gives for each item of a list. */
export function eachOf(list: Typed, item: StaticType, span: Span, read: (item: Typed) => Typed): Typed {
  const value = read(typed({ kind: 'item', name: '', up: 0 }, [span[0], span[0]], item));
  return typed({ kind: 'each', name: '', args: [list.node, value.node] }, span, { kind: 'list', of: value.type });
}

/** `count(hero in party)` has no "where", and means the whole party. */
export function wholeList(syntax: Syntax, context: FormulaContext): Syntax {
  const namesItem = syntax.kind === 'binary' && syntax.operator === 'in' && syntax.left.kind === 'name';
  return namesItem && isBareChoice(syntax.left, context) ? syntax.right : syntax;
}

/** Requires a list. A column of several rows is added up elsewhere, but here it stands for its cells. */
export function asList(found: Typed, context: FormulaContext): Typed & { item: StaticType } {
  const list = found.node.kind === 'cell' && found.node.combine === 'sum' ? cellsOf(found) : found;
  const item = itemOf(list.type);
  return item ? { ...list, item } : wrongType(found, 'a list', context, howToList(found, context));
}

/** The cells that a column of several rows has, one for each row. */
export function cellsOf(column: Typed): Typed {
  const { node } = column;
  if (node.kind !== 'cell' || !node.args[0]) return column;
  const row: StaticType = { kind: 'row', table: node.table };
  const cell = { kind: 'cell', table: node.table, column: node.column } as const;
  return eachOf({ node: node.args[0], type: { kind: 'list', of: row } }, row, node.span, (item) =>
    typed({ ...cell, args: [item.node] }, node.span, itemOf(column.type) ?? column.type),
  );
}

function howToList({ node, type }: Typed, { source }: FormulaContext): string {
  const text = source.text.slice(...node.span);
  if (node.kind === 'dice') return `${text} is the total of its dice. For the dice themselves, write faces(${text}).`;
  if (type.kind === 'boolean') return 'Name each item and test it, as in count(die in rolled where die >= 5).';
  if (node.kind === 'name' && type.kind === 'number') {
    return `If "${text}" rolls dice, keep them apart there with faces(…), as in faces(5d6). Otherwise write a list as [2, 5, d6].`;
  }
  return 'Write a list as [2, 5, d6], or the dice of a roll as faces(5d6).';
}
