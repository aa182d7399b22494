// The evaluator alone, for programs that use compiled rules. It imports no parser and runs in any JavaScript host.
import { editSheets } from './campaign/edit.ts';
import { fillWhole } from './campaign/fill.ts';
import { withMove } from './campaign/moves.ts';
import { moveOf, playRule, type Played } from './campaign/record.ts';
import { sheetsAnswer } from './campaign/sheets-answer.ts';
import { sheetCalled } from './campaign/sheets.ts';
import { applyMove, stateOf, type State } from './campaign/state.ts';
import { fail } from './diagnostics/rule-error.ts';
import { Budget } from './dice/budget.ts';
import { fixedDice, randomDice, seededDice } from './dice/source.ts';
import { fieldOf, oddsAcross, valuesOf } from './evaluate/across.ts';
import { compareOptions } from './evaluate/decision.ts';
import { inputCalled, readInputs, type Given } from './evaluate/inputs.ts';
import { oddsOfStep } from './evaluate/odds/step-odds.ts';
import { Program, stepNamed } from './evaluate/program.ts';
import { readValue } from './evaluate/types/all.ts';
import { acrossAnswer, choicesAnswer, oddsAnswer, resultAnswer } from './explain/answers.ts';
import type { Choices, Odds, OddsAcross, Result } from './explain/answers.ts';
import type { Rule, Ruleset, StoredValue } from './model/bundle.generated.ts';
import type { Campaign, Move } from './model/campaign.generated.ts';
import { migrated } from './model/migrate.ts';
import type { JsonValue } from './model/stored.ts';
import type { Value } from './model/value.ts';

export { readCampaign, writeCampaign } from './campaign/campaign-file.ts';
export { newCampaign, withMove } from './campaign/moves.ts';
export { applyMove, stateOf, type State } from './campaign/state.ts';
export { redo, undo } from './campaign/undo.ts';
export type { Finding, Place } from './diagnostics/finding.ts';
export { RuleError, type Problem } from './diagnostics/rule-error.ts';
export type { Detail, Explanation } from './explain/explain.ts';
export type { Campaign, Choices, JsonValue, Move, Odds, OddsAcross, Result, Ruleset };

/** The shape of a ruleset's generated types. */
export interface Signatures {
  rules: object;
  tables: object;
  /** Missing for a ruleset that has none. */
  sheets?: object;
}

interface Untyped {
  rules: Record<string, { inputs: Given; outputs: Record<string, JsonValue> }>;
  tables: Record<string, { keys: JsonValue[]; row: Record<string, StoredValue> }>;
  sheets: Record<string, { fields: Given; filled: Record<string, JsonValue> }>;
}

/** A compiled ruleset that carries its own types. `signatures` exists for the type checker alone. */
export type TypedRuleset<Types extends Signatures> = Ruleset & { readonly signatures?: Types };

type Part<Group, Name extends keyof Group, Key extends string> =
  Group[Name] extends Record<Key, infer Found> ? Found : never;

/** Each sheet's fields and steps. For one of which there are many, those by name. */
export type Sheets<Types extends Signatures = Untyped> = {
  [Name in keyof Types['sheets']]: Part<Types['sheets'], Name, 'filled'>;
};

export interface CampaignOption {
  /** Fills the inputs that are not given from its sheets. */
  campaign?: Campaign;
}

export interface RollOptions extends CampaignOption {
  /** Repeats a roll: a whole number from 0 to 4294967295. */
  seed?: number;
  /** Faces rolled by hand, one for each die, in order. */
  dice?: readonly number[];
}

export interface OddsOptions extends CampaignOption {
  /** How much work to allow before refusing. The default, 40 million, is a second or two. */
  work?: number;
}

/** Every method is pure, dice aside, and throws a RuleError where it cannot give the right answer. */
export interface Rules<Types extends Signatures = Untyped> {
  /** One result, with its explanation. */
  evaluate<Id extends keyof Types['rules']>(
    rule: Id,
    inputs: Part<Types['rules'], Id, 'inputs'>,
    options?: RollOptions,
  ): Result<Part<Types['rules'], Id, 'outputs'>>;

  /** The exact distribution of one step. */
  odds<Id extends keyof Types['rules'], Of extends keyof Part<Types['rules'], Id, 'outputs'>>(
    rule: Id,
    inputs: Part<Types['rules'], Id, 'inputs'>,
    step: Of,
    options?: OddsOptions,
  ): Odds<OrNull<Part<Types['rules'], Id, 'outputs'>[Of]>>;

  /** The distribution of one step at each value of one input: those in `values`, or else all that it allows. */
  across<Id extends keyof Types['rules'], Of extends keyof Part<Types['rules'], Id, 'outputs'>>(
    rule: Id,
    inputs: Partial<Part<Types['rules'], Id, 'inputs'>>,
    step: Of,
    options: OddsOptions & { input: keyof Part<Types['rules'], Id, 'inputs'>; values?: readonly JsonValue[] },
  ): OddsAcross<OrNull<Part<Types['rules'], Id, 'outputs'>[Of]>>;

  /** Every option of the rule's decision, with the best marked. */
  best<Id extends keyof Types['rules']>(
    rule: Id,
    inputs: Partial<Part<Types['rules'], Id, 'inputs'>>,
    options?: OddsOptions,
  ): Choices;

