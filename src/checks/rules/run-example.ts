import { attemptAll, attemptEach } from '../../compile/attempt.ts';
import { entriesOf, isYes, placeOf, placeOfText } from '../../compile/declared-names.ts';
import type { Example } from '../../compile/rulebook.ts';
import type { Finding, Place } from '../../diagnostics/finding.ts';
import { fail, findingsOf, known, RuleError } from '../../diagnostics/rule-error.ts';
import type { Budget } from '../../dice/budget.ts';
import { DieNeeded, fixedDice, readFaces, type DiceSource } from '../../dice/source.ts';
import { sumOf } from '../../dice/weights.ts';
import { readInputs } from '../../evaluate/inputs.ts';
import { oddsOfStep } from '../../evaluate/odds/step-odds.ts';
import { play } from '../../evaluate/play.ts';
import { stepNamed, type Program } from '../../evaluate/program.ts';
import type { StepTrace } from '../../evaluate/trace.ts';
import { asText } from '../../evaluate/types/all.ts';
import type { Rule, Step } from '../../model/bundle.generated.ts';
import { formatChance } from '../../model/format.ts';
import { readQuantity } from '../../model/quantity.ts';
import { compare, fractionText, ratio } from '../../model/rational.ts';
import type { Value } from '../../model/value.ts';
import type { WrittenItem } from '../../parse/frontmatter.generated.ts';
import {
  isScalar,
  itemsOf,
  keyPlace,
  plainOf,
  textOf,
  type Located,
  type Plain,
  type Scalar,
} from '../../parse/located.ts';
import { afterMove, campaignFor, isOfSheet, type ExampleCampaign } from './example-campaign.ts';
import { valueMatcher } from './value-matcher.ts';

type Written = Located<WrittenItem>;

type Faces = Located<string | string[]>;

/** An example whose inputs have been read. */
interface Trial {
  program: Program;
  rule: Rule;
  inputs: Value[];
  budget: Budget;
}

/** What is untrue in one example. */
export function runExample(example: Example, program: Program, budget: Budget): Finding[] {
  const { rule, declaration } = example;
  const { given, dice, expect, odds, mean, refused } = declaration;
  const place = placeOf(declaration);
  try {
    if (!expect && !odds && !mean && !refused) {
      fail('bad-example', 'This example claims nothing.', { hint: 'Add "expect", "odds" or "mean".' });
    }
    if (dice && !expect && !refused) {
      fail('bad-example', 'These dice are never used.', { place: placeOf(dice), hint: 'Add "expect".' });
    }
    const { ofSheets = [], ofSteps = [] } = Object.groupBy(entriesOf(expect), ([name]) =>
      isOfSheet(name) ? 'ofSheets' : 'ofSteps',
    );
    const claimsMove = refused !== undefined || ofSheets.length > 0;
    const { inputs, campaign } = settingOf(given, place, rule, program, claimsMove);
    const trial = { program, rule, budget, inputs };
    attemptAll(
      () => checkValues(ofSteps, dice, trial),
      () => {
        if (campaign && claimsMove) checkMove(ofSheets, declaration, campaign, trial);
      },
      () =>
        attemptEach(entriesOf(odds), ([name, chances]) =>
          checkChances(stepAt(name, placeOf(chances), rule), entriesOf(chances), trial),
        ),
      () =>
        attemptEach(entriesOf(mean), ([name, stated]) => checkMean(stepAt(name, placeOf(stated), rule), stated, trial)),
    );
    return [];
  } catch (caught) {
    return findingsOf(caught, place).map((finding) =>
      /example|input|die|dice|unknown-step/.test(finding.code)
        ? finding
        : { ...finding, related: [...(finding.related ?? []), { place, label: 'In this example' }] },
    );
  }
}

/** Runs a job whose errors are the example's own, and so belong at a place in it, which may depend on the input at fault. */
function blaming<Made>(place: Place | ((input?: string) => Place), job: () => Made): Made {
  try {
    return job();
  } catch (caught) {
    for (const problem of caught instanceof RuleError ? caught.problems : []) {
      problem.place = typeof place === 'function' ? place(problem.input) : place;
    }
    throw caught;
  }
}

function placeOfWritten(written: Written): Place {
  return isScalar(written) ? placeOfText(written) : placeOf(written);
}

/** An example runs in a campaign if it speaks of sheets at all. */
function settingOf(
  given: Example['declaration']['given'],
  place: Place,
  rule: Rule,
  program: Program,
  claimsMove: boolean,
): { inputs: Value[]; campaign?: ExampleCampaign } {
  const entries = new Map(entriesOf(given));
  const placeFor = (input = ''): Place => placeOf(entries.get(input) ?? given ?? { [keyPlace]: place });
  const plain = Object.fromEntries([...entries].map(([name, written]) => [name, plainOf(written)]));
  return blaming(placeFor, () => {
    const campaign = claimsMove || entries.keys().some(isOfSheet) ? campaignFor(program, rule, plain) : undefined;
    return { inputs: readInputs(program, rule, campaign?.filling.given ?? plain), campaign };
  });
}

