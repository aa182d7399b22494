import type { RootContent } from 'mdast';
import type { Cell } from '../parse/page.ts';
import type { Difference } from './report.ts';

/** A difference with the spot that shows it. The site lists and marks these, so it knows every kind that `diff` does. */
export interface Found extends Difference {
  at: Spot;
}

export interface Spot {
  /** The page, by the file that its own ruleset has it in. Missing for what belongs to no page. */
  file?: string;
  /** The id of its heading or table. Missing for the top of the page, and for a rule, which has its calculator. */
  anchor?: string;
  /** The cells that are new. */
  cells?: Cell[];
  /** The prose or table that stood there, and that stands there now. */
  was?: RootContent[];
  now?: RootContent[];
}

/** As a report has it. */
export function withoutSpot(found: Found): Difference {
  const difference: Difference & Partial<Found> = { ...found };
  delete difference.at;
  return difference;
}
