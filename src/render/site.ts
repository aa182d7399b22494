/** A site as plain data: all that the Astro components need, already worked out. Every `href` includes the base. */
export interface Site {
  title: string;
  language: string;
  /** Starts and ends with a slash. */
  base: string;
  /** For a page that stands outside the rulebook, such as the 404 page. Give it a title of its own. */
  frame: Frame;
  /** The index of calculators and tables, when there are any. */
  index?: SiteLink;
  /** The address of the workshop, unless the book turns it off. */
  workshop?: string;
  /** To pages of the Astro project that the rulebook is part of. */
  links?: SiteLink[];
  look: Look;
  parts: PartSummary[];
  pages: SitePage[];
  calculators: Calculator[];
}

/** What a book sets for itself. */
export interface Look {
  /** Declarations that override the accent in site/styles/tokens.css. */
  colours?: string;
  icon?: string;
  style?: string;
}

export interface SiteLink {
  title: string;
  href: string;
}

/** What search can be narrowed to: a ruleset, or a top folder of a plain rulebook. */
export interface PartSummary extends SiteLink {
  id: string;
  game?: string;
  credit?: string;
  cheatSheet?: string;
  sheets?: { href: string; hasSample: boolean };
  /** Its heading in the index. */
  index?: string;
}

/** What stands around a page's content. */
export interface Frame {
  title: string;
  description?: string;
  language: string;
  part?: PartSummary;
  /** The pages above this one, from the home page down. */
  trail: SiteLink[];
  navigation: Navigation;
  contents: ContentsLink[];
}

export interface Navigation {
  section: SiteLink;
  up?: SiteLink;
  groups: Group<SiteLink>[];
  /** How many pages the section has, when `groups` holds only the nearest. */
  total?: number;
  /** The `href` of the page being read. */
  current?: string;
}

/** Pages under one heading of `page_groups`, or under none. */
export interface Group<Item> {
  title?: string;
  items: Item[];
}

export interface ContentsLink extends SiteLink {
  nested?: boolean;
}

export type SitePage = ProsePage | IndexPage | CheatSheetPage | SheetsPage | Redirect | ToolPage;

/** A page that every site has, whatever its rules. `tool-pages.ts` lists them. */
export interface ToolPage {
  kind: 'dice' | 'not-found' | 'workshop';
  address: string;
  frame: Frame;
}

export interface ProsePage {
  kind: 'prose';
  address: string;
  frame: Frame;
  /** The id of the heading that became the title, so that links to it keep working. */
  titleId?: string;
  html: string;
  calculators: SiteLink[];
  /** For the home page and the front page of a folder: the pages under it. */
  cards: Group<Card>[];
  previous?: SiteLink;
  next?: SiteLink;
}

export interface Card extends SiteLink {
  description?: string;
  game?: string;
  credit?: string;
  /** "6 pages", "3 calculators". */
  counts: string[];
}

export interface IndexPage {
  kind: 'index';
  address: string;
  frame: Frame;
  groups: IndexGroup[];
}

export interface IndexGroup {
  id: string;
  title: string;
  calculators: Listing[];
  tables: Listing[];
}

export interface Listing extends SiteLink {
  note?: string;
  /** The ids that it had before, by which an old link finds it. */
  formerly?: string[];
}

export interface CheatSheetPage {
  kind: 'cheat-sheet';
  address: string;
  frame: Frame;
  html: string;
}

export interface SheetsPage {
  kind: 'sheets';
  address: string;
  frame: Frame;
  /** A `SheetsSlice`, as JSON that is safe inside a script element. */
  json: string;
}

export interface Redirect {
  kind: 'redirect';
  address: string;
  to: SiteLink;
}

export interface Calculator extends SiteLink {
  rulesetId: string;
  ruleId: string;
  description?: string;
  /** Where it stands alone. */
  embedHref: string;
  /** The slice of the published ruleset that the rule reaches, as JSON that is safe inside a script element. */
  json: string;
}
