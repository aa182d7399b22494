// Guesses the meaning of tables that nobody declared. A table is cut into grids, each under one line of labels, and a grid
// into strips, each a line of keys with their results. The readings of each strip are then weighed (read-strip.ts).
import type { Notation } from '../../model/quantity.ts';
import type { MarkdownTable, Page } from '../page.ts';
import type { Setting } from './choose-die.ts';
import { announcesDie, diceIn, readLabel, speaksOfModifiedRoll, speaksOfModifier } from './die-label.ts';
import { gridsOf, type Grid } from './grid.ts';
import type { Die, Doubt, Part, PlainTable } from './plain-table.ts';
import { proseAround } from './prose-around.ts';
import { readStrip } from './read-strip.ts';
import { joined, spreadsOf } from './spread.ts';
import type { Strip } from './strip.ts';
import { keysAlongTop, rowsOfRanges, twoDice } from './strips-across.ts';
import { stripsDown } from './strips-down.ts';

/** What each table of a page is, going by how it looks. The result is in the order of `page.tables`. */
export function inferTables(page: Pick<Page, 'tables' | 'tree' | 'frontmatter'>, notation: Notation): PlainTable[] {
  const proseAt = proseAround(page.tree);
  const spreads = spreadsOf(page);
  return spreads.flatMap((spread, at) => {
    const plain = inferTable(joined(spread), { previous: spreads[at - 1]?.at(-1), proseAt }, notation);
    return spread.length > 1 ? spread.map((table) => ({ ...plain, table, spread })) : plain;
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
    for (const verdict of strips.flatMap((strip) => readStrip(strip, setting))) {
      if (verdict.kind === 'part') parts.push(verdict.part);
      if (verdict.kind === 'doubt') doubts.push(verdict.doubt);
    }
  }
  if (parts.length === 0) return doubts.length > 0 ? { table, kind: 'not-checked', doubts } : { table, kind: 'data' };
  const labelled = parts.map((part, at) => ({
    ...part,
    label: (parts.length > 1 && !(at === 0 && parts[1]?.under) && part.label) || undefined,
  }));
  return { table, kind: 'keyed', parts: labelled, doubts };
}

function stripsOf(grid: Grid, notation: Notation, width: number): Strip[] {
  const crossed = twoDice(grid, notation);
  if (crossed.length > 0) return crossed;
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
    diceAround: () => diceIn(proseAt(table.place.line)),
  };
}
