import { Budget } from '../dice/budget.ts';
import { randomDice, seededDice } from '../dice/source.ts';
import { asJson } from '../evaluate/types/all.ts';
import type { JsonValue } from '../model/stored.ts';
import { compileStandalone } from './standalone.ts';

/** Reads a formula such as "4d6kh3" once, and gives a function that rolls it. A seed repeats the whole series. */
export function roller(formula: string, { seed }: { seed?: number } = {}): () => JsonValue {
  const { program, step } = compileStandalone(formula);
  const run = program.runner(step.formula);
  const dice = seed === undefined ? randomDice : seededDice(seed);
  return () => asJson(run({ slots: [], dice, budget: new Budget(), events: undefined }), step.type, program);
}
