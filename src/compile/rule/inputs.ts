import { fail } from '../../diagnostics/rule-error.ts';
import type { Input } from '../../model/bundle.generated.ts';
import type { Inputs } from '../../parse/frontmatter.generated.ts';
import { isUnreadable, type Located } from '../../parse/located.ts';
import { attemptEach, giveUp, type Attempt } from '../attempt.ts';
import { entriesOf, placeOf } from '../declared-names.ts';
import { typeOfInput } from '../formula/types.ts';
import { compileFilledInput } from '../sheet/filled-input.ts';
import type { Roles } from '../sheet/roles.ts';
import type { Block } from './block.ts';
import { compileInput } from './input.ts';
import type { Steps } from './steps.ts';

/** The inputs of a rule, or the fields of a sheet. */
export function compileInputs(
  inputs: Located<Inputs> | undefined,
  block: Block,
  roles: Roles,
  each: Attempt = attemptEach,
): Input[] {
  const entries = entriesOf(inputs);
  block.announce(entries.map(([name]) => name));
  return each(entries, ([name, declared]) => {
    return block.define(name, placeOf(declared), () => {
      if (isUnreadable(declared)) giveUp();
      const { field } = declared;
      const input = field
        ? compileFilledInput(name, { ...declared, field }, block.scope, roles)
        : compileInput(name, declared, block.scope);
      return { compiled: input, type: typeOfInput(input), input: true };
    }).compiled;
  });
}

export function checkDistinct(
  inputs: Located<Inputs> | undefined,
  steps: Steps | undefined,
  noun: 'an input' | 'a field',
): void {
  attemptEach(entriesOf(steps), ([name, step]) => {
    const input = inputs?.[name];
    if (!input) return;
    fail('defined-twice', `"${name}" is both ${noun} and a step.`, {
      place: placeOf(step),
      related: [{ place: placeOf(input), label: noun.replace(/^an?/, 'The') }],
      hint: `Call the step something else, such as new_${name}.`,
    });
  });
}
