import * as fc from 'fast-check';
import { checkRulebook, compileRulebook } from '../../src/index.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { cells } from './cells.ts';
import { assertSound, oneOf, type Target } from './fuzzing.ts';

const runsOfKeys = [
  ...['1 2 3 4 5 6', '1–2 3–4 5–6', '2–5 6–8 9–11 12', '01–20 21–50 51–99 00', '1–3 4–6 7–9 0', '0 1–4 5–8 9'],
  ...['11–16 21–36 41–56 61–66', '11 12 13 14 15 16 21', '111–266 311–666', '10+ 15+ 20', '≤1 ≤3 ≤5', '1 1+ 2 3'],
  ...['1 1–2 1–3 1–4', '1-1 1-2 1-3', '0–10 10–20 20–30', '9–7 6–4 3–1', '6–21 22–5', '-1–-3 0 1–3', '1–50', '51–100'],
  ...[
    '1–10\u00a0feet 11–20\u00a0feet 21\u00a0feet',
    '1(low) 2/3 (4) nat5 6:',
    '1–50% 51–100%',
    '10 11 12 20',
    '≤2 3–6 7+',
  ],
].map((run) => run.split(' '));
const labels = [
  ...[
    '',
    'd6',
    'd6',
    '2d6',
    'd10',
    'd100',
    'd%',
    'd66',
    'd666',
    'd44',
    '2d10',
    '4dF',
    'W20',
    'd6, d6',
    'd6/d12',
    'd6!',
  ],
  ...['d6 + Luck', 'd6 – Weather', 'd4 - 1', 'd6 + d4', '3d6kh2', '2d6, highest', 'd6 x 10', 'd999999999', 'Roll'],
  ...['To hit roll', 'Level', 'Year', 'Hour', 'Hit dice', 'Sneak attack (d6)'],
];
const above = ['', '', '## Loot (d6)', 'Table: d100', 'Roll 2d6:', 'Add your level to the roll.', 'It has 2d6 coins'];

const beside = (left: string[][], right: string[][]) => left.map((row, at) => [...row, ...(right[at] ?? [])]);
const turned = (rows: string[][]) => rows[0].map((_, column) => rows.map((row) => row[column]));

/** The ways that books print the same rows. */
const layouts: Record<string, (label: string, rows: string[][]) => string[][]> = {
  down: (label, rows) => [[label, 'Result'], ...rows],
  headless: (_, rows) => rows,
  titled: (label, rows) => [['Loot', ''], [label, 'Result'], ...rows],
  onItsSide: (label, rows) => turned([[label, 'Result'], ...rows]),
  folded: (label, rows) => [[label, 'Result', label, 'Result'], ...folded(rows)],
  foldedUnlabelled: (label, rows) => [[label, 'Result', '', ''], ...folded(rows)],
  stacked: (label, rows) => [[label, 'Result'], ...rows, [label, 'Other'], ...rows],
  sections: (label, rows) => [[label, 'Result'], ['Day', ''], ...rows, ['Night (d6)', ''], ...rows],
  groups: (label, rows) => [
    ['Place', label, 'Result'],
    ...['Sea', 'Land'].flatMap((place) => rows.map((row) => [place, ...row])),
  ],
  rangeColumns: (label, rows) => [['Result', label, label], ...rows.map(([key, result]) => [result, key, key])],
  rowsOfRanges: (label, rows) => turned([[label, 'Sea', 'Land'], ...rows.map(([key, result]) => [result, key, key])]),
};

function folded(rows: string[][]): string[][] {
  const half = Math.ceil(rows.length / 2);
  return beside(rows.slice(0, half), rows.slice(half));
}

const typos = fc.oneof(cells, oneOf(['', '…', '1', '7', '3–2', 'a | 7', 'a | 4 | b', ...labels]));
const position = fc.noBias(fc.nat());

const table = fc
  .tuple(
    oneOf(above),
    oneOf(labels),
    fc.constantFrom(...runsOfKeys),
    oneOf(Object.keys(layouts)),
    fc.array(fc.tuple(position, position, typos), { maxLength: 2 }),
  )
  .map(([prose, label, keys, layout, slips]) => {
    const entries = keys.map((key, at) => [key, ['Rum', '2d6 rats', '[[#Loot]]'][at % 3]]);
    const rows = layouts[layout](label, entries);
    for (const [row, column, typo] of slips) rows[row % rows.length] = withCell(rows[row % rows.length], column, typo);
    const lines = rows.toSpliced(1, 0, Array(rows[0].length).fill('-')).map((row) => `| ${row.join(' | ')} |\n`);
    return `${prose}\n\n${lines.join('')}\n`;
  });

const withCell = (row: string[], column: number, text: string) => row.with(column % row.length, text);

export const tableTargets: Target[] = [
  {
    name: 'plain tables',
    share: 2,
    property: fc.property(fc.array(table, { minLength: 1, maxLength: 2 }), oneOf(['en', 'de']), (tables, language) => {
      const text = tables.join('');
      const rulebook = compileRulebook({ name: 'test', files: [{ path: 'page.md', text }], language });
      const findings = checkRulebook(rulebook);
      assertSound(findings, { 'page.md': text });
      renderSite(rulebook, { base: '/', findings });
    }),
  },
];
