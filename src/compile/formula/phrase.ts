import { known } from '../../diagnostics/rule-error.ts';
import type { SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptEach, giveUp } from '../attempt.ts';
import { checkHeld, eachOf } from './lists.ts';
import { readColumn } from './lookups.ts';
import { typed, useAt, type FormulaContext, type Typed } from './typed.ts';
import { storedType } from './types.ts';

export function compilePhrase({ parts, values, span }: SyntaxOf<'phrase'>, context: FormulaContext): Typed {
  const args = attemptEach(values, (value) => inWords(context.compile(value), context));
  const types = args.map(({ type }) => storedType(type, false));
  return typed({ kind: 'phrase', parts, types, args: args.map(({ node }) => node) }, span, { kind: 'phrase' });
}

/** A row that is found by a number, such as a roll of 1–5, is spoken of by its first other column. */
function inWords(found: Typed, context: FormulaContext): Typed {
  checkHeld(found, context);
  const { node, type } = found;
  const row = type.kind === 'list' ? type.of : type;
  if (row.kind !== 'row') return found;
  const { tables, mergedTables = tables } = context.scope.names;
  const compiled = mergedTables.use(row.table, useAt(node.span, context)) ?? giveUp();
  const { keys, columns } = compiled.table;
  const column = columns.find(({ name }) => !keys.some((key) => key.column === name));
  if (!column || known(keys[0]).type.kind !== 'number') return found;
  const read = (one: Typed): Typed =>
    readColumn(one, compiled, { name: column.name, span: node.span }, node.span, context);
  return type.kind === 'list' ? eachOf(found, row, node.span, read) : read(found);
}

/** A value alone, as finished text. */
export function asPhrase(value: Typed): Typed {
  const { node, type } = value;
  if (type.kind === 'phrase') return value;
  return typed({ kind: 'phrase', parts: ['', ''], types: [storedType(type, false)], args: [node] }, node.span, {
    kind: 'phrase',
  });
}

/** Where one side is finished text, a name on the other becomes so too. */
export function inLikeWords([a, b]: [Typed, Typed]): [Typed, Typed] {
  const kinds = [a.type.kind, b.type.kind];
  return kinds.includes('phrase') && kinds.includes('text') ? [asPhrase(a), asPhrase(b)] : [a, b];
}
