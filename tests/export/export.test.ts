import { execFile } from 'node:child_process';
import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse as parseBbcode } from '@bbob/parser';
import { parse as parseCsv } from 'csv-parse/sync';
import type { Element, Root } from 'hast';
import type { Table } from 'mdast';
import rehypeRaw from 'rehype-raw';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import wtf from 'wtf_wikipedia';
import { checkRulebook } from '../../src/checks/all.ts';
import { diceOutcomes } from '../../src/compile/standalone.ts';
import { exportedTables, exportFiles, formats } from '../../src/emit/export/export-files.ts';
import { childElements, elementsIn, textOf } from '../../src/render/elements.ts';
import { rollTablePages } from '../calculator/rulebook.ts';
import { compiled } from '../calculator/support.ts';
import { filesOf, projectRoot, scratchFolder, writeFiles } from '../support/files.ts';

const cells = [
  '=HYPERLINK("x","y")',
  '@SUM(1);=2',
  '-2',
  '{{delete}} [[Page]] ~~~~',
  "a | b || c !! ''d''",
  '[b]bold[/b] [/td]',
  '<script>x</script> &amp;',
  '*star* _under_ `tick` %%hidden%% $1$ #tag',
  '[[/r 1d6]] @UUID[Actor.x]',
  'Ünï – 1½',
];
const escaped = (cell: string) => cell.replace(/[^\p{L}\p{N} ½–]/gu, (character) => `&#${character.charCodeAt(0)};`);
const awkward = `## Odd\n\n| d10 | Text |\n|---|---|\n${cells.map((cell, at) => `| ${at + 1} | ${escaped(cell)} |`).join('\n')}\n`;
const expected = [['d10', 'Text'], ...cells.map((cell, at) => [String(at + 1), cell])];

function exported(format: string, files: Record<string, string> = { 'a.md': awkward }) {
  const book = compiled(files);
  const tables = exportedTables(book, checkRulebook(book));
  return [...exportFiles(tables, format).values()];
}

const readHtml = (value: string) =>
  rehypeRaw()({ type: 'root', children: [{ type: 'raw', value }] } as Root, undefined as never);

describe.each([...formats.keys()])('whatever reads %s', (format) => {
  const words = ['Alder', 'Birch', 'Cedar', 'Damson'];
  const written = (texts: string[]) => {
    const [a, b, c, d] = texts.map(escaped);
    return exported(format, {
      'a.md': `| d2 | Is | Has |\n|-|-|-|\n| 1 | ${a} | ${b} |\n| 2 | ${c} | ${d} |\n`,
    }).join();
  };

  test('it finds every cell, in order', () => {
    expect(written(words).match(new RegExp(words.join('|'), 'g'))).toEqual(words);
  });

  // If a cell could hold what parts it from the next as it is, two different tables would give the same file.
  test.each([
    ['cell', 0],
    ['row', 1],
  ])('no text can end its %s', (_, at) => {
    const [left, right] = [words[at]!, words[at + 1]!];
    const parting = written(words).split(left)[1]!.split(right)[0]!;
    const forgedInLeft = written(words.with(at, `${left}${parting}Elm`));
    const forgedInRight = written(words.with(at + 1, `Elm${parting}${right}`));
    expect(forgedInLeft).not.toBe(forgedInRight);
  });

  test('a spreadsheet finds no formula', () => {
    const text = written(['=SUM(1)', '+SUM(1)', '-SUM(1)', '@SUM(1)']);
    const options = { bom: true, delimiter: [',', ';', '\t'], relax_quotes: true, relax_column_count: true };
    const fields = parseCsv(text, options).flat();
    expect(fields.join()).toContain('SUM');
    expect(fields.filter((field) => /^[-=+@]SUM/.test(field))).toEqual([]);
  });
});

test('no cell of a CSV file looks like a date', () => {
  const [text] = formats.get('csv').write({
    title: '',
    header: ['d6', 'Share'],
    rows: [
      ['1-3', '1/2'],
      ['4 - 6', '-1'],
    ],
  });
  expect(parseCsv(text, { from: 2 }).flat()).toEqual(['1–3', '1⁄2', '4 – 6', '-1']);
});

test('CSV reads back, and no cell starts a formula', () => {
  const rows = parseCsv(exported('csv')[0]!, { bom: true });
  expect(rows).toEqual(expected.map((row) => row.map((cell) => (/^[=@]/.test(cell) ? `'${cell}` : cell))));
});

