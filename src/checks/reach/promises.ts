// What a rule promises beyond running to its end: defaults and tracked values that its form takes.
import { known, type Problem } from '../../diagnostics/rule-error.ts';
import { placeWithin } from '../../diagnostics/source-text.ts';
import { stepNamed, type Program } from '../../evaluate/program.ts';
import type { Input, Rule, Tracked } from '../../model/bundle.generated.ts';
import { never } from '../proof/statements.ts';
import { follow } from './follow.ts';
import { fieldsFor, type Inputs } from './form.ts';
import { isRefused, limitsOf, type Limits } from './inputs.ts';
import { statementOf, either } from './possible.ts';
import type { Run, Scope } from './scope.ts';

/** Why the form would refuse an input, once it holds these values. Inputs without one take their defaults. */
function refusal(input: Input, values: Inputs, rule: Rule, program: Program): Problem | undefined {
  const { problem } = known(fieldsFor(values, rule, program)[rule.inputs.indexOf(input)]);
  return problem?.place === input.place && problem.code !== 'missing-input' ? problem : undefined;
}

/** A calculator must offer a default that it accepts, whatever was chosen above it. */
export function checkDefault(limits: Limits, rule: Rule, scope: Scope): void {
  const { input } = limits;
  if (!input.default) return;
  const position = rule.inputs.indexOf(input);
  const value = follow(input.default, scope);
  scope.report({
    statement: value.kind === 'number' || input.each ? isRefused(value, limits, scope.algebra) : never,
    place: placeWithin(input.default, input.default.root.span),
    promise: `"${input.name}" always allows its default`,
    faultIn({ frame: { slots } }) {
      const problem =
        slots.length >= position ? refusal(input, slots.slice(0, position), rule, scope.program) : undefined;
      return (
        problem && {
          code: 'bad-default',
          message: `The default is not allowed: ${problem.message}`,
          hint: problem.hint,
        }
      );
    },
  });
}

/** What a tracker carries forward must be an input that it takes the next time, with the other inputs left as they are. */
export function checkTracked(rule: Rule, scope: Scope): void {
  const { algebra, program } = scope;
  const slotOf = (name: string): number => stepNamed(rule, name).slot;
  const trackOf = ({ name }: Input): Tracked | undefined => rule.track?.find(({ input }) => input === name);
  const carried = ({ frame: { slots } }: Run): Inputs =>
    rule.inputs.map((input, position) => {
      const { next, reset } = trackOf(input) ?? {};
      if (next === undefined) return slots[position];
      return reset !== undefined && slots[slotOf(reset)] === true ? undefined : slots[slotOf(next)];
    });

  const later: Scope = { ...scope, slots: scope.slots.slice(0, rule.inputs.length), report: () => undefined };
  rule.inputs.forEach((input, position) => {
    const { next, reset } = trackOf(input) ?? {};
    if (next === undefined) return;
    const step = stepNamed(rule, next);
    const value = known(scope.slots[step.slot]);
    const isReset = reset === undefined ? never : statementOf(scope.slots[slotOf(reset)]);
    scope.report({
      statement: algebra.all([isRefused(value, limitsOf(input, later), algebra), algebra.not(isReset)]),
      place: placeWithin(step.formula, step.formula.root.span),
      promise: `"${next}" can always be carried forward as "${input.name}"`,
      faultIn(run) {
        const problem = run.problem ? undefined : refusal(input, carried(run), rule, program);
        if (!problem) return undefined;
        return {
          code: value.kind === 'number' ? 'out-of-range' : 'missing-choice',
          message: `"${next}" cannot be carried forward: ${problem.message}`,
          hint:
            value.kind === 'number'
              ? 'Keep it in with clamp, or widen the range of the input.'
              : 'Add the choice to the input.',
          related: [{ place: input.place, label: 'The input' }],
        };
      },
    });
    const fresh = input.default && isReset !== never ? follow(input.default, later) : value;
    later.slots[position] = either(isReset, fresh, value, algebra);
  });
}
