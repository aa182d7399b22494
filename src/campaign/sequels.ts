import { Budget } from '../dice/budget.ts';
import type { Program } from '../evaluate/program.ts';
import { stillFrame } from '../evaluate/run-steps.ts';
import { writeValue } from '../evaluate/types/all.ts';
import type { Played } from './record.ts';

/** A rule that a result leads on to, with what the result gives it. */
export interface Onward {
  rule: string;
  title: string;
  /** Inputs and the names of sheets, as a player would type them. */
  given: Record<string, string>;
}

export function onwardFrom(program: Program, { rule, filling, slots }: Omit<Played, 'dice' | 'trace'>): Onward[] {
  const frame = stillFrame([...slots], new Budget());
  return (rule.sequels ?? []).flatMap(({ rule: id, title, when, inputs, picks }) => {
    if (when && !program.runner(when)(frame)) return [];
    const values = inputs.flatMap(({ name, type, formula }) => {
      const value = program.runner(formula)(frame);
      return value === null ? [] : [[name, writeValue(value, type, program.notation)] as const];
    });
    const names = Object.entries(picks).flatMap(([theirs, ours]) => {
      const name = filling.roles.find(({ role }) => role === ours)?.name;
      return name === undefined ? [] : [[theirs, name] as const];
    });
    return { rule: id, title, given: Object.fromEntries([...names, ...values]) };
  });
}
