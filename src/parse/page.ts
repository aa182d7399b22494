import type { Properties } from 'hast';
import type { InlineCode, Root, Table, TableRow } from 'mdast';
import type { Finding, Place } from '../diagnostics/finding.ts';
import type { SourceText } from '../diagnostics/source-text.ts';
import type { Ruling } from '../model/bundle.generated.ts';
import type { Acceptance } from './acceptances.ts';
import type { Frontmatter } from './frontmatter.generated.ts';
import type { Located } from './located.ts';
import type { Secrecy } from './secrets/marks.ts';

declare module 'mdast' {
  interface Data {
    hProperties?: Properties;
    /** Obsidian's name for a block, with its caret. */
    blockId?: string;
  }
  interface LinkData {
    wiki?: true;
    /** It is to show what it leads to. */
    embed?: true;
  }
  interface ImageData {
    wiki?: true;
  }
  interface TableData {
    /** Missing for a table with pipes. */
    form?: TableForm;
    /** In an uneven table: how many cells its header and its line of dashes have. */
    widths?: [header: number, rule: number];
    /** The rows of its header that stand above the labels of its columns. */
    groups?: { text: string; columns: number }[][];
  }
  interface TableCellData {
    /** The cell on that side spans this one. */
    joins?: 'left' | 'above';
  }
  interface BlockquoteData {
    callout?: Callout;
  }
}

export interface Callout {
  /** In lower case: "note", "tip", "ruling". */
  kind: string;
  title: string;
  folded: boolean;
}

export interface SourceFile {
  /** Relative to the rulebook, with forward slashes. */
  path: string;
  text: string;
  /** Why the file could not be read. Its text is then empty. */
  refusal?: Finding;
}

export interface Parsed {
  page: Page;
  findings: Finding[];
}

export type PageParser = (file: SourceFile) => Parsed;

/** One Markdown file, parsed once for the compiler, the checks and the site. */
export interface Page {
  file: string;
  title: string;
  /** Its first heading, where that is not the title. Links and house rules may call the page by it. */
  formerTitle?: string;
  /** False for a page that reaches no output. */
  published: boolean;
  /** What is marked as a secret. A page that could not be read is unpublished with no mark. */
  secrecy?: Secrecy;
  /** Our keys alone. A declaration that failed validation is left out. */
  frontmatter: Located<Frontmatter>;
  /** The formula names of declarations that could not be read. A use of one is not reported a second time. */
  unreadable: ReadonlySet<string>;
  /**
   * The prose, without frontmatter or secrets. Headings, tables and rows carry their ids in `data.hProperties`. Every
   * node but plain text has its position in the file.
   */
  tree: Root;
  headings: Heading[];
  tables: MarkdownTable[];
  unreadTables: UnreadTable[];
  calcSpans: CalcSpan[];
  rulings: Ruling[];
  links: Link[];
  /** Every name that a link may give after `#`, with the id that it leads to. */
  anchors: ReadonlyMap<string, string>;
  /** Addresses that another site generator gives the page: Jekyll's `permalink` and `redirect_from`. */
  permalinks: string[];
  /** The files that its declared tables were read from. */
  csvFiles?: Pick<Page, 'file' | 'secrecy'>[];
  /** Under Hugo, its place among its siblings. */
  weight?: string;
  /** Comments that accept a finding. */
  acceptances?: Acceptance[];
}

export interface Heading {
  text: string;
  depth: number;
  /** Unique on the page. */
  anchor: string;
  place: Place;
}

export interface MarkdownTable {
  /** From a `Table: Name` line above it, or else the nearest heading, or else the page's title. */
  title: string;
  captioned: boolean;
  /** The line of prose just above it, which may say what to roll. */
  introduction?: string;
  /** Unique on the page. */
  anchor: string;
  /** Where its first line starts. */
  place: Place;
  header: Cell[];
  rows: MarkdownRow[];
  node: Table;
  /** For a table that is printed as several: the others, whose rows are among its own. */
  continuedIn?: MarkdownTable[];
}

/** How a table was written, if not with plain pipes. */
export type TableForm = 'html' | 'grid' | 'simple' | 'tabs' | 'homebrewery' | 'list' | 'csv' | 'uneven';

/** What was meant as a table and could not be read as one. */
export type UnreadTable = { place: Place } & (
  | { kind: 'html' | 'grid' | 'simple' | 'tabs' | 'list' }
  /** In the syntax of a tool that we do not read. */
  | { kind: 'foreign'; syntax: string }
  /** Its header and the rule under it have different numbers of cells. */
  | { kind: 'uneven'; headerWidth: number; ruleWidth: number }
  /** Rows with no header and rule above them. */
  | { kind: 'headless' }
  /** It is well formed, but taken for more of the HTML, list item or quote above it. */
  | { kind: 'swallowed' }
);

export interface MarkdownRow {
  /** Unique on the page. */
  anchor: string;
  place: Place;
  /** Exactly as many as the header has. */
  cells: Cell[];
  /** Cells that hold text past the header's width. Markdown drops them without a word. */
  excess: Cell[];
  node: TableRow;
}

/** A cell's plain text, trimmed: no emphasis, link syntax or footnote references. */
export interface Cell extends SourceText {
  /** The formula, when the whole cell is one `calc:` span. */
  calc?: SourceText;
  /** When `calc:` spans stand among other words: its text, with each of them between backticks. */
  phrase?: SourceText;
  /** It has a backtick or a bracket after a backslash, which is thus meant as text. */
  escapesMarks?: true;
}

export interface CalcSpan {
  /** What follows `calc:`. */
  formula: SourceText;
  node: InlineCode;
}

/** A link, wikilink or image, as written. */
export interface Link {
  kind: 'link' | 'image';
  /** A wikilink finds its page by name, anywhere in the rulebook. */
  wiki: boolean;
  target: string;
  place: Place;
}
