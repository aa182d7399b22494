// What the workshop's page and its compiler say to each other.
import type { Draft } from '../../../src/model/draft.generated.ts';
import type { Book } from '../../../src/render/source/book.ts';
import type { Review, View } from '../../../src/workshop/bench.ts';
import type { Changes } from '../../../src/workshop/draft.ts';
import type { Movement } from '../../../src/workshop/movements.ts';
import type { Recipe, Start } from '../../../src/workshop/new-page.ts';
import type { Content } from '../../../src/workshop/worksheet.ts';

/** Each question brings the draft along, so that a new worker can take over at any time. */
export interface Standing {
  draft: Draft;
  focus?: string;
}

export interface Odds {
  movements: Movement[];
  /** How many results are still being searched. */
  left: number;
}

export interface Questions {
  open: (book: Book, base: string) => void;
  edit: (standing: Standing, field: string, content: Content, goesOn: boolean) => Changes;
  view: (standing: Standing, isEditing: boolean) => { view: View; odds: Odds };
  /** It also starts the long search of the odds, which is told as news. */
  review: (standing: Standing) => Review;
  forPlayers: (standing: Standing) => Draft;
  zip: (standing: Standing) => Promise<{ bytes: Uint8Array<ArrayBuffer>; lacking: string[] }>;
  recipes: () => Recipe[];
  newPage: (start: Start) => { name: string; text: string };
  pastedTable: (pasted: string) => string;
  /** The port comes with the message. */
  serveEditor: (standing: Standing) => Promise<void>;
}

export type Question = {
  [Name in keyof Questions]: { id: number; name: Name; given: Parameters<Questions[Name]> };
}[keyof Questions];

export type Reply = { id: number; answer: unknown } | { id: number; refusal: string } | { odds: Odds };

/** The editor calls each file by this and its path. */
export const editorRoot = 'file:///rules/';
