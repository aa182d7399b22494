import type { Notation } from '../../model/quantity.ts';
import { common, highest, lowest, sizeOf } from '../../model/whole-numbers.ts';
import { readLabel, topFace, type Label } from './die-label.ts';
import { columnOf, filled, labelAt, resultAt, type Grid } from './grid.ts';
import { coveredBy, isNumbers, readKeys, type Key } from './keys.ts';
import { areChances, patternOf, type Pattern } from './pattern.ts';
import { sections } from './sections.ts';
import type { Slot, Strip } from './strip.ts';

interface Column {
  index: number;
  label: Label;
  text: string;
  keys: Key[];
  pattern: Pattern;
}

/** The columns of keys in a grid: folds joined, and tables stacked under section rows taken apart. */
export function stripsDown(grid: Grid, notation: Notation, width: number): Strip[] {
  const columns = Array.from({ length: width }, (_, index) => readColumn(grid, index, notation)).filter(
    (column) => column !== undefined,
  );
  const groups: Column[][] = [];
  // Between two folds of one roll, numbers are its results.
  const isFolded = columns[0]?.label.isRoll && columns.slice(1).some(({ text }) => text === columns[0]?.text);
  for (const column of columns.filter(({ label, text }) => !isFolded || label.isRoll || text === '')) {
    const group = groups.at(-1);
    if (group !== undefined && isFoldOf(group, column, width)) group.push(column);
    else if (holdsKeys(column, columns)) groups.push([column]);
  }

  const keyColumns = groups.flat().map((column) => column.index);
  return groups.flatMap((group) => {
    const [first] = group;
    if (first === undefined) return [];
    const slots = group.flatMap((column) => slotsOf(column, grid, resultColumns(column.index, keyColumns, width)));
    const strip: Strip = {
      name: first.label.isBare ? slots[0]?.results[0]?.heading : first.text,
      labelCell: grid.labels?.cells[first.index],
      label: first.label,
      besides: first.index === 0 ? undefined : columns[0]?.index === 0 ? 'numbers' : 'names',
      // A fold may end in a zero that only the whole of it explains.
      slots: group.length > 1 ? reread(slots, first.label, notation) : slots,
      rows: grid.lines.flatMap((line) => line.row ?? []),
    };
    return sections(strip, grid, first.index, group.length);
  });
}

function slotsOf({ keys }: Column, grid: Grid, columns: number[]): Slot[] {
  return grid.lines.flatMap((line, at): Slot[] => {
    const key = keys[at];
    const results = columns.flatMap((column) => resultAt(line, column, labelAt(grid, column)));
    return key ? [{ key, row: line.row, results }] : [];
  });
}

function reread(slots: Slot[], label: Label, notation: Notation): Slot[] {
  const keys = readKeys(
    slots.map((slot) => slot.key.cell),
    notation,
    topFace(label),
  );
  return slots.map((slot, at) => ({ ...slot, key: keys[at] ?? slot.key }));
}

/** Nothing, unless at least half of what the column holds is numbers. */
function readColumn(grid: Grid, index: number, notation: Notation): Column | undefined {
  const cells = columnOf(grid.lines, index);
  const written = cells.filter(
    ({ text }, at) =>
      /[\p{L}\p{N}]/u.test(text) &&
      (index > 0 || /^\W*\d/.test(text) || filled(grid.lines[at] ?? { cells }).length > 1),
  );
  const withDigits = written.filter(({ text }) => text.length < 60 && /\p{N}/u.test(text)).length;
  if (withDigits === 0 || withDigits * 2 < written.length) return undefined;
  const text = labelAt(grid, index);
  const label = readLabel(text);
  const keys = readKeys(cells, notation, topFace(label));
  const pattern = patternOf(keys);
  const readable = keys.filter((key) => key.kind !== 'words' && key.kind !== 'blank').length;
  const isLeadingRoll = index === 0 && label.isRoll;
  return readable * 2 >= written.length || (isLeadingRoll && cells.some(({ text }) => /^\d+(?![\dd])/i.test(text)))
    ? { index, label, text, keys, pattern }
    : undefined;
}

/** Past the first column, numbers are results unless they behave like keys. */
function holdsKeys({ index, label, text, pattern, keys }: Column, columns: Column[]): boolean {
  if (index === 0) return true;
  const { count, ranges, low, high, follows } = pattern;
  const distinct = new Set(keys.filter(isNumbers).map((key) => key.cell.text)).size;
  const isOrderly = follows >= (distinct - 1) / 2;
  if (count < 2 || areChances(keys)) return false;
  if (label.die === undefined) {
    // Single numbers that start high are what a roll must beat.
    if (label.isRoll && label.isBare) {
      return isOrderly && count > 1 && (ranges > 0 || low <= 2 || (low === 11 && high === 66));
    }
    return ranges * 3 >= count && follows >= 2 && pattern.orderliness >= 2 / 3;
  }
  const [startsRight, endsRight] = [low <= lowest(label.die.outcomes), high >= highest(label.die.outcomes)];
  if (ranges > 0) return (isOrderly && (startsRight || endsRight)) || (startsRight && endsRight);
  // "Sneak attack (d6)" counts dice, level by level.
  const followsNumbers = columns[0]?.index === 0 && !columns[0].label.isRoll;
  if (!label.isBare || followsNumbers) return startsRight && endsRight && isOrderly && distinct * 4 > count * 3;
  const isFolded = columns.some((other) => other.index > index && other.text === text);
  return isOrderly && startsRight && distinct * 4 > count * 3 && (endsRight || isFolded || count > 3);
}

function isFoldOf(group: Column[], column: Column, width: number): boolean {
  const [first, last] = [group[0], group.at(-1)];
  if (first === undefined || last === undefined || column.index === last.index + 1) return false;
  const isRelabelled =
    column.text !== '' &&
    (column.text === first.text ||
      (column.label.isBare && column.label.die !== undefined && column.label.die.formula === first.label.die?.formula));
  if (column.text !== '' && !isRelabelled) return false;
  const earlierKeys = group.flatMap(({ keys }) => keys);
  const [earlier, own] = [coveredBy(earlierKeys), coveredBy(column.keys)];
  const repeated = column.keys.filter((key) => isNumbers(key) && sizeOf(common(key.intervals, earlier)) > 0).length;
  if (repeated * 2 > column.pattern.count) return false;
  if (isRelabelled) return true;

  // Without a label it has to carry on where the others stop, and have results beside it.
  if (first.index === 0 && column.index === width - 1) return false;
  const lows = column.keys.filter(isNumbers).map((key) => lowest(key.intervals));
  const rises = lows.filter((low, at) => low > (lows[at - 1] ?? Infinity)).length >= (lows.length - 1) * 0.7;
  const joined = patternOf([...earlierKeys, ...column.keys]);
  const fitsDie = highest(own) <= (topFace(first.label) ?? NaN);
  return rises && (fitsDie || joined.follows >= last.pattern.follows + column.pattern.count / 2);
}

/** Those up to the next column of keys. Range columns that stand together share the results after them, or before. */
function resultColumns(index: number, keyColumns: number[], width: number): number[] {
  const isKey = (column: number): boolean => keyColumns.includes(column);
  if (keyColumns.length === 1) {
    return Array.from({ length: width }, (_, column) => column).filter((column) => column !== index);
  }
  const step = isKey(width - 1) && !isKey(0) ? -1 : 1;
  const results: number[] = [];
  for (let column = index; column >= 0 && column < width; column += step) {
    if (!isKey(column)) results.push(column);
    else if (results.length > 0) break;
  }
  return results.sort((a, b) => a - b);
}
