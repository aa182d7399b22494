import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { optionally, RuleError } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import { Budget } from '../../dice/budget.ts';
import type { Field } from '../../evaluate/field.ts';
import { fillIn, inputNamed, readInputs, type Given } from '../../evaluate/inputs.ts';
import { oddsOfStep } from '../../evaluate/odds/step-odds.ts';
import { Program } from '../../evaluate/program.ts';
import { asText, writeValue } from '../../evaluate/types/all.ts';
import type { Rule, Step } from '../../model/bundle.generated.ts';
import { slotsNeeded } from '../../model/expression.ts';
import { formatChance, formatRounded } from '../../model/format.ts';
import { ratio } from '../../model/rational.ts';
import { choicesOf, unitOf } from '../../model/stored.ts';
import type { Value } from '../../model/value.ts';
import { plainOf } from '../../parse/located.ts';
import { escaped, grid } from './markup.ts';

/** A twentieth of the limit for one answer, since someone is waiting with a mouse. */
const work = 2_000_000;

/** What a step comes to for the rule's first example, or else its defaults, or else the first value that each input allows. */
export function oddsShown({ complete, examples }: CompiledRuleset, rule: Rule, step: Step): string[] {
  if (step.type.kind === 'result') return [];
  const program = new Program(complete);
  const example = examples.find((one) => one.rule === rule)?.declaration.given;
  const written = Object.entries(example ?? {}).flatMap(([name, value]) =>
    inputNamed(rule, name) ? [[name, plainOf(value)] as const] : [],
  );
  const inputsFor = (given: Given): Value[] => readInputs(program, rule, filled(program, rule, given));
  try {
    const inputs = optionally(() => inputsFor(Object.fromEntries(written))) ?? inputsFor({});
    const { outcomes, total, mean } = oddsOfStep(program, rule, inputs, step, new Budget(work));
    const needed = slotsNeeded(rule.steps, [step.slot]);
    const facts = rule.inputs.flatMap(({ name, type }, at) =>
      needed.has(at) ? `${name} = ${asText(inputs[at] ?? null, type, program)}` : [],
    );
    const shown = outcomes.map(({ value, ways }) => [
      asText(value, step.type, program),
      formatChance(ratio(ways, total)),
    ]);
    const setting = facts.length > 0 ? `With ${listed(facts)}` : 'Always';
    if (shown.length === 1) return [`${escaped(setting)}: **${escaped(shown[0]?.[0] ?? '')}**`];
    return [
      ...(facts.length > 0 ? [`${escaped(setting)}:`] : []),
      ...(mean === undefined ? [] : [`Mean: **${escaped(formatRounded(mean, unitOf(step.type), program.notation))}**`]),
      grid([step.label, 'Chance'], shown),
    ];
  } catch (caught) {
    if (!(caught instanceof RuleError)) throw caught;
    const isLarge = caught.problems[0]?.code === 'too-much-work';
    return [isLarge ? 'Its odds are too much work to show here.' : escaped(`No odds here: ${caught.message}`)];
  }
}

/** One input at a time, since the limits of each can read those above it. */
function filled(program: Program, rule: Rule, given: Given): Given {
  const field = fillIn(program, rule, given).fields.find(({ problem }) => problem);
  if (!field || field.input.name in given) return given;
  return filled(program, rule, { ...given, [field.input.name]: firstAllowed(field, program) });
}

function firstAllowed({ input: { type }, min, max }: Field, { notation }: Program): string {
  if (type.kind === 'number') return writeValue(min ?? max ?? 0, type, notation);
  return type.kind === 'boolean' ? 'no' : (choicesOf(type)?.[0] ?? 'none');
}