test('Markdown reads back as text alone', () => {
  const [text] = exported('markdown');
  const table = unified().use(remarkParse).use(remarkGfm).parse(text!).children[1] as Table;
  const read = table.children.map((row) => row.children.map((cell) => cell.children));
  expect(read).toMatchObject(expected.map((row) => row.map((value) => [{ type: 'text', value }])));
  expect(text).not.toMatch(/%%|[{$]/);
});

test('HTML reads back as text alone', () => {
  const rows = elementsIn(readHtml(exported('html')[0]!), ({ tagName }) => tagName === 'tr').map(childElements);
  expect(rows.map((row) => row.map(textOf))).toEqual(expected);
  expect(rows.flat().flatMap((cell: Element) => childElements(cell))).toEqual([]);
});

test('wikitext reads back with no template or link', () => {
  const page = wtf(exported('mediawiki')[0]!);
  const rows = page.tables()[0]!.keyValue() as Record<string, string>[];
  // This parser leaves numeric entities as they are.
  expect(rows.map((row) => textOf(readHtml(Object.values(row)[1]!))).slice(-cells.length)).toEqual(cells);
  expect([page.templates(), page.links()]).toEqual([[], []]);
});

test('BBCode reads back with no tag inside a cell', () => {
  type Node = string | { tag: string; content: Node[] };
  const tagsIn = (nodes: Node[]) => nodes.filter((node) => typeof node !== 'string');
  const [, table] = tagsIn(parseBbcode(exported('bbcode')[0]!) as Node[]);
  const rows = tagsIn(table!.content).map((row) => tagsIn(row.content).map((cell) => cell.content));
  expect(tagsIn(rows.flat(2))).toEqual([]);
  const twins: Record<string, string> = { '［': '[', '］': ']', '＜': '<' };
  expect(rows.map((row) => row.map((cell) => cell.join('').replace(/[［］＜]/g, (twin) => twins[twin]!)))).toEqual(
    expected,
  );
});

type Foundry = {
  name: string;
  description: string;
  formula: string;
  replacement: boolean;
  results: { name: string; description: string; range: number[]; weight: number }[];
};
const foundry = (files?: Record<string, string>) =>
  exported('foundry', files).map((text) => JSON.parse(text) as Foundry);
const summary = ({ formula, results }: Foundry) =>
  `${formula}: ${results.map(({ range, weight }) => `${range.join('..')}×${weight}`).join(' ')}`;

test('Foundry gets true weights, finite ends, and a table for each die', () => {
  expect(foundry(rollTablePages).map(summary)).toEqual([
    '1d20: -10..12×12 13..19×7 20..60×1',
    '2d6: 2..6×15 7..7×6 8..12×15',
    '1d6: 1..3×3 4..6×3',
    '1d4: 1..4×4',
    '1d6: 1..4×4 5..6×2',
    '1d4: 1..1×1 2..2×1 3..3×1 4..4×1',
  ]);
});

test('Foundry gets d66 as two dice, a list as runs, and other dice as one die with the same odds', () => {
  const [digits] = foundry({ 'a.md': '| d66 | Is |\n|---|---|\n| 11–26, 66 | a |\n| 31–65 | b |\n' });
  expect(summary(digits!)).toBe('1d6*10+1d6: 11..26×12 31..65×23 66..66×1');
  expect(diceOutcomes(digits!.formula)).toEqual(diceOutcomes('d66'));
  const head = '---\nruleset: { title: T }\ntables:\n  luck:\n    keys: { Score: 3d4dl1 }\n---\n## Luck\n\n';
  const [dropped] = foundry({ 'index.md': `${head}| Score | Is |\n|---|---|\n| 2 | a |\n| 3–8 | b |\n` });
  expect(summary(dropped!)).toBe('1d64: 1..1×1 2..64×63');
});

test('Foundry is told to add a modifier only where its die gives the true totals', () => {
  const [same, standIn] = ['2d4', '3d4dl1'].map((dice) => {
    const rule = `rules:\n  pray:\n    inputs: { bonus: { range: 0 to 3 } }\n    steps:\n      is: luck(${dice} + bonus).is\n`;
    const head = `---\nruleset: { title: T }\ntables: { luck: {} }\n${rule}---\n## Luck\n\n`;
    return foundry({ 'index.md': `${head}| Roll | Is |\n|---|---|\n| 2 | a |\n| 3–8 | b |\n| 9+ | c |\n` })[0]!;
  });
  expect(summary(same!)).toBe('2d4: 2..2×1 3..8×15 9..108×1');
  expect(same!.description).toContain('Add your modifier');
  expect(summary(standIn!)).toBe('1d64: 1..1×1 2..64×63');
  expect(standIn!.description).toMatch(/^<p>This die has the odds of 3d4dl1 alone/);
});

test('Foundry is told which of its versions the table and each result are written for', () => {
  const [table] = foundry();
  for (const one of [table, ...table!.results]) expect(one).toHaveProperty('_stats.coreVersion', '13.341');
});

describe('a deck', () => {
  const deck = (declared: string, table: string) =>
    foundry({
      'index.md': `---\nruleset: { title: T }\ntables: { cards: ${declared} }\nrules:\n  deal:\n    steps: { hand: "count(draw(cards, 2))" }\n---\n## Cards\n\n${table}`,
    })[0]!;
  const counted = (...copies: number[]) =>
    deck(
      '{ copies: Copies }',
      `| Card | Copies |\n|-|-|\n${copies.map((count, at) => `| ${'ABC'[at]} | ${count} |\n`).join('')}`,
    );

  test('has a result for each card, which Foundry does not put back', () => {
    const table = counted(2, 0, 1);
    expect(summary(table)).toBe('1d3: 1..1×1 2..2×1 3..3×1');
    expect([table.replacement, ...table.results.map(({ name }) => name)]).toEqual([false, 'A', 'A', 'C']);
  });

  test('without copies has one of each row', () => {
    const table = deck('{}', '| Card | Worth |\n|-|-|\n| Sun | 3 |\n| Moon | 4 |\n');
    expect(table).toMatchObject({
      formula: '1d2',
      results: [{ name: 'Sun', description: '<p>Worth: 3</p>' }, { name: 'Moon' }],
    });
  });

  test('of 66 cards is no pair of digits, and a huge one stays small', () => {
    expect(counted(60, 6)).toMatchObject({ formula: '1d66', results: { length: 66 } });
    expect(counted(1500, 1)).toMatchObject({ replacement: true, results: [{ weight: 1500 }, { weight: 1 }] });
  });
});

describe('a line break in a cell', () => {
  const files = { 'a.md': '| d2 | Is | Has |\n|-|-|-|\n| 1 | Fire<br>Ice | Salt <BR /> =2 |\n| 2 | a<br> | b |\n' };

  test.each([
    ['bbcode', '[td]Fire\nIce[/td]'],
    ['csv', '1,"Fire\nIce","Salt\n =2"\r\n2,a,b'],
    ['dokuwiki', '| Fire\\\\ Ice |'],
    ['html', '<td>Fire<br>Ice</td>'],
    ['markdown', '| Fire<br>Ice |'],
    ['mediawiki', '| Fire<br>Ice\n'],
  ])('stays in %s', (format, written) => expect(exported(format, files)[0]).toContain(written));

  test("goes to the description in Foundry, where a result's name has one line", () => {
    expect(foundry(files)[0]!.results[0]).toMatchObject({
      name: 'Fire',
      description: '<p>Ice</p><p>Has: Salt<br>=2</p>',
    });
  });
});

test('Foundry finds no roll or link in a cell', () => {
  const names = foundry()[0]!.results.map(({ name }) => name);
  expect(names.join()).not.toMatch(/\[\[|@\w+\[|<\w/);
  expect(names.map((name) => name.replaceAll('\u2060', ''))).toEqual(cells);
});

test(
  'the command writes published tables only, and one format keeps the others up to date',
  { timeout: 60_000 },
  async () => {
    const folder = await scratchFolder();
    const run = (...args: string[]) =>
      promisify(execFile)(process.execPath, [join(projectRoot, 'src/cli.ts'), 'export', '--out', 'out', ...args], {
        cwd: folder,
      });
    await writeFiles(join(folder, 'rules'), {
      'index.md':
        '---\nruleset: { title: T }\nvalues: { toll: 7 }\n---\n## Tolls\n\n| d2 | Pay |\n|---|---|\n| 1 | `calc: toll * 6` coins |\n| 2 | Nothing %%SECRET%% |\n',
      'plot.md': '| d2 | Is |\n|---|---|\n| 1 | SECRET |\n| 2 | b |\n',
    });
    await run();
    await appendFile(join(folder, 'rules/plot.md'), '\n#secret\n');
    await run('--format', 'csv');
    const written = [...(await filesOf(join(folder, 'out')))].filter(([path]) => !path.startsWith('.'));
    expect(written.map(([path]) => path.split('/')[0]).sort()).toEqual([...formats.keys()].sort());
    for (const [, content] of written) {
      expect(String(content)).toContain('42 coins');
      expect(String(content)).not.toContain('SECRET');
    }
    const { stdout: help } = await run('--help');
    expect([...formats.keys()].filter((name) => !help.includes(name))).toEqual([]);
    await expect(run('--format', 'cvs')).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining('csv') });
    await rm(folder, { recursive: true });
  },
);
