import { advise } from '../diagnostics/advice.ts';
import { fail, RuleError, type Problem } from '../diagnostics/rule-error.ts';
import { Budget } from '../dice/budget.ts';
import type { CallNode, Input, Rule } from '../model/bundle.generated.ts';
import { fold } from '../model/names.ts';
import type { Value } from '../model/value.ts';
import { fieldsOf, type Field } from './field.ts';
import { typedIn, workedOut } from './input-source.ts';
import type { Program } from './program.ts';

/** Inputs by name, as text or as JSON values. */
export type Given = Readonly<Record<string, unknown>>;

/** Every field of a rule's form, and everything that is wrong with what was given. Never throws a RuleError. */
export function fillIn(program: Program, rule: Rule, given: Given): { fields: Field[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const values = new Map<Input, unknown>();
  for (const name of Object.keys(given)) {
    const input = inputNamed(rule, name);
    if (!input) problems.push(unknownInput(rule, name));
    else if (values.has(input)) problems.push(givenTwice(input));
    else if (given[name] !== undefined) values.set(input, given[name]);
  }
  const source = typedIn((input) => values.get(input), program.notation);
  const fields = fieldsOf(program, rule, new Budget(), source);
  for (const { problem } of fields) if (problem) problems.push(problem);
  return { fields, problems };
}

function unknownInput({ title, inputs, place }: Rule, name: string): Problem {
  const names = inputs.map((input) => input.name);
  const advice = advise(name, names, { orElse: 'It takes no inputs.' });
  return { code: 'unknown-input', message: `"${title}" has no input called "${name}".`, ...advice, place, input: name };
}

function givenTwice({ name, place }: Input): Problem {
  return { code: 'bad-input', message: `"${name}" is given twice.`, place, input: name };
}

/** Finds an input by its name or by one that it had before. */
export function inputNamed({ inputs }: Pick<Rule, 'inputs'>, name: string): Input | undefined {
  return (
    inputs.find((input) => input.name === name) ??
    inputs.find((input) => [input.name, ...(input.formerly ?? [])].some((known) => fold(known) === fold(name)))
  );
}

/** As `inputNamed`, where there has to be one. */
export function inputCalled(rule: Rule, name: string): Input {
  const input = inputNamed(rule, name);
  if (!input) throw new RuleError(unknownInput(rule, name));
  return input;
}

/** The values of a rule's inputs, in order. Throws all their problems at once. */
export function readInputs(program: Program, rule: Rule, given: Given): Value[] {
  const { fields, problems } = fillIn(program, rule, given);
  if (problems.length > 0) throw new RuleError(...problems);
  return fields.map((field) => field.value ?? null);
}

/** The inputs of a rule that another calls. They are held to the same ranges as a player's. */
export function inputsOfCall(program: Program, call: CallNode, args: readonly Value[], budget: Budget): Value[] {
  const rule = program.rule(call.rule);
  budget.spend(10 + 10 * rule.inputs.length);
  const source = workedOut(({ name }) => args[call.inputs.indexOf(name)], program.notation);
  const fields = fieldsOf(program, rule, budget, source);
  return fields.map(({ input, value, problem }) => {
    if (!problem) return value ?? null;
    return fail(problem.code, `In this call of "${rule.title}", ${problem.message}`, {
      hint: problem.hint,
      related: [{ place: input.place, label: 'The input' }],
    });
  });
}
