// Generated from schema/bundle.schema.json. Do not edit.

/**
 * An exact number: 0.5, "8/3" or "140%". An amount is in its base unit.
 */
export type StoredNumber = number | string;
export type Type =
  | {
      kind: 'number';
      /**
       * A base unit, or "%".
       */
      unit?: string;
    }
  | {
      kind: 'boolean';
    }
  | {
      kind: 'text';
      /**
       * All that it can be, where that is known.
       */
      choices?: string[];
    }
  /**
   * Several names, each at most once.
   */
  | {
      kind: 'set';
      choices?: string[];
    }
  | {
      kind: 'list';
      of: Type;
    }
  | {
      kind: 'record';
      fields: Column[];
    }
  /**
   * Finished words, which are never compared as a name is.
   */
  | {
      kind: 'phrase';
    }
  | {
      kind: 'row';
      table: string;
    }
  | {
      kind: 'result';
      /**
       * The rule that was called; a process has none.
       */
      rule?: string;
    };
export type Expression =
  | NumberNode
  | ConstantNode
  | NameNode
  | ValueNode
  | OperationNode
  | IfNode
  | OtherwiseNode
  | DiceNode
  | RepeatNode
  | FacesNode
  | EachNode
  | ItemNode
  | DrawNode
  | PhraseNode
  | LookupNode
  | CellNode
  | CallNode
  | FieldNode
  | ProcessNode;
/**
 * Offsets into a formula's text.
 *
 * @minItems 2
 */
export type Span = [number, number];
/**
 * The lowest and the highest of a run of faces.
 *
 * @minItems 2
 */
export type Faces = [number, number];
/**
 * A number as in StoredNumber, a name, yes or no, or no value.
 */
export type StoredValue = number | string | boolean | null;

/**
 * One compiled ruleset: all that the evaluator needs.
 */
export interface Ruleset {
  /**
   * The version of this format.
   */
  format: 2;
  id: string;
  title: string;
  game?: string;
  credit?: string;
  language: string;
  units: Unit[];
  values: NamedValue[];
  tables: Table[];
  rules: Rule[];
  sheets?: Sheet[];
  rulings: Ruling[];
  /**
   * Ids that it had before, under which a campaign may have kept its values.
   */
  formerly?: string[];
  /**
   * The rulesets that it inherits from. All that it inherits is merged in.
   */
  extends?: string[];
  /**
   * What house rules did to the inherited rules, in the order applied.
   */
  changes?: Change[];
}
export interface Unit {
  name: string;
  base: string;
  size: StoredNumber;
}
export interface NamedValue {
  name: string;
  type: Type;
  formula: Formula;
  value?: StoredValue;
}
/**
 * A column of a table, or a field of a record.
 */
export interface Column {
  name: string;
  title: string;
  type: Type;
}
export interface Formula {
  text: string;
  place: Place;
  /**
   * The title of the house rule that put it in place of an inherited one, or added it to an inherited rule.
   */
  houseRule?: string;
  /**
   * Offset, line and column wherever the text stops running straight on in the file.
   */
  breaks?: [number, number, number][];
  root: Expression;
}
export interface Place {
  file: string;
  line: number;
  column: number;
  length?: number;
}
export interface NumberNode {
  kind: 'number';
  span: Span;
  unit?: string;
  type?: Type;
  value: StoredNumber;
}
export interface ConstantNode {
  kind: 'constant';
  span: Span;
  unit?: string;
  type?: Type;
  value: string | boolean | null;
}
/**
 * Reads an input or an earlier step.
 */
export interface NameNode {
  kind: 'name';
  span: Span;
  unit?: string;
  type?: Type;
  name: string;
  /**
   * Its position among the inputs and steps of the rule.
   */
  slot: number;
  optional?: true;
}
/**
 * Works out one of the ruleset's named values.
 */
export interface ValueNode {
  kind: 'value';
  span: Span;
  unit?: string;
  type?: Type;
  name: string;
}
/**
 * An operator or function whose result depends on its arguments alone.
 */
export interface OperationNode {
  kind: 'operation';
  span: Span;
  unit?: string;
  type?: Type;
  name: string;
  optional?: true;
  args: Expression[];
}
export interface IfNode {
  kind: 'if';
  span: Span;
  unit?: string;
  type?: Type;
  /**
   * How it was written.
   */
  word: 'if' | 'and' | 'or';
  /**
   * The condition, the result when it holds, and the result when it does not.
   */
  args: Expression[];
}
export interface OtherwiseNode {
  kind: 'otherwise';
  span: Span;
  unit?: string;
  type?: Type;
  /**
   * What may have no value, and what to use then.
   */
  args: Expression[];
}
export interface DiceNode {
  kind: 'dice';
  span: Span;
  unit?: string;
  type?: Type;
  dice: DiceShape;
  /**
   * The number of dice and their sides.
   */
  args: Expression[];
}
/**
 * What is done with a handful of dice, in the order of these properties.
 */
