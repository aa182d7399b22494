import type { ResultRange } from '../../compile/rulebook.ts';
import { known, type Problem } from '../../diagnostics/rule-error.ts';
import { placeWithin } from '../../diagnostics/source-text.ts';
import type { Program } from '../../evaluate/program.ts';
import type { Frame } from '../../evaluate/runner.ts';
import type { StepTrace } from '../../evaluate/trace.ts';
import type { Formula, Step } from '../../model/bundle.generated.ts';
import { formatValue } from '../../model/format.ts';
import { compare, isRational, type Rational } from '../../model/rational.ts';
import { unitOf } from '../../model/stored.ts';
import type { Value } from '../../model/value.ts';
import { follow } from './follow.ts';
import { isBetween } from './inputs.ts';
import { sumOf } from './possible.ts';
import { stopOf, under, type Hazard, type Run, type Scope } from './scope.ts';

/** A step must stay within its declared range, and one in a process must in every round. */
export function checkResult(range: ResultRange, scope: Scope): void {
  const { rule, step, min, max } = range;
  const { algebra, program } = scope;
  const end = min ?? max;
  if (!end) return;
  const value = known(scope.slots[step.slot]);
  const reached = under(scope, value.exists);
  const needsTrace = !rule.steps.includes(step);
  /** The first fault that a run shows just after the step. */
  function afterStep({ frame, trace }: Run, faultAt: (frame: Frame) => Problem | undefined): Problem | undefined {
    if (!trace) return faultAt(frame);
    const slots = frame.slots.slice(0, rule.inputs.length);
    return replayed(trace, slots)
      .filter(({ slot }) => slot === step.slot)
      .map(() => faultAt({ ...frame, slots }))
      .find((fault) => fault !== undefined);
  }
  // No run of the rule works the ends out, so their own faults show only when they are asked for.
  const reportInEnd = (hazard: Hazard): void =>
    scope.report({
      ...hazard,
      needsTrace,
      faultIn: (run) =>
        afterStep(run, (frame) => hazard.faultIn({ frame, problem: stopInEnds(range, frame, program) })),
    });

  const [low, high] = [min, max].map(
    (formula) => formula && sumOf(follow(formula, { ...reached, report: reportInEnd })),
  );
  scope.report({
    statement: algebra.all([algebra.not(isBetween(sumOf(value), low, high, algebra)), reached.path]),
    place: placeWithin(step.formula, step.formula.root.span),
    promise: `"${step.name}" always stays within ${end.text}`,
    needsTrace,
    faultIn: (run) => afterStep(run, (frame) => breachOf(range, frame, program)),
  });
}

function stopInEnds(range: ResultRange, frame: Frame, program: Program): Problem | undefined {
  if (!isRational(frame.slots[range.step.slot])) return undefined;
  return stopOf(() => endsOfRange(range).map((end) => program.runner(end)(frame)));
}

/** The formulas of the ends that a range has. */
export function endsOfRange({ min, max }: ResultRange): Formula[] {
  return [min, max].filter((end) => end !== undefined);
}

function breachOf({ step, min, max }: ResultRange, frame: Frame, program: Program): Problem | undefined {
  const result = frame.slots[step.slot];
  if (!isRational(result)) return undefined;
  const shown = (number: Rational): string => formatValue(number, unitOf(step.type), program.notation);
  const past = (end: Formula | undefined, side: number, word: string, cure: string): Problem | undefined => {
    if (!end) return undefined;
    const limit = program.runner(end)(frame) as Rational;
    if (compare(result, limit) * side <= 0) return undefined;
    return {
      code: 'out-of-range',
      message: `"${step.name}" can be ${shown(result)}, but should be at ${word} ${shown(limit)}.`,
      hint: `Keep it in with ${cure} or clamp, or widen its range.`,
      related: [{ place: placeWithin(end, [0, end.text.length]), label: 'Its range' }],
    };
  };
  return past(min, -1, 'least', 'max') ?? past(max, 1, 'most', 'min');
}

/** Each round writes over the last. This gives each step of a run in turn, with the slots as they were just after it. */
function* replayed(trace: readonly StepTrace[], slots: Value[]): Generator<Step> {
  for (const { step, value, events } of trace) {
    const { root } = step.formula;
    for (const event of events) {
      if (event.kind !== 'round' || root.kind !== 'process') continue;
      yield* replayed(event.steps, slots);
      if (event.round > 0) root.start.forEach(({ slot }, at) => (slots[slot] = slots[known(root.next[at])] ?? null));
    }
    if (value === undefined) return;
    slots[step.slot] = value;
    yield step;
  }
}
