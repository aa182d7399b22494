// The table on a house rule's page, read as changes to the inherited one.
import { attemptEach, optionally } from '../compile/attempt.ts';
import { placeOf, placeOfText } from '../compile/declared-names.ts';
import { wholeCell } from '../compile/table/columns.ts';
import { columnCalled } from '../compile/table/layout.ts';
import { fail, known } from '../diagnostics/rule-error.ts';
import { listed } from '../diagnostics/wording.ts';
import { formulaName } from '../model/names.ts';
import type { Scalar } from '../parse/located.ts';
import type { Cell, MarkdownRow, MarkdownTable } from '../parse/page.ts';
import { targetsIn } from './blocks.ts';
import type { Touch, MergedRow } from './book.ts';
import { oneRow, rowLabel, rowPath, type InheritedTable } from './inherited-table.ts';
import { beginningOf, type RowChanges } from './merge-rows.ts';
import { spelling, spellingOfName, textsAt } from './row-names.ts';
import { notFound } from './targets.ts';

export function readPatch(patch: MarkdownTable, add: Scalar[], target: InheritedTable, changes: RowChanges): Touch[] {
  const touches: Touch[] = [];
  const unused = new Set(add);
  const headings = [...target.table.header];
  const positions = attemptEach(patch.header, (heading) => {
    const old = optionally(() => columnCalled(heading.text, heading.place, target.columns, target.table));
    if (old) return target.columns.indexOf(old);
    touches.push(addColumn(heading, unused, target));
    return headings.push(heading) - 1;
  });
  checkColumns(patch, positions, target);
  changes.columns = positions.map((position) => known(headings[position]));
  const onRows = readRows(patch, positions, unused, target, changes);
  attemptEach([...unused], (name) =>
    fail('unknown-target', `"${name.text}" is to be added, but is no new row or column of the table on this page.`, {
      place: placeOfText(name),
      related: [{ place: patch.place, label: 'The table' }],
      hint: 'Give it a row there, or take it out of "add".',
    }),
  );
  return [...touches, ...onRows];
}

/** `positions` says where each column of the patch stands in the merged table. Names leave `unused` as they find a row. */
function readRows(
  patch: MarkdownTable,
  positions: number[],
  unused: Set<Scalar>,
  target: InheritedTable,
  changes: RowChanges,
): Touch[] {
  const { keys, finders, notation } = target;
  const newNames = [finders, keys].map((by) => ({
    by,
    names: new Map([...unused].map((name) => [spellingOfName(name.text, by.length, notation), name])),
  }));
  const seen = new Map<MergedRow, MarkdownRow>();
  // New rows go above the next inherited one that the patch lists.
  let waiting: RowChanges['added'] = [];
  const touches = attemptEach(patch.rows, (row) => {
    const cells: Cell[] = [];
    positions.forEach((position, at) => (cells[position] = known(row.cells[at])));
    const [named] = newNames.flatMap(({ by, names }) => names.get(spelling(textsAt({ cells }, by), notation)) ?? []);
    if (named) {
      unused.delete(named);
      const touch = addRow(row, cells, target, changes);
      waiting.push(known(changes.added.at(-1)));
      return touch;
    }
    const name = rowLabel({ cells }, finders);
    const namesakes = target.byFinder.get(spelling(textsAt({ cells }, finders), notation));
    const old = oneRow(namesakes, name, wholeCell(known(cells[known(finders[0])])), target, newRowHint(name, target));
    const earlier = seen.get(old);
    if (earlier || changes.removed.has(beginningOf(old))) {
      fail('defined-twice', `The row "${name}" is ${earlier ? 'changed twice' : 'both changed and removed'}.`, {
        place: row.place,
        related: [{ place: (earlier ?? old).place, label: 'The row' }],
        hint: 'Keep one of the two.',
      });
    }
    seen.set(old, row);
    for (const added of waiting) added.before = beginningOf(old);
    waiting = [];
    return changeCells(old, row, positions, target, changes);
  });
  return touches.flat();
}

function newRowHint(name: string, { table, finders, keys }: InheritedTable): string {
  const other = table.header.find((_, position) => !keys.includes(position));
  const move =
    finders === keys && other && /\d/.test(name)
      ? ` To move a range, find its row by another column: "by: ${other.text}".`
      : '';
  return `If it is a new row, write add: [${/^[\p{L}\p{N} +–-]+$/u.test(name) ? name : JSON.stringify(name)}] under "change: rows".${move}`;
}

