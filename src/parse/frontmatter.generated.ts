// Generated from schema/frontmatter.schema.json. Do not edit.

export type ValueDeclaration =
  | string
  | {
      /**
       * In house rules: what an inherited value becomes, or "remove".
       */
      change?: string;
      /**
       * In house rules: a value that is new.
       */
      add?: string;
    };
/**
 * A value, or a list of values or of records.
 */
export type Written = string | WrittenItem[];
export type WrittenItem =
  | string
  | WrittenItem[]
  | {
      [k: string]: Written;
    };
/**
 * A formula, a formula with details, or a process.
 */
export type StepDeclaration =
  | string
  | {
      formula?: string;
      /**
       * In place of a formula: words, with `calc: …` wherever a value goes.
       */
      text?: string;
      /**
       * For a step that a house rule adds: the step that it follows.
       */
      after?: string;
      /**
       * For a step that a house rule adds: the step that follows it.
       */
      before?: string;
      label?: string;
      /**
       * A condition. When it does not hold, the step has no value.
       */
      when?: string;
      /**
       * What the result always stays within; the checker proves it.
       */
      range?: string;
      /**
       * For a process: its state before the first round.
       */
      start?: {
        [k: string]: StepDeclaration;
      };
      /**
       * For a process: the steps of one round. One named after a part of the state replaces it.
       */
      round?: {
        [k: string]: StepDeclaration;
      };
      /**
       * For a process: the condition that ends it, tested before each round.
       */
      until?: string;
      /**
       * For a process: the most rounds that it runs.
       */
      rounds?: string;
    };
export type TrackDeclaration =
  | string
  | {
      /**
       * The step that gives the next value.
       */
      next: string;
      /**
       * An input. One value is kept for each of its values.
       */
      per?: string;
      /**
       * A yes-or-no step that sends every kept value back to the default.
       */
      reset?: string;
    };

/**
 * What a rule page declares above its prose. Every scalar is read as text. Keys of other tools are left alone.
 */
export interface Frontmatter {
  /**
   * The page's title. Without one, its first heading or its file name serves.
   */
  title?: string;
  /**
   * One line on what the page covers.
   */
  description?: string;
  /**
   * Other words that a player might search for.
   */
  aliases?: string | string[];
  /**
   * The page's position in the navigation: lower numbers come first.
   */
  order?: string;
  /**
   * On a folder's front page: headings for the navigation, each with the file names of its pages in order.
   */
  page_groups?: {
    [k: string]: string | string[];
  };
  /**
   * Old names of this page, whose addresses keep working.
   */
  formerly?: string | string[];
  /**
   * "no" keeps the page and all that it declares out of every output.
   */
  publish?: string;
  /**
   * "yes" keeps the page and all that it declares out of every output.
   */
  draft?: string;
  /**
   * On the home page: how the site looks.
   */
  site_look?: {
    /**
     * The colour of links and buttons: a name, or a code in quotes.
     */
    accent?: string;
    /**
     * A square picture in the rulebook.
     */
    icon?: string;
    /**
     * A CSS file in the rulebook.
     */
    style?: string;
    /**
     * "no" takes "Make a house rule" off the site, and publishes no source for it.
     */
    workshop?: string;
    /**
     * "yes" shows every end of a line as one. That is the default in an Obsidian vault.
     */
    line_breaks?: string;
  };
  ruleset?: RulesetDeclaration;
  /**
   * Named numbers, amounts, dice and formulas. In house rules, one that has an inherited name replaces it.
   */
  values?: {
    [k: string]: ValueDeclaration;
  };
  /**
   * The tables of this page that formulas may use, by name.
   */
  tables?: {
    [k: string]: TableDeclaration;
  };
  /**
   * Rules, by id. Each becomes a calculator.
   */
  rules?: {
    [k: string]: RuleDeclaration;
  };
  /**
   * What a campaign keeps from game to game, such as a ship or a purse, by name.
   */
  sheets?: {
    [k: string]: SheetDeclaration;
  };
  /**
   * In house rules: changes to inherited prose, by heading. Other tools use this key too, so elsewhere it may hold anything.
   */
  sections?: unknown;
}
/**
 * In index.md: makes its folder a ruleset.
 */