export interface DiceShape {
  /**
   * dF, or d66 and d666. Other dice are numbered from 1.
   */
  kind?: 'fudge' | 'digits';
  reroll?: {
    faces: Faces;
    once?: true;
  };
  explode?: {
    faces?: Faces;
    /**
     * The most extra rolls for one die.
     */
    times?: number;
  };
  /**
   * Each die is rolled twice.
   */
  twice?: 'advantage' | 'disadvantage';
  select?: {
    action: 'keep' | 'drop';
    end: 'highest' | 'lowest';
    count: number;
  };
}
export interface RepeatNode {
  kind: 'repeat';
  span: Span;
  unit?: string;
  type?: Type;
  /**
   * How many times, and what to roll afresh and add up.
   */
  args: Expression[];
}
/**
 * The dice of one roll that are kept, lowest first.
 */
export interface FacesNode {
  kind: 'faces';
  span: Span;
  unit?: string;
  type?: Type;
  dice: DiceShape;
  /**
   * The dice as they are written.
   */
  notation: string;
  /**
   * The number of dice and their sides.
   */
  args: Expression[];
}
/**
 * A list made from another.
 */
export interface EachNode {
  kind: 'each';
  span: Span;
  unit?: string;
  type?: Type;
  name: string;
  /**
   * The list, what each item gives, and perhaps the test that it must pass first.
   */
  args: Expression[];
}
/**
 * Reads the item in hand, or an earlier field of the same record of an input. Those follow all other slots.
 */
export interface ItemNode {
  kind: 'item';
  span: Span;
  unit?: string;
  type?: Type;
  name: string;
  /**
   * How many slots before the last it stands.
   */
  up: number;
}
/**
 * Rows by chance, in the order of their table.
 */
export interface DrawNode {
  kind: 'draw';
  span: Span;
  unit?: string;
  type?: Type;
  table: string;
  /**
   * Each row is put back, so it can come again.
   */
  back?: true;
  /**
   * None for one row. Otherwise how many, and perhaps the rows that are already out.
   */
  args: Expression[];
}
/**
 * Puts values into words.
 */
export interface PhraseNode {
  kind: 'phrase';
  span: Span;
  unit?: string;
  type?: Type;
  /**
   * The words before, between and after the arguments.
   */
  parts: string[];
  types: Type[];
  /**
   * One for each of the types.
   */
  args: Expression[];
}
/**
 * Finds a row, or a list of rows.
 */
export interface LookupNode {
  kind: 'lookup';
  span: Span;
  unit?: string;
  type?: Type;
  table: string;
  /**
   * A column to search in place of the keys.
   */
  by?: string;
  /**
   * One for each key, or none for all the rows.
   */
  args: Expression[];
}
export interface CellNode {
  kind: 'cell';
  span: Span;
  unit?: string;
  type?: Type;
  table: string;
  column: string;
  /**
   * How the cells of several rows become one value.
   */
  combine?: 'sum' | 'max' | 'min' | 'list';
  optional?: true;
  /**
   * The row or rows.
   */
  args: Expression[];
}
/**
 * Runs another rule. The result has a field for each of its steps.
 */
export interface CallNode {
  kind: 'call';
  span: Span;
  unit?: string;
  type?: Type;
  rule: string;
  inputs: string[];
  /**
   * One for each of the inputs named.
   */
  args: Expression[];
}
export interface FieldNode {
  kind: 'field';
  span: Span;
  unit?: string;
  type?: Type;
  name: string;
  index: number;
  optional?: true;
  /**
   * A record, or the result of a rule or a process.
   */
  args: Expression[];
}
export interface ProcessNode {
  kind: 'process';
  span: Span;
  unit?: string;
  type?: Type;
  /**
   * The state. Its values and then the number of rounds are the fields of the result.
   */
  start: Step[];
  round: Step[];
  /**
   * For each part of the state, the slot that holds it after a round.
   */
  next: number[];
  until?: Formula;
  rounds?: Formula;
}
export interface Step {
  name: string;
  label: string;
  slot: number;
  type: Type;
  when?: Formula;
  formula: Formula;
}
export interface Table {
  name: string;
  title: string;
  anchor: string;
  place: Place;
  match: 'one' | 'first' | 'highest' | 'all';
  die?: Formula;
  /**
   * For a deck: the column that says how many cards there are of each row.
   */
  copies?: string;
  /**
   * For a two-way table: the key that its headings are. Each printed cell is a row here, with its value in the last column.
   */
  across?: string;
  keys: Key[];
  columns: Column[];
  rows: Row[];
}
export interface Key {
  column: string;
  title: string;
  type: Type;
  /**
   * All that may be looked up. Numbers are whole multiples of the step.
   */
  domain?: {
    text: string;
    place: Place;
    names?: string[];
    ranges?: Range[];
    step?: StoredNumber;
  };
}
/**
 * min and max are inside the range; above and below are just outside it. A missing end is open.
 */
