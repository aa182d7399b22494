import { optionally } from '../../compile/attempt.ts';
import type { DeclarationOf, Declared } from '../../compile/declarations.ts';
import { entriesOf } from '../../compile/declared-names.ts';
import { partSymbol, type Mention } from '../../compile/mention.ts';
import { columnCalled, columnsOf, findMarkdown, keysOf } from '../../compile/table/layout.ts';
import type { SourceText } from '../../diagnostics/source-text.ts';
import { formulaName } from '../../model/names.ts';
import { isScalar, itemsOf } from '../../parse/located.ts';
import type { Definition } from '../book.ts';
import { keyText, type Reader } from './reader.ts';

/** The columns, as the headings and settings of a table name them. `merged` is the table as it comes to be. */
export function readTable(
  written: Declared<DeclarationOf['tables']>,
  merged: Definition<'tables'>,
  reader: Reader,
): void {
  const { declaration } = written;
  const { key: owner, markdown, original } = merged;
  const columns = markdown && optionally(() => columnsOf(markdown, merged.declaration));
  if (!markdown || !columns) return;
  const declares = { kind: 'column' as const, path: ['tables', written.name] };

  const { across } = merged.declaration;
  const down = keysOf(merged.declaration)
    .map(({ called }) => formulaName(called))
    .filter((name) => name !== formulaName(across?.text ?? ''));
  // The other headings of a two-way table are values of a key.
  const named = across
    ? columns.filter(({ name }, at) => down.includes(name) || (down.length === 0 && at === 0))
    : columns;

  function noteColumn(called: SourceText, more?: Partial<Mention>): void {
    const column = markdown && optionally(() => columnCalled(called.text, called.place, named, markdown));
    const form = formulaName(called.text) === formulaName(column?.title ?? '') ? 'heading' : undefined;
    if (column) reader.note(called, partSymbol(owner, column.name), { form, ...more });
    else if (formulaName(called.text) === formulaName(across?.text ?? '.')) reader.part(owner, called);
  }

  for (const [name, heading] of entriesOf(declaration.columns)) {
    reader.part(owner, keyText(name, heading), { declares: { ...declares, isEdit: declaration.change !== undefined } });
    noteColumn(heading);
  }
  if (declaration.across) reader.part(owner, declaration.across, { declares });
  const printed = optionally(() => findMarkdown(written));
  for (const heading of [printed, ...(printed?.continuedIn ?? [])].flatMap((table) => table?.header ?? [])) {
    const isInherited = original?.header.some(
      (other) => other !== heading && formulaName(other.text) === formulaName(heading.text),
    );
    noteColumn(heading, { declares: { ...declares, isEdit: isInherited } });
  }

  const ownKeys = declaration.keys ?? [];
  const called = [
    declaration.rising,
    declaration.falling,
    declaration.text,
    declaration.copies,
    declaration.by,
    declaration.add,
  ];
  for (const one of called.flatMap(itemsOf)) noteColumn(one);
  if (Array.isArray(ownKeys) || isScalar(ownKeys)) for (const one of [ownKeys].flat()) noteColumn(one);
  else for (const [name, domain] of entriesOf(ownKeys)) noteColumn(keyText(name, domain));
}
