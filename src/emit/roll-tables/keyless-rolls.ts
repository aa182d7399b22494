import { between } from '../../model/whole-numbers.ts';
import type { MarkdownRow, MarkdownTable } from '../../parse/page.ts';
import type { Rolled } from './declared-rolls.ts';
import { evenDie } from './table-die.ts';

const weightWords =
  /^(?:weight(?:ing)?|frequency|chances?|odds|likelihood|probability|%|gewichtung|häufigkeit|poids|fréquence|peso|frecuencia|frequência|probabilidade?|вес)$/iu;

/**
 * A table without keys can be rolled on too, so that a new row needs no renumbering: by a column of weights, or evenly
 * if it is one plain list or a Dice Roller span refers to it.
 */
export function keylessRolls({ header, rows: all }: MarkdownTable, isReferredTo: boolean): Rolled[] {
  const rows = all.filter(({ cells }) => cells.some(({ text }) => text !== ''));
  const column =
    header.length > 1 ? header.findIndex(({ text }, at) => weightWords.test(text) && areWeights(rows, at)) : -1;
  if (rows.length < 2 || (column < 0 && header.length > 1 && !isReferredTo)) return [];

  let total = 0;
  const entries = rows.flatMap((row): Rolled['entries'] => {
    const [first, weight] = [row.cells[0], row.cells[column]];
    const intervals = [between(total + 1, (total += weight ? parseInt(weight.text) : 1))].filter(
      ({ min = 0, max = 0 }) => min <= max,
    );
    const results = row.cells.flatMap((cell, at) =>
      at === column ? [] : { heading: header[at]?.text ?? '', cell, node: row.node.children[at] },
    );
    // A cell of words has no room for its chance, so an even list gets keys that stand nowhere.
    return first
      ? [{ key: weight ?? { ...first, text: String(total) }, intervals, row, results, continuedIn: [] }]
      : [];
  });
  return [{ die: { formula: evenDie(total), isNamed: true, isOpenEnded: false }, entries }];
}

/** Beside an item, "Weight" is what it weighs, and rising to large numbers it is looked up. */
function areWeights(rows: MarkdownRow[], column: number): boolean {
  const texts = rows.map(({ cells }) => cells[column]?.text ?? '');
  const weights = texts.map((text) => parseInt(text));
  if (texts.every((text) => /^\d{1,3} ?%$/.test(text))) return weights.reduce((sum, weight) => sum + weight, 0) === 100;
  const isRising = weights.every((weight, at) => weight > (weights[at - 1] ?? -1)) && (weights.at(-1) ?? 0) > 10;
  return column === 0 && !isRising && texts.every((text) => /^\d{1,4}$/.test(text));
}
