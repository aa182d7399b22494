import { voyage } from '../calculator/voyage.ts';

/** What each host would take for its own markup. */
const awkward = [
  'D&D &amp; &copy; AT&T;',
  '{% y %} {{ z }} {# c #} {{< hugo >}} {: .big}',
  '{{delete}} [[Page]] [https://a.example b] ~~~~ __NOTOC__ ISBN 0306406152',
  "a | b || c !! ''d'' ^ e ^^f^^",
  '<script>x</script> <b>bold</b> <!-- c --> <<macro>> <$list/>',
  '*star* **two** _under_ __two__ `tick` //slant// ,,low,, ~~gone~~ ==lit== @@hue@@',
  '%%hidden%% </nowiki> <nowiki> ~~NOTOC~~ ((note)) $1$ $$2$$ #tag',
  'http://a.example/b www.a.example jo@a.example $:/core CamelCase ~Tilde :smile:',
  `The captain's 5'10" plank -- or --- so... (c) -> :-)`,
  '\\ \\\\ \\| \\* ends in \\',
  '[^1] ![a](b) [a](b) [a]',
  '2x4',
  'FIXME',
  ':::',
  '-',
  '* one',
  '= 2 =',
  '',
  'Fire\nIce & {{snow}}\n* hail',
  'Ünï – 1½ 🎲',
];

export const oddTitle = 'Odd & {{ends}}';

/** The table that every host must show, cell by cell. */
export const oddRows = [['Plain', 'Text & {% more %}'], ...awkward.map((cell) => [cell === '-' ? '-' : 'Row', cell])];

const written = (cell: string) =>
  cell.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`).replaceAll('\n', '<br>');
const [header, ...rows] = oddRows.map((cells) => `| ${cells.map(written).join(' | ')} |`);

/** With the rule and the table that the manual's examples name. */
export const rulebook = {
  ...voyage,
  'odd.md': `Table: ${written(oddTitle)}\n\n${header}\n|-|-|\n${rows.join('\n')}\n`,
  'harbour/index.md': '---\nruleset:\n  title: Harbour\n  units: { gp: 1 }\n---\n',
  'harbour/dues.md': `---
title: Harbour dues
tables:
  dues: { keys: [Ship] }
rules:
  make-port:
    title: Make port
    inputs:
      ship: { from: dues, default: Sloop }
      days: { range: 1 to 60, default: 1 }
    steps:
      fee: dues(ship).daily * days + d4 * 1 gp
---

The harbourmaster comes aboard at dawn.

## Dues

| Ship | Daily |
|---|---|
| Sloop | 1 gp |
| Brig | 20 gp |

## Search

| d6 | Outcome |
|---|---|
| 1–4 | Waved through |
| 5–6 | Seized |
`,
};

/** A brig's three days at 20 gp, and a d4. */
export const duesOfBrig = { mean: 'mean 62.5 gp', rolled: /\b6[1-4] gp/ };
