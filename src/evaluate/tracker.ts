import { known } from '../diagnostics/rule-error.ts';
import type { Rule, Tracked } from '../model/bundle.generated.ts';
import { formatValue } from '../model/format.ts';
import { fold } from '../model/names.ts';
import { unitOf } from '../model/stored.ts';
import type { Value } from '../model/value.ts';
import { fillIn, type Given } from './inputs.ts';
import { stepNamed, type Program } from './program.ts';
import { writeValue } from './types/all.ts';

/** One value that a tracker carries, as text that its input accepts. `per` is what it is kept for, such as a place. */
export interface Kept {
  input: string;
  per?: string;
  value: string;
}

/** All that a tracker carries. It is plain data and never changed, so undo is a list of earlier ones. */
export type Memory = readonly Kept[];

/** The tracked inputs as the memory has them. Those it does not hold are left to their defaults. */
export function recall(program: Program, rule: Rule, memory: Memory, given: Given): Record<string, string> {
  const inputs = fillIn(program, rule, given).fields.map((field) => field.value ?? null);
  const entries = (rule.track ?? []).flatMap((tracked) => {
    const per = keptFor(tracked, program, rule, inputs);
    return memory.filter((kept) => isFor(kept, tracked.input, per)).map((kept) => [kept.input, kept.value] as const);
  });
  return Object.fromEntries(entries);
}

/** The memory after one use of the rule, given its inputs and the values of its steps. */
export function carryForward(
  program: Program,
  rule: Rule,
  memory: Memory,
  inputs: readonly Value[],
  results: readonly Value[],
): Memory {
  const resultOf = (name: string): Value => known(results[rule.steps.indexOf(stepNamed(rule, name))]);
  return (rule.track ?? []).reduce((kept, tracked): Memory => {
    const { input, next, reset } = tracked;
    if (reset !== undefined && resultOf(reset) === true) return kept.filter((entry) => entry.input !== input);
    const per = keptFor(tracked, program, rule, inputs);
    const value = writeValue(resultOf(next), stepNamed(rule, next).type, program.notation);
    return [...kept.filter((entry) => !isFor(entry, input, per)), { input, per, value }];
  }, memory);
}

function keptFor({ per }: Tracked, program: Program, rule: Rule, inputs: readonly Value[]): string | undefined {
  const slot = rule.inputs.findIndex((input) => input.name === per);
  const input = rule.inputs[slot];
  return input && formatValue(inputs[slot] ?? null, unitOf(input.type), program.notation);
}

function isFor(kept: Kept, input: string, per: string | undefined): boolean {
  return kept.input === input && fold(kept.per ?? '') === fold(per ?? '');
}
