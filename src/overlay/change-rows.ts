import { attemptAll, attemptEach } from '../compile/attempt.ts';
import type { Declared, DeclarationOf } from '../compile/declarations.ts';
import { placeOfText } from '../compile/declared-names.ts';
import { findMarkdown } from '../compile/table/layout.ts';
import { known } from '../diagnostics/rule-error.ts';
import { tableKey } from '../model/names.ts';
import type { Notation } from '../model/quantity.ts';
import { itemsOf, type Scalar } from '../parse/located.ts';
import { changing, type Touch, type MergedTable, type Proposal, type Definition } from './book.ts';
import { inheritedTable, oneRow, rowLabel, rowPath, type InheritedTable } from './inherited-table.ts';
import { beginningOf, withRowChanges, type RowChanges } from './merge-rows.ts';
import { readPatch } from './read-patch.ts';
import { spellingOfName } from './row-names.ts';

type Declaration = DeclarationOf['tables'];

/** `change: rows`: a table that holds only what differs, and the rows that `add` and `remove` name. */
export function changeRows(
  definition: Definition<'tables'>,
  table: MergedTable,
  declared: Declared<Declaration>,
  notation: Notation,
): Proposal {
  const { declaration } = declared;
  const target = inheritedTable(definition, table, declaration, notation);
  const isOnPage = declared.page.tables.some(({ title }) => tableKey(title) === tableKey(declared.name));
  const patch = needsTable(declaration) || isOnPage ? findMarkdown(declared) : undefined;

  const changes: RowChanges = { patch, columns: [], changed: new Map(), added: [], removed: new Map() };
  const touches = attemptAll(
    () => attemptEach(itemsOf(declaration.remove), (name) => removeRow(name, target, changes)),
    () => (patch ? readPatch(patch, itemsOf(declaration.add), target, changes) : []),
  ).flat();
  const firstMatch = (declaration.match ?? definition.declaration.match)?.text === 'first';
  const [firstAdded] = changes.added;
  if (firstMatch && firstAdded) {
    // The first row that fits applies, so the order of two parents' new rows would pick a winner.
    const subject = `the order of the rows of "${table.title}"`;
    touches.push({ path: [definition.key, 'order'], subject, place: firstAdded.row.place, collides: true });
  }
  const keyColumn = target.keys.length === 1 ? table.header[known(target.keys[0])] : undefined;
  return {
    touches,
    apply: changing('tables', definition, ({ markdown }, waived) => {
      const removed = new Map([...changes.removed].filter(([, touch]) => !waived.has(touch)));
      return {
        markdown: markdown && withRowChanges(markdown, { ...changes, removed }, { firstMatch, keyColumn, notation }),
      };
    }),
  };
}

/** Dropping rows or changing a setting needs no table on the page. */
export function needsTable(declaration: Declaration): boolean {
  return Object.keys(declaration).length === 1 || ['add', 'by', 'name', 'file'].some((key) => key in declaration);
}

function removeRow(name: Scalar, target: InheritedTable, changes: RowChanges): Touch {
  const { table, keys, finders, byKey, byFinder, notation } = target;
  const place = placeOfText(name);
  const rows =
    byFinder.get(spellingOfName(name.text, finders.length, notation)) ??
    byKey.get(spellingOfName(name.text, keys.length, notation));
  const row = oneRow(rows, name.text, place, target);
  const label = rowLabel(row, keys);
  const touch: Touch = {
    path: rowPath(target, row),
    subject: `the row "${label}" of "${table.title}"`,
    place,
    change: { kind: 'row', action: 'removed', row: label, before: row.cells.map(({ text }) => text).join(' | ') },
    removes: true,
  };
  changes.removed.set(beginningOf(row), touch);
  return touch;
}