function addColumn(heading: Cell, unused: Set<Scalar>, { key, table }: InheritedTable): Touch {
  const place = wholeCell(heading);
  const part = formulaName(heading.text);
  const named = [...unused].find(({ text }) => formulaName(text) === part);
  if (!named) {
    notFound(
      `"${table.title}" has no column "${heading.text}" to change.`,
      heading.text,
      table.header.map((cell) => ({ name: cell.text, place: wholeCell(cell) })),
      place,
      [{ place: table.place, label: 'The table' }],
      `If it is a new column, write add: [${heading.text}] under "change: rows".`,
    );
  }
  unused.delete(named);
  const subject = `the column "${heading.text}" of "${table.title}"`;
  return {
    path: [key, 'columns', part],
    subject,
    place: placeOf(named),
    change: { kind: 'column', action: 'added', part },
  };
}

function checkColumns(patch: MarkdownTable, positions: readonly number[], { table, finders }: InheritedTable): void {
  const twice = patch.header.find((_, at) => positions.indexOf(known(positions[at])) < at);
  if (twice) {
    fail('defined-twice', `"${twice.text}" is a column twice.`, { place: wholeCell(twice), hint: 'Keep one of them.' });
  }
  const missing = finders.filter((position) => !positions.includes(position));
  if (missing.length === 0) return;
  const titles = listed(textsAt({ cells: table.header }, missing).map((title) => `"${title}"`));
  fail('bad-change', `The rows of "${table.title}" are found by ${titles}, which this table lacks.`, {
    place: patch.place,
    related: [{ place: table.place, label: 'The table that it changes' }],
    hint: 'Add that column, or name another under "by".',
  });
}

function addRow(row: MarkdownRow, cells: Cell[], target: InheritedTable, changes: RowChanges): Touch {
  const { key, table, keys, finders, byFinder, notation } = target;
  const label = rowLabel({ cells }, keys);
  const taken = byFinder
    .get(spelling(textsAt({ cells }, finders), notation))
    ?.find((old) => !changes.removed.has(beginningOf(old)));
  if (taken) {
    fail('defined-twice', `"${table.title}" already has a row "${rowLabel(taken, finders)}".`, {
      place: row.place,
      related: [{ place: taken.place, label: 'It stands here' }],
      hint: 'To change that row, take it out of "add".',
    });
  }
  const lacking = keys.find((position) => !cells[position]?.text);
  if (lacking !== undefined) {
    fail('bad-change', `This new row has no "${table.header[lacking]?.text ?? ''}", so nothing could find it.`, {
      place: row.place,
      hint: 'Give it a cell in that column.',
    });
  }
  changes.added.push({ row });
  return {
    path: [key, 'rows', spelling(textsAt({ cells }, [...keys, ...finders]), notation)],
    subject: `the row "${label}" of "${table.title}"`,
    place: row.place,
    change: { kind: 'row', action: 'added', row: label, after: row.cells.map(({ text }) => text).join(' | ') },
  };
}

/** A blank cell leaves the inherited one as it is; a dash empties it. */
function changeCells(
  old: MergedRow,
  row: MarkdownRow,
  positions: number[],
  target: InheritedTable,
  changes: RowChanges,
): Touch[] {
  const { table, keys, finders, columns } = target;
  const given = positions.flatMap((position, at) => {
    const cell = known(row.cells[at]);
    return cell.text === '' || finders.includes(position) ? [] : { position, at, cell };
  });
  const differing = given.filter(({ position, at, cell }) => {
    const targets = targetsIn(row.node.children[at]);
    return (
      cell.text !== old.cells[position]?.text || (targets !== '' && targets !== targetsIn(old.node.children[position]))
    );
  });
  if (differing.length > 0) changes.changed.set(beginningOf(old), { row, at: differing.map(({ at }) => at) });
  const cells = [...old.cells];
  for (const { position, cell } of differing) cells[position] = cell;

  return given.map((one): Touch => {
    const { text: title } = known(changes.columns[one.at]);
    const part = columns[one.position]?.name ?? formulaName(title);
    const change = {
      part,
      row: rowLabel({ cells }, keys),
      before: old.cells[one.position]?.text,
      after: one.cell.text,
    };
    return {
      path: [...rowPath(target, old), part],
      subject: `"${title}" in the row "${rowLabel(old, keys)}" of "${table.title}"`,
      place: wholeCell(one.cell),
      change: differing.includes(one) ? { kind: 'cell', action: 'changed', ...change } : undefined,
    };
  });
}
