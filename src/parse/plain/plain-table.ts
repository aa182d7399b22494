import type { TableCell } from 'mdast';
import type { Place } from '../../diagnostics/finding.ts';
import type { WholeNumbers } from '../../model/whole-numbers.ts';
import type { Cell, MarkdownRow, MarkdownTable } from '../page.ts';

/** What a table that nobody declared turns out to be. */
export type PlainTable = {
  table: MarkdownTable;
  /** The tables that it is printed as, when there are several. Each of them has all the parts. */
  spread?: MarkdownTable[];
} & (
  | { kind: 'data' }
  | { kind: 'not-checked'; doubts: Doubt[] }
  /** Folded columns are one part. Stacked tables, range columns and rows of ranges are one each. */
  | { kind: 'keyed'; parts: Part[]; doubts: Doubt[] }
);

/** Why some or all of a table was not checked. */
export interface Doubt {
  reason: string;
  place: Place;
  hint?: string;
}

/** A roll table if it has a die, and otherwise a banded table. */
export interface Part {
  /** What tells it from the table's other parts: a column's heading, a section row, the name of a row. */
  label?: string;
  /** Its heading cell, or else its first key. */
  place: Place;
  die?: Die;
  /** The die that the rows fit, when it is not the one named. */
  likelyDie?: string;
  /** The heading over its keys. */
  heading: string;
  /** What must have a row. */
  domain: WholeNumbers;
  /** Every key is open-ended the same way, as in 10+, 20+, 30+. The nearest one that is met applies. */
  isThresholds: boolean;
  /** In reading order, one fold after another. */
  entries: Entry[];
  /** A last row such as "each 5 more". */
  eachMore?: { size: number; key: Cell; results: Result[] };
  /** For a small table inside another: the key of the row that it stands under. */
  under?: Cell;
  /** In a grid for two dice: this is the second, which picks the column. */
  isAcross?: boolean;
  /** All the rows that it spans, entries or not. */
  rows: MarkdownRow[];
}

export interface Die {
  /** In the formula language: "d6", "2d6", "d66", "d10 - 1". */
  formula: string;
  /** Whether a label, caption or heading gives it. Otherwise it was inferred. */
  isNamed: boolean;
  /** What the formula can roll. */
  outcomes: WholeNumbers;
  /** Rows beyond the outcomes can be reached. */
  isOpenEnded: boolean;
  /** What the label says is added to the roll, such as "+ Terrain". The player has to supply it. */
  modifier?: string;
  /** The formulas that the player chooses from, for a label such as "d6/d12". `formula` is the first. */
  choices?: string[];
}

export interface Entry {
  key: Cell;
  /** The whole numbers that lead to it. A percentage counts its points, and a threshold stops at the next one. */
  intervals: WholeNumbers;
  isBackwards: boolean;
  /** The key's row. A key in the header has none. */
  row?: MarkdownRow;
  results: Result[];
  /** The rows without a key that follow it. */
  continuedIn: MarkdownRow[];
}

export interface Result {
  heading: string;
  cell: Cell;
  /** With its links and line breaks. A short row has none for its last cells. */
  node?: TableCell;
}