function checkMove(
  expected: [string, Written][],
  { dice, refused, ...declaration }: Example['declaration'],
  campaign: ExampleCampaign,
  { program, rule }: Trial,
): void {
  const place = placeOf(refused ?? declaration);
  const hint = 'Mend whichever is wrong, the example or the rule.';
  const faces = itemsOf(dice)
    .map(({ text }) => text)
    .join(',');
  const { source } = fixedDice(blaming(place, () => readFaces(faces)));
  const after = afterMove(campaign, rule, (...die) => blaming(placeOf(dice ?? declaration), () => source(...die)));
  if ('refusal' in after) {
    if (isYes(refused)) return;
    fail('stale-example', `The move of this example is refused. ${after.refusal}`, { place, hint });
  }
  if (isYes(refused)) {
    fail('stale-example', 'This example expects its move to be refused, but it is not.', { place, hint });
  }
  attemptEach(expected, ([name, written]) => {
    const at = placeOfWritten(written);
    const { type, value = null } = blaming(placeOf(written), () => after.partCalled(name));
    if (matcher(plainOf(written), at, { name, type }, program)(value)) return;
    const message = `This example expects "${name}" to be ${textOf(plainOf(written))}, but the move leaves it at ${asText(value, type, program)}.`;
    fail('stale-example', message, { place: at, hint });
  });
}

function stepAt(name: string, place: Place, rule: Rule): Step {
  return blaming(place, () => stepNamed(rule, name));
}

/** A test for the value that an example names. */
function matcher(
  written: Plain,
  place: Place,
  step: Pick<Step, 'name' | 'type'>,
  program: Program,
): (value: Value) => boolean {
  if (typeof written === 'string' && /^(-|—|no value)$/i.test(written)) return (value) => value === null;
  const matches = blaming(place, () => valueMatcher(written, step, program));
  return (value) => value !== null && matches(value);
}

function stale(
  step: Step,
  place: Place,
  message: string,
  hint = 'Mend whichever is wrong, the example or the rule.',
): never {
  return fail('stale-example', message, {
    place,
    hint,
    related: [{ place: step.formula.place, label: `"${step.name}" is worked out here` }],
  });
}

function checkValues(expected: [string, Written][], dice: Faces | undefined, trial: Trial): void {
  const { program, rule, inputs, budget } = trial;
  const claims = attemptEach(expected, ([name, written]) => ({ step: stepAt(name, placeOf(written), rule), written }));
  const asked = claims.map(({ step }) => step);
  const rolled = dice && rolledValues(asked, dice, trial);
  attemptEach(claims, ({ step, written }) => {
    const place = placeOfWritten(written);
    const matches = matcher(plainOf(written), place, step, program);
    const values = rolled
      ? [known(rolled[rule.steps.indexOf(step)])]
      : oddsOfStep(program, rule, inputs, step, budget).outcomes.map(({ value }) => value);
    if (values.every(matches)) return;
    const said = `This example expects "${step.name}" to be ${textOf(plainOf(written))}`;
    if (values.length > 1) {
      const hint = 'Give the faces under "dice", or a chance under "odds".';
      stale(step, place, `${said}, but that depends on the dice.`, hint);
    }
    stale(step, place, `${said}, but the rule gives ${asText(known(values[0]), step.type, program)}.`);
  });
}

/** The dice need last only as far as the steps that are asked about. */
function rolledValues(
  asked: readonly Step[],
  dice: Faces,
  { program, rule, inputs, budget }: Trial,
): (Value | undefined)[] {
  const place = placeOfWritten(dice);
  const written = itemsOf(dice).map(({ text }) => text);
  const faces = blaming(place, () => readFaces(written.join(',')));
  const { source, finish } = fixedDice(faces);
  const trace: StepTrace[] = [];
  let used = 0;
  const roll: DiceSource = (low, high, notation) => {
    const face = faces[used++];
    if (face === undefined || (face >= low && face <= high)) return source(low, high, notation);
    const step = rule.steps[trace.length - 1];
    const purpose = step ? ` for "${step.name}"` : '';
    const message = `The dice of this example do not fit the rule: its ${face} falls to the ${notation}${purpose}, which shows ${low} to ${high}.`;
    const hint =
      'Give one face for each die, in the order rolled and without modifiers. If the rule has changed, change them too.';
    return fail('bad-die', message, { hint });
  };
  try {
    play(program, rule, inputs, (...die) => blaming(place, () => roll(...die)), trace, budget);
  } catch (caught) {
    const done = asked.every((step) => trace[rule.steps.indexOf(step)]?.value !== undefined);
    if (!(caught instanceof DieNeeded && done)) throw caught;
  }
  blaming(place, finish);
  return trace.map(({ value }) => value);
}

function checkChances(step: Step, chances: [string, Scalar][], { program, rule, inputs, budget }: Trial): void {
  const { outcomes, total } = oddsOfStep(program, rule, inputs, step, budget);
  attemptEach(chances, ([value, written]) => {
    const matches = matcher(value, placeOf(written), step, program);
    const chance = ratio(sumOf(outcomes.filter((outcome) => matches(outcome.value)).map(({ ways }) => ways)), total);
    const place = placeOfText(written);
    const stated = readQuantity(written.text, program.notation)?.value;
    if (stated === undefined) {
      fail('bad-example', `"${written.text}" is not a chance.`, { place, hint: 'Write it as 1/4 or 25%.' });
    }
    if (compare(stated, chance) === 0) return;
    const found = `${fractionText(chance)} (${formatChance(chance)})`;
    stale(
      step,
      place,
      `This example gives "${step.name}" a chance of ${written.text} to be ${value}, but the rule gives ${found}.`,
    );
  });
}

function checkMean(step: Step, written: Scalar, { program, rule, inputs, budget }: Trial): void {
  const place = placeOfText(written);
  const { mean } = oddsOfStep(program, rule, inputs, step, budget);
  if (mean === undefined) {
    fail('bad-example', `"${step.name}" has no exact mean.`, { place, hint: 'State a chance under "odds" instead.' });
  }
  if (matcher(written.text, place, step, program)(mean)) return;
  stale(
    step,
    place,
    `This example gives "${step.name}" a mean of ${written.text}, but the rule gives ${asText(mean, step.type, program)}.`,
  );
}