  /** One result, and the campaign with its move added. The campaign that was given stays as it is. */
  record<Id extends keyof Types['rules']>(
    campaign: Campaign,
    rule: Id,
    inputs: Part<Types['rules'], Id, 'inputs'>,
    options?: Omit<RollOptions, 'campaign'>,
  ): Result<Part<Types['rules'], Id, 'outputs'>> & { campaign: Campaign; move: Move; sheets: Sheets<Types> };

  /** The campaign with some fields of a sheet set by hand. `name` picks or starts one of several. */
  edit<Name extends keyof Types['sheets']>(
    campaign: Campaign,
    sheet: Name,
    fields: Part<Types['sheets'], Name, 'fields'>,
    name?: string,
  ): Campaign;

  /** A campaign's sheets as they stand. */
  sheets(campaign: Campaign): Sheets<Types>;

  /** The rows that the keys pick: exactly one, unless the table has `match: all`. */
  lookup<Name extends keyof Types['tables']>(
    table: Name,
    keys: Part<Types['tables'], Name, 'keys'>,
  ): Part<Types['tables'], Name, 'row'>[];
}

type OrNull<Value> = Value extends undefined ? null : Value;

export function load<Types extends Signatures = Untyped>(ruleset: TypedRuleset<Types>): Rules<Types> {
  const program = new Program(migrated(ruleset));
  // Recording move after move would otherwise add up the whole log each time.
  const states = new WeakMap<Campaign['moves'], State>();
  function standingOf({ moves }: Campaign): { program: Program; state: State } {
    const held = states.get(moves);
    const state = held?.moves === moves.length ? held : stateOf({ moves });
    states.set(moves, state);
    return { program, state };
  }
  function after(before: Campaign, move: Move): Campaign {
    const campaign = withMove(before, move);
    states.set(campaign.moves, applyMove(standingOf(before).state, move));
    return campaign;
  }
  const filled = (rule: Rule, given: Given, campaign: Campaign | undefined): Played['filling'] =>
    campaign ? fillWhole(standingOf(campaign), rule, given) : { given, roles: [] };
  function roll(id: string, given: Given, { seed, dice, campaign }: RollOptions = {}): Played {
    const rule = program.rule(id);
    const byHand = dice && fixedDice(dice);
    const source = byHand?.source ?? (seed === undefined ? randomDice : seededDice(seed));
    const played = playRule({ program }, rule, filled(rule, given, campaign), source);
    byHand?.finish();
    return played;
  }

  const rules: Rules = {
    evaluate: (id: string, given: Given, options?: RollOptions): Result =>
      resultAnswer(roll(id, given, options).trace, program),
    odds(id: string, given: Given, name: string, { work, campaign }: OddsOptions = {}): Odds {
      const rule = program.rule(id);
      const step = stepNamed(rule, name);
      const inputs = readInputs(program, rule, filled(rule, given, campaign).given);
      return oddsAnswer(oddsOfStep(program, rule, inputs, step, new Budget(work)), step, program);
    },
    across(id: string, given: Given, name: string, options: Parameters<Rules['across']>[3]): OddsAcross {
      const rule = program.rule(id);
      const input = inputCalled(rule, options.input);
      const varied = { program, rule, input, given: filled(rule, given, options.campaign).given };
      const values =
        options.values?.map((value) => readValue(value, input, program.notation)) ?? valuesOf(fieldOf(varied));
      return acrossAnswer(oddsAcross(varied, values, stepNamed(rule, name), new Budget(options.work)), program);
    },
    best(id: string, given: Given, { work, campaign }: OddsOptions = {}): Choices {
      const rule = program.rule(id);
      return choicesAnswer(
        compareOptions(program, rule, filled(rule, given, campaign).given, new Budget(work)),
        program,
      );
    },
    record(before: Campaign, id: string, given: Given, options?: RollOptions): ReturnType<Rules['record']> {
      const played = roll(id, given, { ...options, campaign: before });
      const move = moveOf(standingOf(before), played);
      const campaign = after(before, move);
      return { ...resultAnswer(played.trace, program), campaign, move, sheets: sheetsAnswer(standingOf(campaign)) };
    },
    edit(campaign: Campaign, id: string, values: Given, name?: string): Campaign {
      const move = editSheets(standingOf(campaign), [{ sheet: sheetCalled(program, id), name, values }]);
      return move ? after(campaign, move) : campaign;
    },
    sheets: (campaign: Campaign): Sheets => sheetsAnswer(standingOf(campaign)),
    lookup(name: string, given: readonly unknown[]): Readonly<Record<string, StoredValue>>[] {
      const index = program.table(name);
      const { title, keys } = index.table;
      if (given.length !== keys.length) {
        fail('bad-input', `"${title}" is looked up by ${keys.map((key) => key.title).join(', ')}.`);
      }
      const values: Value[] = [];
      for (const { column, type } of keys) {
        values.push(readValue(given[values.length], { name: column, type }, program.notation));
      }
      const found = index.find(values);
      return typeof found === 'number'
        ? [{ ...index.row(found).cells }]
        : found.map((row) => ({ ...index.row(row).cells }));
    },
  };
  return rules as unknown as Rules<Types>;
}
