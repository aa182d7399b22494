// node scripts/bench/real-books.ts [--list] FOLDER… measures the checks of plain tables on rulebooks of your own.
// Which tables have a die, and which are sound, is decided here by cruder rules than the checker's, and without it.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { checkRulebook } from '../../src/checks/all.ts';
import { pagesOf } from '../../src/checks/pages-in-book.ts';
import { inColumns } from '../../src/cli/columns.ts';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { seededDice } from '../../src/dice/source.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';
import type { Cell, MarkdownTable } from '../../src/parse/page.ts';
import { parsePage } from '../../src/parse/parse-page.ts';

const { values, positionals } = parseArgs({ options: { list: { type: 'boolean' } }, allowPositionals: true });
const rangeCodes = ['gap', 'overlap', 'out-of-range', 'backwards-range'];
const dice = seededDice(1);

const namesDie = ({ text }: Cell): boolean => /(?<![a-z])\d*[dwкд](?:\d+|%)|\broll\b|骰/i.test(text);

/** The rows under a die, in a table whose first column names one in its header or first row and then holds numbers. */
function rolledRows({ header, rows }: MarkdownTable): Cell[][] | undefined {
  const lines = [header, ...rows.map(({ cells }) => cells)];
  const at = lines.slice(0, 2).findIndex(([first]) => first && namesDie(first));
  const under = lines.slice(at + 1);
  const numbered = under.filter(([key]) => /^\W*\d+(?!\d*d\d)/i.test(key?.text ?? ''));
  return at >= 0 && numbered.length > 1 && numbered.length * 2 > under.length ? under : undefined;
}

type Range = [low: number, high: number];

/** Its keys, if they are plain and follow on from one another. */
function soundKeys(rows: Cell[][]): Range[] | undefined {
  const keys = rows.map(([key]): Range => {
    const [, low, high = low] = /^(\d+)(?: ?[-–] ?(\d+))?$/.exec(key?.text ?? '') ?? [];
    return [Number(low), high === '00' ? 100 : Number(high)];
  });
  const followOn = keys.every(([low, high], at) => low <= high && low === (keys[at - 1]?.[1] ?? low - 1) + 1);
  return followOn && keys.length > 2 ? keys : undefined;
}

/** Each gives a new key for a row that is not the last. With none, the row is lost. */
const slips: Record<string, (key: Range, next: Range) => string | undefined> = {
  'one too far': ([low, high]) => `${low}-${high + 1}`,
  'one short': ([low, high]) => (high > low + 1 ? `${low}-${high - 1}` : high > low ? `${low}` : `${low + 1}`),
  'next key': (_, [low, high]) => (low === high ? `${low}` : `${low}-${high}`),
  'doubled digit': ([low, high]) => `${high > low ? `${low}-` : ''}${high}${high % 10}`,
  'lost row': () => undefined,
};

/** A table with the lines round it, as a page of its own, so that a slip costs little to try. */
function excerptOf(table: MarkdownTable, lines: readonly string[]): { first: number; lines: string[] } {
  const heading = lines.slice(0, table.place.line).findLastIndex((line) => line.startsWith('#'));
  const next = lines.findIndex((line, at) => at >= table.place.line && line.startsWith('#'));
  const first = Math.max(0, heading);
  // What looks like a heading may stand in a block of code.
  if (lines.slice(first, table.place.line).some((line) => line.startsWith('```'))) {
    return { first: 0, lines: [...lines] };
  }
  return { first, lines: lines.slice(first, next < 0 ? undefined : next) };
}

function faultsIn(lines: readonly string[]): number {
  const rulebook = compileRulebook({ name: 'book', files: [{ path: 'page.md', text: lines.join('\n') }] });
  return checkRulebook(rulebook).filter(({ code }) => rangeCodes.includes(code)).length;
}

/** Plants one slip, of a kind and in a row drawn by lot, and says whether it is found. */
function trySlip(table: MarkdownTable, rows: Cell[][], file: readonly string[]): boolean | undefined {
  const keys = soundKeys(rows);
  if (!keys) return undefined;
  const at = dice(1, keys.length - 1, '') - 1;
  const [kind, slip] = Object.entries(slips)[dice(1, Object.keys(slips).length, '') - 1] ?? [];
  const [cell, key, next] = [rows[at]?.[0], keys[at], keys[at + 1]];
  const { first, lines } = excerptOf(table, file);
  const index = (cell?.place.line ?? 0) - 1 - first;
  const line = lines[index];
  if (!slip || !cell || !key || !next || !line?.includes(cell.text) || faultsIn(lines) > 0) return undefined;
  const typed = slip(key, next);
  // A row in another form may take several lines, and its columns must stay in line.
  if (table.node.data?.form && (typed === undefined || table.node.data.form !== 'html')) return undefined;
  const column = Math.max(0, line.indexOf(cell.text, cell.place.column - 1));
  const slipped = typed === undefined ? [] : [line.slice(0, column) + typed + line.slice(column + cell.text.length)];
  const isFound = faultsIn(lines.toSpliced(index, 1, ...slipped)) > 0;
  if (values.list && !isFound) console.log(`${cell.place.file}:${cell.place.line} missed: ${kind} in ${cell.text}`);
  return isFound;
}

function measure(folder: string): number[] {
  const { rulebook, sources } = loadRulebook(folder, { parse: parsePage });
  const findings = checkRulebook(rulebook).filter(({ code }) => rangeCodes.includes(code));
  const withDie = pagesOf(rulebook)
    .flatMap(({ undeclared }) => undeclared())
    .flatMap((plain) => {
      const rows = rolledRows(plain.table);
      return rows ? { table: plain.table, rows, isChecked: plain.kind === 'keyed' && plain.doubts.length === 0 } : [];
    });
  if (values.list) {
    for (const { place, message } of findings) console.log(`${place.file}:${place.line} ${message}`);
    for (const { table } of withDie.filter(({ isChecked }) => !isChecked)) {
      console.log(`${table.place.file}:${table.place.line} not checked`);
    }
  }
  const tried = withDie.flatMap(
    ({ table, rows }) => trySlip(table, rows, sources.linesOf(table.place.file) ?? []) ?? [],
  );
  const checked = withDie.filter(({ isChecked }) => isChecked);
  return [findings.length, withDie.length, checked.length, tried.length, tried.filter(Boolean).length];
}

const books = positionals.map((folder) => ({ name: basename(folder), counts: measure(folder) }));
const totals = books[0]?.counts.map((_, at) => books.reduce((sum, { counts }) => sum + (counts[at] ?? 0), 0)) ?? [];
const rows = [...books, { name: 'All', counts: totals }].map(({ name, counts }) => [name, ...counts.map(String)]);
console.log(
  inColumns([['Book', 'Range findings', 'With a die', 'Checked', 'Slips', 'Found'], ...rows], [1, 2, 3, 4, 5]).join(
    '\n',
  ),
);
