// Generated from schema/campaign.schema.json. Do not edit.

/**
 * A value as an input accepts it, in any language: 12, "8/3", "400 gp", "140%", a name, yes or no, or a list.
 */
export type Kept =
  | KeptItem
  | (
      | KeptItem
      | {
          [k: string]: KeptItem | KeptItem[];
        }
    )[];
export type KeptItem = number | string | boolean | null;
export type SheetChange = FieldChange | NameChange;

/**
 * A group's campaign: a log of moves that only ever grows. It is the same in a file and in the browser.
 */
export interface Campaign {
  /**
   * The version of this format.
   */
  format: 1;
  /**
   * The same in every copy of one campaign.
   */
  id: string;
  title: string;
  moves: Move[];
}
export interface Move {
  id: string;
  /**
   * When it was made, in UTC.
   */
  at: string;
  /**
   * "remember" keeps a player's own number. The log does not show it, and undo passes over it.
   */
  kind: 'rule' | 'edit' | 'remember' | 'undo' | 'redo';
  /**
   * The ruleset that it was played under.
   */
  ruleset: string;
  /**
   * What happened, in a few words.
   */
  title: string;
  rule?: string;
  inputs?: {
    [k: string]: Kept;
  };
  /**
   * The name of the sheet that was picked for each role.
   */
  picks?: {
    [k: string]: string;
  };
  /**
   * The faces rolled, in order.
   */
  dice?: number[];
  /**
   * The rule's main result, as it was shown.
   */
  result?: string;
  /**
   * For an undo or a redo: the id of the move that it takes back.
   */
  reverses?: string;
  changes: SheetChange[];
}
export interface FieldChange {
  kind: 'set';
  /**
   * The ruleset that first declared the sheet.
   */
  ruleset: string;
  /**
   * A sheet, the id of a rule that tracks, or "remembered".
   */
  sheet: string;
  /**
   * Which one, where there are several.
   */
  name?: string;
  field: string;
  label: string;
  before: Kept;
  after: Kept;
  /**
   * The side on which the field holds nothing of its own, and so follows its default.
   */
  blank?: 'before' | 'after';
}
/**
 * Starts or removes one of several named sheets.
 */
export interface NameChange {
  kind: 'start' | 'remove';
  ruleset: string;
  sheet: string;
  name: string;
}
