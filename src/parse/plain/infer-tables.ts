// Guesses the meaning of tables that nobody declared. A table is cut into grids, each under one line of labels, and a grid
// into strips, each a line of keys with their results. A strip is then read as a part that can be checked, or is doubted.
import type { Notation } from '../../model/quantity.ts';
import { highest, lowest, merged, type WholeNumbers } from '../../model/whole-numbers.ts';
import type { MarkdownTable, Page } from '../page.ts';
import type { Setting } from './choose-die.ts';
import { announcesDie, readLabel, speaksOfModifiedRoll, speaksOfModifier } from './die-label.ts';
import { gridsOf, type Grid } from './grid.ts';
import type { Die, Doubt, Part, PlainTable } from './plain-table.ts';
import { proseAround } from './prose-around.ts';
import { readStrip } from './read-strip.ts';
import type { Strip } from './strip.ts';
import { keysAlongTop, rowsOfRanges } from './strips-across.ts';
import { stripsDown } from './strips-down.ts';

/** What each table of a page is, going by how it looks. The result is in the order of `page.tables`. */
export function inferTables({ tables, tree }: Pick<Page, 'tables' | 'tree'>, notation: Notation): PlainTable[] {
  const proseAt = proseAround(tree);
  const inferred = tables.map((table, index) => inferTable(table, { previous: tables[index - 1], proseAt }, notation));
  return inferred.map((plain, index) => {
    if (!continues(inferred[index - 1], plain) && !continues(plain, inferred[index + 1])) return plain;
    const hint = 'Join the tables, one below the other or side by side.';
    const doubt = { reason: 'Its rolls are spread over several tables.', place: plain.table.place, hint };
    return { table: plain.table, kind: 'not-checked', doubts: [doubt] };
  });
}

interface Surroundings {
  previous?: MarkdownTable;
  proseAt: (line: number) => string;
}

function inferTable(table: MarkdownTable, surroundings: Surroundings, notation: Notation): PlainTable {
  const parts: Part[] = [];
  const doubts: Doubt[] = [];
  for (const grid of gridsOf(table, notation)) {
    const strips = stripsOf(grid, notation, table.header.length);
    if (strips.length === 0) continue;
    const setting = settingOf(table, grid, surroundings);
    for (const verdict of strips.map((strip) => readStrip(strip, setting))) {
      if (verdict.kind === 'part') parts.push(verdict.part);
      if (verdict.kind === 'doubt') doubts.push(verdict.doubt);
    }
  }
  if (parts.length === 0) return doubts.length > 0 ? { table, kind: 'not-checked', doubts } : { table, kind: 'data' };
  const labelled = parts.map((part) => ({ ...part, label: (parts.length > 1 && part.label) || undefined }));
  return { table, kind: 'keyed', parts: labelled, doubts };
}

function stripsOf(grid: Grid, notation: Notation, width: number): Strip[] {
  const onItsSide = keysAlongTop(grid, notation);
  if (onItsSide.length > 0) return onItsSide;
  const across = rowsOfRanges(grid, notation);
  // The first column may hold bands of its own, such as levels.
  return [...stripsDown(grid, notation, across.length > 0 ? 1 : width), ...across];
}

function settingOf(table: MarkdownTable, grid: Grid, { previous, proseAt }: Surroundings): Setting {
  const { title, captioned, introduction = '' } = table;
  const dieIn = (text = ''): Die | undefined => readLabel(text).die;
  const isCaption = introduction.length <= 60 && !/[.!?] |[.!?]$/.test(introduction);
  const ownsTitle = captioned || previous?.title !== title;
  const candidates = [
    dieIn(grid.title),
    captioned || !isCaption || !announcesDie(introduction) ? undefined : dieIn(introduction),
    ownsTitle ? dieIn(title) : undefined,
  ];
  return {
    captioned: candidates.find((die) => die !== undefined && die.choices === undefined),
    mentioned: dieIn(introduction.slice(-300).replace(/^(?=.{300})\S*/, '')) ?? dieIn(title),
    isModified: speaksOfModifier(introduction) || dieIn(introduction)?.modifier !== undefined,
    mayBeModified: () => speaksOfModifiedRoll(proseAt(table.place.line)),
  };
}

/** A long table is sometimes printed as several: 1–50, then 51–100. */
function continues(first: PlainTable | undefined, second: PlainTable | undefined): boolean {
  if (first?.kind !== 'keyed' || second?.kind !== 'keyed') return false;
  const [before, after] = [first.parts.at(-1), second.parts[0]];
  if (before === undefined || after === undefined || !(before.die?.isNamed || after.die?.isNamed)) return false;
  const covered = ({ entries }: Part): WholeNumbers => merged(entries.flatMap((entry) => entry.intervals));
  const [end, start] = [highest(covered(before)), lowest(covered(after))];
  const isSameDie = after.die === undefined || before.die?.formula === after.die.formula;
  return isSameDie && start > end && start <= highest(before.die?.outcomes ?? []);
}
