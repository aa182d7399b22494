import { known } from '../diagnostics/rule-error.ts';
import { fold } from '../model/names.ts';
import type { MarkdownRow } from '../parse/page.ts';
import type { Found, Spot } from './found.ts';
import { retargetedIn, type OnPage } from './link-targets.ts';
import { actionOf, latest, pairUp, type Pair } from './pairs.ts';

/** The undeclared tables of two versions of a page. With no keys to go by, a row is known by its first cell. */
export function plainTableDifferences(before: readonly OnPage[], after: readonly OnPage[], file: string): Found[] {
  const headingsOf = ({ markdown: { header } }: OnPage): string => header.map(({ text }) => fold(text)).join('|');
  const tables = pairUp(
    before,
    after,
    (table) => `${fold(table.markdown.title)}|${headingsOf(table)}`,
    (table) => fold(table.markdown.title),
    headingsOf,
  );
  return tables.flatMap((pair): Found[] => {
    const { title } = latest(pair).markdown;
    const nodesOf = (table?: OnPage): Spot['now'] => table && [table.markdown.node];
    const at = { file, anchor: pair.after?.markdown.anchor, now: nodesOf(pair.after) };
    if (pair.before && pair.after) return changesWithin(pair.before, pair.after, at);
    return [{ kind: 'table', action: actionOf(pair), name: title, title, at: { ...at, was: nodesOf(pair.before) } }];
  });
}

function textOf({ cells }: MarkdownRow, from = 0, to?: number): string {
  const texts = cells.slice(from, to).map(({ text }) => text);
  return texts.join(' | ');
}

function changesWithin(oldTable: OnPage, table: OnPage, spot: Spot): Found[] {
  const [before, after] = [oldTable.markdown, table.markdown];
  const retargeted = retargetedIn(oldTable, table);
  const about = { name: after.title, title: after.title };
  const columnsOf = ({ header }: OnPage['markdown']): { label: string; at: number }[] =>
    header.map(({ text }, at) => ({ label: text, at }));
  const columns = pairUp(columnsOf(before), columnsOf(after), ({ label }) => fold(label));
  const rows = pairUp(
    before.rows,
    after.rows,
    (row) => textOf(row),
    (row) => fold(textOf(row, 0, 1)),
    // A row whose range has moved is known by its other cells.
    (row) => textOf(row, 1) || undefined,
  );

  function changesIn(pair: Pair<MarkdownRow>): Found[] {
    const { before: old, after: current } = pair;
    const row = textOf(known(old ?? current), 0, 1);
    if (!old || !current) {
      const [was, now] = [old && textOf(old), current && textOf(current)];
      return [
        {
          kind: 'row',
          action: actionOf(pair),
          ...about,
          row,
          before: was,
          after: now,
          at: { ...spot, cells: current?.cells },
        },
      ];
    }
    return columns.flatMap((column): Found[] => {
      if (!column.after) return [];
      const { label, at } = column.after;
      const [was, now] = [column.before && old.cells[column.before.at], known(current.cells[at])];
      const texts = (was?.text ?? '') === now.text ? retargeted(was, now) : { before: was?.text, after: now.text };
      return texts
        ? [
            {
              kind: 'cell',
              action: 'changed',
              ...about,
              part: label,
              label,
              row,
              ...texts,
              at: { ...spot, cells: [now] },
            },
          ]
        : [];
    });
  }

  return [
    ...columns.flatMap((pair): Found[] => {
      const { label } = latest(pair);
      return pair.before && pair.after
        ? []
        : [{ kind: 'column', action: actionOf(pair), ...about, part: label, label, at: spot }];
    }),
    ...rows.flatMap(changesIn),
  ];
}
