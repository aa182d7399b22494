// The evaluator alone, for programs that use compiled rules. It imports no parser and runs in any JavaScript host.
import { fail } from './diagnostics/rule-error.ts';
import { Budget } from './dice/budget.ts';
import { fixedDice, randomDice, seededDice } from './dice/source.ts';
import { compareOptions } from './evaluate/decision.ts';
import { readInputs, type Given } from './evaluate/inputs.ts';
import { oddsOfStep } from './evaluate/odds/step-odds.ts';
import { play } from './evaluate/play.ts';
import { Program, stepNamed } from './evaluate/program.ts';
import { readValue } from './evaluate/read-value.ts';
import type { StepTrace } from './evaluate/trace.ts';
import { choicesAnswer, oddsAnswer, resultAnswer, type Choices, type Odds, type Result } from './explain/answers.ts';
import type { Ruleset, StoredValue } from './model/bundle.generated.ts';
import { migrated } from './model/migrate.ts';
import type { JsonValue } from './model/stored.ts';
import type { Value } from './model/value.ts';

export type { Finding, Place } from './diagnostics/finding.ts';
export { RuleError, type Problem } from './diagnostics/rule-error.ts';
export type { Detail, Explanation } from './explain/explain.ts';
export type { Choices, JsonValue, Odds, Result, Ruleset };

/** The shape of a ruleset's generated types. */
export interface Signatures {
  rules: object;
  tables: object;
}

interface Untyped {
  rules: Record<string, { inputs: Given; outputs: Record<string, JsonValue> }>;
  tables: Record<string, { keys: JsonValue[]; row: Record<string, StoredValue> }>;
}

/** A compiled ruleset that carries its own types. `signatures` exists for the type checker alone. */
export type TypedRuleset<Types extends Signatures> = Ruleset & { readonly signatures?: Types };

type Part<Group, Name extends keyof Group, Key extends string> =
  Group[Name] extends Record<Key, infer Found> ? Found : never;

export interface RollOptions {
  /** Repeats a roll: a whole number from 0 to 4294967295. */
  seed?: number;
  /** Faces rolled by hand, one for each die, in order. */
  dice?: readonly number[];
}

export interface OddsOptions {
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

  /** Every option of the rule's decision, with the best marked. */
  best<Id extends keyof Types['rules']>(
    rule: Id,
    inputs: Partial<Part<Types['rules'], Id, 'inputs'>>,
    options?: OddsOptions,
  ): Choices;

  /** The rows that the keys pick: exactly one, unless the table has `match: all`. */
  lookup<Name extends keyof Types['tables']>(
    table: Name,
    keys: Part<Types['tables'], Name, 'keys'>,
  ): Part<Types['tables'], Name, 'row'>[];
}

type OrNull<Value> = Value extends undefined ? null : Value;

export function load<Types extends Signatures = Untyped>(ruleset: TypedRuleset<Types>): Rules<Types> {
  const program = new Program(migrated(ruleset));
  return {
    evaluate(id: string, given: Given, { seed, dice }: RollOptions = {}): Result {
      const rule = program.rule(id);
      const trace: StepTrace[] = [];
      const byHand = dice && fixedDice(dice);
      const source = byHand?.source ?? (seed === undefined ? randomDice : seededDice(seed));
      play(program, rule, readInputs(program, rule, given), source, trace);
      byHand?.finish();
      return resultAnswer(trace, program);
    },
    odds(id: string, given: Given, name: string, { work }: OddsOptions = {}): Odds {
      const rule = program.rule(id);
      const step = stepNamed(rule, name);
      return oddsAnswer(
        oddsOfStep(program, rule, readInputs(program, rule, given), step, new Budget(work)),
        step,
        program,
      );
    },
    best(id: string, given: Given, { work }: OddsOptions = {}): Choices {
      return choicesAnswer(compareOptions(program, program.rule(id), given, new Budget(work)), program);
    },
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
  } as Rules<Types>;
}
