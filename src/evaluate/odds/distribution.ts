import { fail } from '../../diagnostics/rule-error.ts';
import { costOf, limits, type Budget } from '../../dice/budget.ts';
import { mirrored, plus, sumOf, times, zeros, type Weights } from '../../dice/weights.ts';
import type { Rational } from '../../model/rational.ts';
import { identity, type Identity, type Value } from '../../model/value.ts';
import { operators } from '../operators.ts';
import { leastCommonMultiple } from './whole-numbers.ts';

export interface Outcome {
  value: Value;
  ways: bigint;
}

/** Each outcome comes up in so many ways out of `total`. They fall short of it where the odds were cut off. */
export interface Distribution {
  outcomes: readonly Outcome[];
  total: bigint;
}

export function certain(value: Value): Distribution {
  return { outcomes: [{ value, ways: 1n }], total: 1n };
}

export function waysIn({ outcomes }: Distribution): bigint {
  return sumOf(outcomes.map(({ ways }) => ways));
}

export function checkCases(cases: number): void {
  if (cases > limits.cases) fail('too-much-work', `This has more than the limit of ${limits.cases} cases.`);
}

/** Gathers outcomes, merging those that are alike. */
class Gathering {
  readonly #outcomes = new Map<Identity, Outcome>();

  add(value: Value, ways: bigint): void {
    const key = identity(value);
    const alike = this.#outcomes.get(key);
    if (alike) alike.ways += ways;
    else checkCases(this.#outcomes.set(key, { value, ways }).size);
  }

  outOf(total: bigint): Distribution {
    return { outcomes: [...this.#outcomes.values()], total };
  }
}

const workPerOutcome = 12;

export function mapped(
  { outcomes, total }: Distribution,
  change: (value: Value) => Value,
  budget: Budget,
): Distribution {
  budget.spend(outcomes.length * workPerOutcome);
  const gathering = new Gathering();
  for (const { value, ways } of outcomes) gathering.add(budget.paid(change(value)), ways);
  return gathering.outOf(total);
}

/** One thing is rolled, then another that depends on it, and `join` makes one value of the two. */
export function followed(
  first: Distribution,
  next: (value: Value) => Distribution,
  budget: Budget,
  join: (first: Value, next: Value) => Value = (_, value) => value,
): Distribution {
  const cost = workPerOutcome + costOf(first.total);
  const branches = first.outcomes.map((outcome) => {
    const branch = next(outcome.value);
    budget.spend((1 + branch.outcomes.length) * cost);
    return { outcome, branch };
  });
  const common = leastCommonMultiple(branches.map(({ branch }) => branch.total));
  const gathering = new Gathering();
  for (const { outcome, branch } of branches) {
    const scale = outcome.ways * (common / branch.total);
    for (const { value, ways } of branch.outcomes) gathering.add(budget.paid(join(outcome.value, value)), ways * scale);
  }
  return gathering.outOf(first.total * common);
}

/** Cases that exclude one another, as one distribution. */
export function merged(parts: readonly Distribution[], budget: Budget): Distribution {
  if (parts.length === 1 && parts[0]) return parts[0];
  const common = leastCommonMultiple(parts.map(({ total }) => total));
  const cost = 2 + costOf(common);
  const gathering = new Gathering();
  for (const { outcomes, total } of parts) {
    budget.spend(outcomes.length * cost);
    const scale = common / total;
    for (const { value, ways } of outcomes) gathering.add(value, scale === 1n ? ways : ways * scale);
  }
  return gathering.outOf(common);
}

/** Separate rolls, as a distribution of lists with one value from each. */
export function together(parts: readonly Distribution[], budget: Budget): Distribution {
  const appended = (list: Value, value: Value): Value => [...(list as Value[]), value];
  return parts.reduce((lists, part) => followed(lists, () => part, budget, appended), certain([]));
}

export function fromWeights({ low, ways, total }: Weights): Distribution {
  const outcomes: Outcome[] = [];
  ways.forEach((count, offset) => count > 0n && outcomes.push({ value: low + offset, ways: count }));
  return { outcomes, total };
}

/** Whole numbers that lie close together can be added as arrays, which is many times faster. */
function toWeights({ outcomes, total }: Distribution): Weights | undefined {
  let [low, high] = [Infinity, -Infinity];
  for (const { value } of outcomes) {
    if (typeof value !== 'number' || Math.abs(value) > 2 ** 40) return undefined;
    [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  if (outcomes.length === 0 || high - low > 4 * outcomes.length) return undefined;
  const ways = zeros(high - low + 1);
  for (const outcome of outcomes) ways[(outcome.value as number) - low] = outcome.ways;
  return { low, ways, total };
}

/** The sum or the difference of two separate rolls. */
export function added(a: Distribution, b: Distribution, budget: Budget, sign: 1 | -1 = 1): Distribution {
  const [first, second] = [toWeights(a), toWeights(b)];
  if (first && second) return fromWeights(plus(first, sign > 0 ? second : mirrored(second), budget));
  return followed(
    a,
    () => b,
    budget,
    (x, y) => (sign > 0 ? operators.add : operators.subtract)(x as Rational, y as Rational),
  );
}

/** The sum of `count` separate rolls of the same thing. */
export function repeated(count: number, roll: Distribution, budget: Budget): Distribution {
  const weights = toWeights(roll);
  if (weights) return fromWeights(times(count, weights, budget));
  let sum = certain(0);
  for (let done = 0; done < count; done++) sum = added(sum, roll, budget);
  return sum;
}
