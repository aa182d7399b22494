import { RuleError } from '../diagnostics/rule-error.ts';
import type { SourceText } from '../diagnostics/source-text.ts';
import { Budget } from '../dice/budget.ts';
import { oddsOfStep } from '../evaluate/odds/step-odds.ts';
import { Program } from '../evaluate/program.ts';
import type { Rule, Ruleset, Step } from '../model/bundle.generated.ts';
import { bundleFormat } from '../model/migrate.ts';
import { notationFor } from '../model/quantity.ts';
import { translated } from '../parse/formula/other-rollers.ts';
import { optionally } from './attempt.ts';
import { ChoiceIndex } from './formula/choice-index.ts';
import { compileFormula } from './formula/formula.ts';
import { readingsOf } from './formula/readings.ts';
import { storedType } from './formula/types.ts';

export interface Standalone {
  program: Program;
  rule: Rule;
  step: Step;
  /** How it was read, where people write the same for something else. Show these beside any answer. */
  readings: string[];
}

const noDeclarations = { declarations: new Map<string, never>(), use: () => undefined, all: () => [], soFar: () => [] };

/** A formula that belongs to no ruleset, such as "4d6kh3", as a rule of one step. */
export function compileStandalone(text: string): Standalone {
  const source: SourceText = { text, place: { file: 'formula', line: 1, column: 1 } };
  const names = {
    notation: notationFor(),
    values: noDeclarations,
    tables: noDeclarations,
    rules: noDeclarations,
    sheets: noDeclarations,
    unreadable: new Set<string>(),
    choices: new ChoiceIndex(),
  };
  // Roll20's brackets would pass for a list inside a list.
  if (/^\s*\[\[[^[\],]+\]\]\s*$/.test(text)) {
    throw translated(
      new RuleError({
        code: 'bad-formula',
        message: "Double square brackets are another roller's.",
        place: source.place,
      }),
      source,
    );
  }
  const { formula, type } = compileFormula(source, { names, page: { published: true, tables: [] }, locals: new Map() });
  const step: Step = { name: 'result', label: text, slot: 0, type: storedType(type), formula };
  const rule: Rule = { id: 'formula', title: text, place: source.place, inputs: [], steps: [step], show: [step.name] };
  const ruleset: Ruleset = {
    format: bundleFormat,
    id: 'formula',
    title: text,
    language: 'en',
    units: [],
    values: [],
    tables: [],
    rules: [rule],
    rulings: [],
  };
  return {
    program: new Program(ruleset),
    rule,
    step,
    readings: readingsOf(formula).map(({ message, hint }) => `${message} ${hint}`),
  };
}

export interface DiceOdds {
  /** Rising. */
  outcomes: { value: number; ways: bigint }[];
  total: bigint;
}

/** The odds of the dice that a table is rolled with. Nothing unless they give finitely many whole numbers. */
export function diceOdds(text: string): DiceOdds | undefined {
  return optionally(() => {
    const { program, rule, step } = compileStandalone(text);
    const { outcomes, total, leftOut } = oddsOfStep(program, rule, [], step, new Budget(2_000_000));
    const whole = outcomes.flatMap(({ value, ways }) => (typeof value === 'number' ? [{ value, ways }] : []));
    return leftOut === 0 && whole.length === outcomes.length ? { outcomes: whole, total } : undefined;
  });
}

/** All that such dice can roll, rising. */
export function diceOutcomes(text: string): number[] | undefined {
  return diceOdds(text)?.outcomes.map(({ value }) => value);
}