export interface Range {
  min?: StoredNumber;
  max?: StoredNumber;
  above?: StoredNumber;
  below?: StoredNumber;
}
export interface Row {
  label: string;
  /**
   * The id of the row on its page.
   */
  anchor: string;
  place: Place;
  /**
   * The title of the house rule that last changed or added it.
   */
  houseRule?: string;
  keys: KeyCell[];
  /**
   * By column name. A cell that is worked out when read holds its text.
   */
  cells: {
    [k: string]: StoredValue;
  };
  /**
   * The cells that are worked out when read, such as dice.
   */
  formulas?: {
    [k: string]: Formula;
  };
}
/**
 * What one row accepts for one key. With no names and no ranges it accepts nothing.
 */
export interface KeyCell {
  text: string;
  any?: true;
  names?: string[];
  ranges?: Range[];
}
export interface Rule {
  id: string;
  title: string;
  description?: string;
  place: Place;
  /**
   * The id of the heading that its calculator stands under.
   */
  section?: string;
  aliases?: string[];
  formerly?: string[];
  inputs: Input[];
  steps: Step[];
  /**
   * The steps to show, the main one first.
   */
  show: string[];
  decision?: Decision;
  track?: Tracked[];
  /**
   * The sheets that it works on, each under the name that it has for it.
   */
  roles?: {
    role: string;
    sheet: string;
  }[];
  apply?: Apply;
  sequels?: Sequel[];
}
export interface Input {
  name: string;
  label: string;
  help?: string;
  place: Place;
  type: Type;
  min?: Formula;
  max?: Formula;
  step?: Formula;
  default?: Formula;
  when?: Formula;
  field?: SheetPart;
  /**
   * For a list: the fields of its records, or else its one kind of item. min and max then count the items.
   */
  each?: Input[];
  remember?: true;
  formerly?: string[];
  /**
   * Old names, each with the choice that it now means.
   */
  formerChoices?: [string, string][];
}
/**
 * A field or a step of a sheet.
 */
export interface SheetPart {
  /**
   * What the rule calls the sheet.
   */
  role: string;
  /**
   * It stands for each sheet of its kind in turn, so none is picked.
   */
  every?: true;
  sheet: string;
  part: string;
}
export interface Decision {
  input: string;
  aim: string;
  cost?: string;
}
export interface Tracked {
  input: string;
  next: string;
  per?: string;
  reset?: string;
}
/**
 * What a result does to the sheets.
 */
export interface Apply {
  /**
   * What its formulas read beside the rule's inputs and steps, each with its slot.
   */
  reads: {
    from: SheetPart;
    slot: number;
  }[];
  /**
   * Conditions that stop the move. The label of each is its reason.
   */
  refusals?: Step[];
  writes: {
    to: SheetPart;
    step: Step;
  }[];
}
/**
 * A rule that a result leads on to.
 */
export interface Sequel {
  rule: string;
  title: string;
  when?: Formula;
  /**
   * Each is named after the input that it gives.
   */
  inputs: Step[];
  /**
   * Roles of that rule, each with the role of this one whose sheet it takes.
   */
  picks: {
    [k: string]: string;
  };
}
/**
 * What a campaign keeps. It is worked out as a rule is, with its fields for inputs.
 */
export interface Sheet {
  id: string;
  title: string;
  description?: string;
  place: Place;
  /**
   * There can be any number of it, each with a name.
   */
  many?: true;
  inputs: Input[];
  steps: Step[];
  /**
   * The fields and steps that are seen at a glance.
   */
  show: string[];
  /**
   * Headings, each with the fields and steps under it.
   */
  groups?: {
    title: string;
    parts: string[];
  }[];
  /**
   * What a campaign calls it: the ruleset that first declared it, and its name there. Former ones follow.
   */
  keptAs: {
    rulesets: string[];
    names: string[];
  };
  samples?: Sample[];
}
/**
 * A sheet that is filled in, to start from.
 */
export interface Sample {
  name?: string;
  /**
   * As a player would give them.
   */
  fields: {
    [k: string]: unknown;
  };
}
export interface Ruling {
  title: string;
  place: Place;
  printed: string;
  ruling: string;
  reason: string;
}
export interface Change {
  kind:
    | 'value'
    | 'table'
    | 'column'
    | 'row'
    | 'cell'
    | 'rule'
    | 'input'
    | 'step'
    | 'role'
    | 'refuse'
    | 'apply'
    | 'then'
    | 'sheet'
    | 'field'
    | 'setting'
    | 'section';
  /**
   * Tells a part of a sheet from one of a rule.
   */
  of?: 'sheet';
  action: 'changed' | 'added' | 'removed';
  /**
   * The value, table, rule or sheet; for a section, its heading.
   */
  name: string;
  /**
   * The column, input, field, step or setting, or the entry under sheets, refuse, apply or then. A step inside a process is process.step.
   */
  part?: string;
  /**
   * The row's label.
   */
  row?: string;
  /**
   * As it was written.
   */
  before?: string;
  after?: string;
  /**
   * The ruleset that made the change.
   */
  ruleset: string;
  /**
   * The title of the page that made it.
   */
  houseRule: string;
  place: Place;
}
