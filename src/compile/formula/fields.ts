import { advise } from '../../diagnostics/advice.ts';
import { known } from '../../diagnostics/rule-error.ts';
import type { SyntaxOf } from '../../parse/formula/syntax.ts';
import { giveUp } from '../attempt.ts';
import { partSymbol } from '../mention.ts';
import { eachOf } from './lists.ts';
import { readColumn } from './lookups.ts';
import { fieldAt } from './records.ts';
import { mention, refuse, typed, useAt, wrongType, type FormulaContext, type Typed } from './typed.ts';

/** A dot reads a column of a row, a field of a record, or a step of a rule's or a process's result. */
export function compileField(syntax: SyntaxOf<'field'>, context: FormulaContext): Typed {
  const { field, span } = syntax;
  const ofSheet = syntax.target.kind === 'name' && context.scope.readSheet?.(syntax.target, field, context);
  if (ofSheet) return ofSheet;
  const target = context.compile(syntax.target);
  const { type } = target;
  const one = type.kind === 'list' ? type.of : type;
  if (one.kind === 'row') {
    const { tables, mergedTables = tables } = context.scope.names;
    const table = mergedTables.use(one.table, { ...useAt(span, context), isMention: false }) ?? giveUp();
    mention(context, field.span, partSymbol(table.symbol, field.name));
    return readColumn(target, table, field, span, context);
  }
  if (one.kind === 'record') {
    const index = fieldAt(one, field, context);
    const read = ({ node }: Typed): Typed =>
      typed({ kind: 'field', name: field.name, index, args: [node] }, span, known(one.fields[index]).type);
    return type.kind === 'list' ? eachOf(target, one, span, read) : { ...read(target), mayLack: target.mayLack };
  }
  if (type.kind !== 'result') {
    const isCell = target.node.kind === 'cell' && syntax.target.kind === 'call';
    const hint = isCell
      ? 'A two-way table gives the cell itself. Leave out the dot.'
      : 'A dot follows a lookup or a call, as in prices(ship).daily.';
    return wrongType(target, "a row or a rule's result", context, hint);
  }

  const found = type.fields.get(field.name);
  mention(context, field.span, type.owner && partSymbol(type.owner, field.name));
  if (!found) {
    if (type.broken?.has(field.name)) giveUp();
    const message = `There is no "${field.name}" in the result of ${type.rule ?? 'this process'}.`;
    refuse(context, field.span, 'unknown-step', message, advise(field.name, type.fields.keys()));
  }
  const read = typed({ kind: 'field', name: field.name, index: found.index, args: [target.node] }, span, found.type);
  return { ...read, mayLack: found.optional || target.mayLack };
}
