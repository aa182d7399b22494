import { advise } from '../../diagnostics/advice.ts';
import type { Span } from '../../diagnostics/source-text.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Key } from '../../model/bundle.generated.ts';
import type { Argument, SyntaxOf, Word } from '../../parse/formula/syntax.ts';
import { attemptEach } from '../attempt.ts';
import { partSymbol } from '../mention.ts';
import type { CompiledTable } from '../scope.ts';
import { eachOf } from './lists.ts';
import { fitting, mention, refuse, typed, wrongType, type FormulaContext, type Typed } from './typed.ts';
import { describe, isChoice, type StaticType } from './types.ts';

type Call = SyntaxOf<'call'>;

export function compileLookup(compiled: CompiledTable, call: Call, context: FormulaContext): Typed {
  const { table } = compiled;
  const [first, second] = call.args;
  for (const { label } of call.args) if (label) mention(context, label.span, partSymbol(compiled.symbol, label.name));
  if (first?.label && !second && !table.keys.some(({ column }) => column === first.label?.name)) {
    return compileSearch(compiled, first.label, first, call, context);
  }

  const columns = table.keys.map(({ column }) => column);
  const inOrder = call.args.every(({ label }, position) => !label || label.name === columns[position]);
  if (call.args.length !== columns.length || !inOrder) {
    const titles = listed(table.keys.map(({ title }) => title));
    refuse(
      context,
      call.span,
      'bad-call',
      `"${table.title}" is looked up by ${titles}.`,
      `Write ${table.name}(${columns.join(', ')}).`,
    );
  }
  const keys = attemptEach(call.args, (argument, position) =>
    compileKey(table.keys[position] as Key, argument, context),
  );
  const several = table.match === 'all' || keys.some(({ type }) => type.kind === 'set');
  const row: StaticType = { kind: 'row', table: table.name };
  const type: StaticType = several ? { kind: 'list', of: row } : row;
  const found = typed({ kind: 'lookup', table: table.name, args: keys.map(({ node }) => node) }, call.span, type);
  // In a two-way table, the keys pick a cell.
  const cell = table.across === undefined ? undefined : table.columns.at(-1);
  return cell ? readColumn(found, compiled, { name: cell.name, span: call.span }, call.span, context) : found;
}

function compileKey(key: Key, { value }: Argument, context: FormulaContext): Typed {
  const type = key.type as StaticType;
  const found = context.compile(value, type);
  if (found.type.kind === 'list') {
    wrongType(found, describe(type), context, 'Look up each item, as in [table(one).column for one in list].');
  }
  return fitting(found, found.type.kind === 'set' && type.kind === 'text' ? { ...type, kind: 'set' } : type, context);
}

/** `ranks(title = "Vile")` finds a row by a column that is not a key. */
function compileSearch(
  compiled: CompiledTable,
  label: Word,
  { value }: Argument,
  call: Call,
  context: FormulaContext,
): Typed {
  const { table } = compiled;
  const type = typeOfColumn(compiled, label, context);
  if (!compiled.isDistinct(label.name)) {
    refuse(
      context,
      label.span,
      'bad-call',
      `"${label.name}" cannot pick a row of "${table.title}", because two rows have the same.`,
      'Look the row up by its keys.',
    );
  }
  const { node } = fitting(context.compile(value, type), type, context);
  return typed({ kind: 'lookup', table: table.name, by: label.name, args: [node] }, call.span, {
    kind: 'row',
    table: table.name,
  });
}

/** The cell of one row. Over several, numbers are added up and names are gathered. */
export function readColumn(
  rows: Typed,
  compiled: CompiledTable,
  field: Word,
  span: Span,
  context: FormulaContext,
): Typed {
  const column = typeOfColumn(compiled, field, context);
  const cell = { kind: 'cell', table: compiled.table.name, column: field.name } as const;
  const args = [rows.node];
  if (rows.type.kind !== 'list') return { ...typed({ ...cell, args }, span, column), mayLack: true };
  if (isChoice(column)) return typed({ ...cell, args, combine: 'list' }, span, { ...column, kind: 'set' });
  if (column.kind === 'number') return typed({ ...cell, args, combine: 'sum' }, span, column);
  return eachOf(rows, rows.type.of, span, (row) => typed({ ...cell, args: [row.node] }, span, column));
}

export function typeOfColumn(
  { table, columnTypes }: CompiledTable,
  { name, span }: Word,
  context: FormulaContext,
): StaticType {
  const type = columnTypes.get(name);
  if (type) return type;
  const message = `"${table.title}" has no column called "${name}".`;
  return refuse(context, span, 'unknown-column', message, advise(name, columnTypes.keys()));
}
