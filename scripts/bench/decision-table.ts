import { seededDice } from '../../src/dice/source.ts';
import type { SourceFile } from '../../src/parse/page.ts';

export interface TableShape {
  rows: number;
  keys: number;
  seed: number;
  /** The share of rows that are widened or narrowed, so that they overlap others or leave gaps. */
  faulty?: number;
}

type Side = [low: number, high: number];

const names = ['Sloop', 'Cutter', 'Brig', 'Snow', 'Ketch', 'Barque', 'Frigate', 'Galleon'];
const largest = 1000;

/**
 * A ruleset of one declared table, shaped as in Calvanese et al., "Semantics and Analysis of DMN Decision Tables"
 * (2016): the space is split like a decision tree, two keys in seven are names, and a tenth of the rows are then spoilt.
 */
export function decisionTable({ rows, keys, seed, faulty = 0.1 }: TableShape): SourceFile {
  const dice = seededDice(seed);
  const between = (low: number, high: number): number => dice(low, high, '');
  const isName = (key: number): boolean => key < Math.round((keys * 2) / 7);
  const whole = Array.from({ length: keys }, (_, key): Side => [0, isName(key) ? names.length - 1 : largest]);
  if (rows > whole.reduce((size, [, high]) => size * (high + 1), 1) / 2) {
    throw new Error('Too many rows for these keys.');
  }

  const boxes = [whole];
  while (boxes.length < rows) {
    const [at, key] = [between(0, boxes.length - 1), between(0, keys - 1)];
    const box = boxes[at] ?? whole;
    const [low, high] = box[key] ?? [0, 0];
    if (low === high) continue;
    const cut = between(low + 1, high);
    boxes.splice(at, 1, box.with(key, [low, cut - 1]), box.with(key, [cut, high]));
  }

  const spoilt = boxes.map((box) => {
    if (between(1, 1000) > faulty * 1000) return box;
    const key = between(0, keys - 1);
    const [[low, high], [, top]] = [box[key] ?? [0, 0], whole[key] ?? [0, 0]];
    const shift = between(1, Math.ceil((high - low + 1) / 4));
    const widened: Side = [Math.max(0, low - shift), Math.min(top, high + shift)];
    return box.with(key, between(0, 1) === 0 || low === high ? widened : [low, high - shift]);
  });

  const cell = ([low, high]: Side, key: number): string =>
    isName(key) ? names.slice(low, high + 1).join(', ') : `${low} to ${high}`;
  const headings = whole.map((_, key) => `Key ${key + 1}`);
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const lines = [
    '---\nruleset:\n  title: Decisions\ntables:\n  decisions:\n    keys:',
    ...whole.map((side, key) => `      Key ${key + 1}: ${isName(key) ? `[${cell(side, key)}]` : cell(side, key)}`),
    '---\n\n## Decisions\n',
    line([...headings, 'Result']),
    line([...headings, 'Result'].map(() => '---')),
    ...spoilt.map((box, row) => line([...box.map(cell), String(row + 1)])),
  ];
  return { path: 'index.md', text: `${lines.join('\n')}\n` };
}
