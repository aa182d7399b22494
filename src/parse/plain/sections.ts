import { highest, lowest } from '../../model/whole-numbers.ts';
import { readLabel } from './die-label.ts';
import { filled, type Grid } from './grid.ts';
import { isNumbers } from './keys.ts';
import type { Strip } from './strip.ts';

interface Start {
  /** Among the lines of the grid. */
  at: number;
  name?: string;
}

/** A new table starts where the keys start over after a section row, or beside a new name in the column before. */
function startsIn(strip: Strip, grid: Grid, column: number): Start[] {
  const starts: Start[] = [];
  let [opening, previous, rowsSince] = [NaN, NaN, 0];
  for (const [at, { key }] of strip.slots.slice(0, grid.lines.length).entries()) {
    if (!isNumbers(key)) continue;
    const [above, line] = [grid.lines[at - 1], grid.lines[at]];
    const aboveKey = strip.slots[at - 1]?.key;
    const aboveIsEntry = isNumbers(aboveKey) || /^\d+\W+\d+$/.test(aboveKey?.cell.text ?? '');
    const sectionRow =
      above && !aboveIsEntry && (column === 0 || filled(above).length === 1) ? filled(above)[0]?.text : undefined;
    const group = line?.cells[column - 1]?.text;
    const isNewGroup = group !== undefined && group !== '' && group !== above?.cells[column - 1]?.text;
    const low = lowest(key.intervals);
    const startsOver = rowsSince > 0 && low <= previous && (low <= opening || low <= 1);
    const isSetApart =
      sectionRow !== undefined || line?.isAfterBlank === true || (isNewGroup && repeatsGroups(strip, at));
    if (starts.length === 0 || (startsOver && isSetApart)) {
      starts.push({ at: sectionRow === undefined ? at : at - 1, name: sectionRow ?? (isNewGroup ? group : undefined) });
      [opening, rowsSince] = [low, 0];
    }
    previous = low;
    rowsSince++;
  }
  return starts;
}

/** Takes apart the tables that are stacked in one strip, whose keys stand in `column` and fold `folds` times. */
export function sections(strip: Strip, grid: Grid, column: number, folds: number): Strip[] {
  const starts = startsIn(strip, grid, column);
  const height = grid.lines.length;
  if (starts.length < 2) return [strip];
  return starts.map(({ at, name }, index) => {
    const end = starts[index + 1]?.at ?? height;
    const slots = Array.from({ length: folds }, (_, fold) =>
      strip.slots.slice(fold * height + at, fold * height + end),
    ).flat();
    const rows = grid.lines.slice(at, end).flatMap((line) => line.row ?? []);
    // A section row may name a die of its own.
    const own = readLabel(name ?? '');
    const mayRelabel = strip.label.isRoll || !own.isBare;
    const body = slots.filter((slot) => isNumbers(slot.key) || slot.row !== rows[0]);
    return { ...strip, name: name ?? strip.name, label: own.die && mayRelabel ? own : strip.label, slots: body, rows };
  });
}

/** One key that starts over beside a new name is a typo. A second table goes on as the first did. */
function repeatsGroups({ slots }: Strip, at: number): boolean {
  const [key, next] = [slots[at]?.key, slots[at + 1]?.key];
  if (!isNumbers(key)) return false;
  const isWholeTable = lowest(key.intervals) < highest(key.intervals);
  if (isNumbers(next) && lowest(next.intervals) === highest(key.intervals) + 1) return true;
  return isWholeTable && (!isNumbers(next) || lowest(next.intervals) === lowest(key.intervals));
}