export interface RulesetDeclaration {
  title?: string;
  /**
   * The rulesets whose rules this one inherits: sibling folders, or else shipped rulesets.
   */
  extends?: string | string[];
  /**
   * The game that these rules are for.
   */
  game?: string;
  /**
   * Whose rules these are.
   */
  credit?: string;
  /**
   * A language tag such as "en" or "de". It decides how 1,000 and 2,5 are read.
   */
  language?: string;
  /**
   * A base unit is 1; any other is an amount of one, such as "0.1 gp".
   */
  units?: {
    [k: string]: string;
  };
}
export interface TableDeclaration {
  /**
   * In house rules: "rows" edits the inherited table of this name, and "all" replaces it.
   */
  change?: 'rows' | 'all' | 'remove';
  /**
   * With "change: rows": the column that finds each row, so that its key can change.
   */
  by?: string | string[];
  /**
   * With "change: rows": the rows and columns that are new.
   */
  add?: string | string[];
  /**
   * With "change: rows": the rows to drop.
   */
  remove?: string | string[];
  /**
   * The heading or "Table:" line above the table, where that makes an awkward name.
   */
  name?: string;
  /**
   * A CSV file beside the page that holds the table, with its headings in the first row.
   */
  file?: string;
  /**
   * Old names of this table, whose links and embeds keep working. Write "page/name" for one that it had on another page.
   */
  formerly?: string | string[];
  /**
   * The columns that pick a row, or each with its domain: a range, dice or a list of names. The default is the first column.
   */
  keys?:
    | string
    | string[]
    | {
        [k: string]: string | string[];
      };
  /**
   * Names for awkward column headings: each name with the heading that it stands for.
   */
  columns?: {
    [k: string]: string;
  };
  /**
   * "no" makes a comma in a key cell part of the name. By default it separates several names.
   */
  lists?: string;
  /**
   * Makes it a deck: the column that says how many cards there are of each row.
   */
  copies?: string;
  /**
   * Columns of finished text, whose `calc:` spans are worked out when a cell is read. A column whose spans hold dice is one already.
   */
  text?: string | string[];
  /**
   * For a two-way table: the name of the key that its other headings are.
   */
  across?: string;
  /**
   * How rows combine. The default is "one": exactly one row for every input.
   */
  match?: 'one' | 'first' | 'highest' | 'all';
  /**
   * Conditions that hold on every row.
   */
  expect?: string | string[];
  /**
   * Columns that never fall from one row to the next.
   */
  rising?: string | string[];
  /**
   * Columns that never rise from one row to the next.
   */
  falling?: string | string[];
}
export interface RuleDeclaration {
  /**
   * In house rules: "steps" or "inputs" edits the inherited rule of this id, and "all" replaces it.
   */
  change?: 'steps' | 'inputs' | 'all' | 'remove';
  /**
   * With "change: steps": the steps and inputs that are new.
   */
  add?: string | string[];
  /**
   * With "change: steps": the steps and inputs to drop.
   */
  remove?: string | string[];
  title?: string;
  /**
   * One line on what the calculator answers.
   */
  description?: string;
  /**
   * The heading that the calculator stands under. The default is the one that matches its title.
   */
  section?: string;
  /**
   * Other words that a player might search for.
   */
  aliases?: string | string[];
  /**
   * Old ids of this rule, whose addresses keep working.
   */
  formerly?: string | string[];
  inputs?: Inputs;
  /**
   * Named formulas, worked in order.
   */
  steps?: {
    [k: string]: StepDeclaration;
  };
  /**
   * The steps that the calculator shows, the main one first.
   */
  show?: string | string[];
  /**
   * Compares every option of one input.
   */
  decision?: {
    /**
     * The input that the player chooses.
     */
    input: string;
    /**
     * The step whose mean the player wants highest.
     */
    aim: string;
    /**
     * A step for what is given up, where it has no unit in common with the aim.
     */
    cost?: string;
  };
  /**
   * Inputs that the calculator carries forward, each with the step that gives its next value.
   */
  track?: {
    [k: string]: TrackDeclaration;
  };
  /**
   * Roles, such as "target", each with the sheet that a player picks one of.
   */
  sheets?: {
    [k: string]: string;
  };
  /**
   * Reasons for which a result cannot be recorded, each with the condition under which it holds.
   */
  refuse?: {
    [k: string]: string;
  };
  /**
   * What a result does to the sheets: each field, as in "ship.hull", with its new value.
   */
  apply?: {
    [k: string]: StepDeclaration;
  };
  /**
   * The rules that a result leads on to: each by its id, or by the words of its link.
   */
  then?: {
    [k: string]: SequelDeclaration;
  };
  examples?: ExampleDeclaration[];
}
export interface Inputs {
  [k: string]: InputDeclaration | never;
}
export interface InputDeclaration {
  label?: string;
  /**
   * A line shown under the field.
   */
  help?: string;
  /**
   * Needed only where nothing else shows it.
   */
  type?: 'number' | 'yes or no' | 'text';
  /**
   * Such as "1 to 60" or "0 gp or more". The ends can be formulas over earlier inputs.
   */
  range?: string;
  /**
   * The distance between allowed values, or "any".
   */
  step?: string;
  default?: Written;
  /**
   * Makes it a list. Either the fields of each row, declared as inputs are, or the range of each number.
   */
  each?:
    | string
    | {
        [k: string]: InputDeclaration | never;
      };
  /**
   * For a list: how many rows it may have, such as "1 to 6".
   */
  rows?: string;
  /**
   * A table, or table.column, whose names are the choices.
   */
  from?: string;
  choices?: string | string[];
  /**
   * "yes" allows several choices at once.
   */
  many?: string;
  /**
   * A condition on earlier inputs. The calculator asks for this input only when it holds.
   */
  when?: string;
  /**
   * The field or step of a sheet that fills it in a campaign, as in "ship.hull".
   */
  field?: string;
  /**
   * "yes" marks a player's own number, which the site keeps between visits.
   */
  remember?: string;
  /**
   * Old names of this input.
   */
  formerly?: string | string[];
  /**
   * Choices with their old names.
   */
  formerly_choices?: {
    [k: string]: string | string[];
  };
}
export interface SequelDeclaration {
  /**
   * The rule's id, where the entry is named by the words of its link.
   */
  rule?: string;
  /**
   * A condition on this rule's result.
   */
  when?: string;
  /**
   * Inputs of that rule, each with a formula; or its roles, each with one of this rule's.
   */
  with?: {
    [k: string]: string;
  };
}
export interface ExampleDeclaration {
  title?: string;
  /**
   * The inputs.
   */
  given?: {
    [k: string]: Written;
  };
  /**
   * The faces rolled, in order.
   */
  dice?: string | string[];
  /**
   * Steps with their values.
   */
  expect?: {
    [k: string]: WrittenItem;
  };
  /**
   * "yes" claims that the sheets refuse this move.
   */
  refused?: string;
  /**
   * Steps, each with values and their chances.
   */
  odds?: {
    [k: string]: {
      [k: string]: string;
    };
  };
  /**
   * Steps with their means.
   */
  mean?: {
    [k: string]: string;
  };
}
export interface SheetDeclaration {
  /**
   * In house rules: "fields" or "steps" edits the inherited sheet of this name, and "all" replaces it.
   */
  change?: 'fields' | 'steps' | 'all' | 'remove';
  /**
   * With "change: fields": the fields and steps that are new.
   */
  add?: string | string[];
  /**
   * With "change: fields": the fields and steps to drop.
   */
  remove?: string | string[];
  title?: string;
  /**
   * One line on what it keeps.
   */
  description?: string;
  /**
   * "yes" allows any number of them, each with a name.
   */
  many?: string;
  /**
   * Old names of this sheet, whose values it takes over.
   */
  formerly?: string | string[];
  /**
   * Declared as inputs are. Each has a default.
   */
  fields?: Inputs;
  /**
   * Worked out from the fields, without dice.
   */
  steps?: {
    [k: string]: StepDeclaration;
  };
  /**
   * The fields and steps that are seen at a glance.
   */
  show?: string | string[];
  /**
   * Headings, each with the fields and steps that stand under it.
   */
  groups?: {
    [k: string]: string | string[];
  };
  /**
   * Values to start from. With "many", a name and its values under it.
   */
  sample?: {
    [k: string]: unknown;
  };
}
export interface SectionDeclaration {
  /**
   * "all" replaces the inherited section with the one under the same heading on this page. "text" replaces only its own words, and leaves its subsections.
   */
  change?: 'all' | 'text' | 'remove';
  /**
   * For a new section: the inherited heading that it follows.
   */
  after?: string;
  /**
   * The inherited page, where several have that heading.
   */
  page?: string;
}
