import { listed, suggest } from '../../diagnostics/wording.ts';
import type { Key } from '../../model/bundle.generated.ts';
import type { Argument, SyntaxOf, Word } from '../../parse/formula/syntax.ts';
import { attemptEach } from '../attempt.ts';
import type { CompiledTable } from '../scope.ts';
import { fitting, refuse, typed, type Site, type Typed } from './typed.ts';
import type { StaticType } from './types.ts';

type Call = SyntaxOf<'call'>;

export function compileLookup(compiled: CompiledTable, call: Call, site: Site): Typed {
  const { table } = compiled;
  const [first, second] = call.args;
  if (first?.label && !second && !table.keys.some(({ column }) => column === first.label?.name)) {
    return compileSearch(compiled, first.label, first, call, site);
  }

  const columns = table.keys.map(({ column }) => column);
  const inOrder = call.args.every(({ label }, position) => !label || label.name === columns[position]);
  if (call.args.length !== columns.length || !inOrder) {
    const titles = listed(table.keys.map(({ title }) => title));
    refuse(
      site,
      call.span,
      'bad-call',
      `"${table.title}" is looked up by ${titles}.`,
      `Write ${table.name}(${columns.join(', ')}).`,
    );
  }
  const keys = attemptEach(call.args, (argument, position) => compileKey(table.keys[position] as Key, argument, site));
  const several = table.match === 'all' || keys.some(({ type }) => type.kind === 'list');
  const type: StaticType = { kind: 'row', table: table.name, ...(several && { several }) };
  return typed({ kind: 'lookup', table: table.name, args: keys.map(({ node }) => node) }, call.span, type);
}

function compileKey(key: Key, { value }: Argument, site: Site): Typed {
  const type = key.type as StaticType;
  const found = site.compile(value, type);
  return fitting(found, found.type.kind === 'list' && type.kind === 'text' ? { ...type, kind: 'list' } : type, site);
}

/** `ranks(title = "Vile")` finds a row by a column that is not a key. */
function compileSearch(compiled: CompiledTable, label: Word, { value }: Argument, call: Call, site: Site): Typed {
  const { table } = compiled;
  const type = typeOfColumn(compiled, label, site);
  if (!compiled.isDistinct(label.name)) {
    refuse(
      site,
      label.span,
      'bad-call',
      `"${label.name}" cannot pick a row of "${table.title}", because two rows have the same.`,
      'Look the row up by its keys.',
    );
  }
  const { node } = fitting(site.compile(value, type), type, site);
  return typed({ kind: 'lookup', table: table.name, by: label.name, args: [node] }, call.span, {
    kind: 'row',
    table: table.name,
  });
}

export function typeOfColumn({ table, columnTypes }: CompiledTable, { name, span }: Word, site: Site): StaticType {
  const type = columnTypes.get(name);
  if (type) return type;
  const message = `"${table.title}" has no column called "${name}".`;
  return refuse(site, span, 'unknown-column', message, suggest(name, columnTypes.keys()));
}
