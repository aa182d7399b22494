import { remembered } from '../../evaluate/remembered.ts';
import type { Interval } from '../../model/interval.ts';
import { compare, divide, multiply, negate, type Rational } from '../../model/rational.ts';
import type { Statement, Statements } from './statements.ts';
import { areContradictory } from './eliminate.ts';
import { intersection, isEmpty, onGrain, pointOf, productRange } from './range.ts';
import { alone, constant, minus, plus, rangeOf, scaled, verdictOn } from './sum.ts';
import type { Application, Bounds, Inequality, Sum, Variable } from './sum.ts';

/** Bounds can creep towards each other one step at a time, so they are passed on only so often. */
const mostPasses = 6;

/** One branch of a proof: what has been assumed, and what follows from it without trying alternatives. */
export class Case {
  /** The variables met so far. */
  readonly ranges: Map<Variable, Interval>;
  /** Lists of alternatives of which one must hold, those nearest to the question first. */
  choices: (readonly Statement[])[];
  readonly #statements: Statements;
  readonly #held: Set<Statement>;
  #inequalities: Inequality[];
  #hasNarrowed = false;
  #isImpossible = false;

  constructor(statements: Statements, parent?: Case) {
    this.#statements = statements;
    this.ranges = new Map(parent?.ranges);
    this.choices = [...(parent?.choices ?? [])];
    this.#held = new Set(parent ? parent.#held : []);
    this.#inequalities = parent ? [...parent.#inequalities] : [];
    statements.budget.spend(10 + this.#held.size / 2);
  }

  readonly bounds: Bounds = (variable) => this.ranges.get(variable) ?? variable.range;

  /** Takes a statement as true. The result is false if that is impossible. */
  assume(statement: Statement): boolean {
    let waiting = [statement];
    for (let passes = 0; waiting.length > 0 || (this.#hasNarrowed && passes++ < mostPasses);) {
      for (const next of waiting) this.#hold(next, waiting);
      this.#hasNarrowed = false;
      this.#passBoundsOn();
      waiting = this.#dropAlternatives();
      if (this.#isImpossible) return false;
    }
    const products = [...this.ranges.keys()].flatMap((variable) => this.#envelopeOf(variable));
    return !areContradictory([...this.#inequalities, ...products], this.bounds, this.#statements.budget);
  }

  #hold(statement: Statement, waiting: Statement[]): void {
    if (this.#held.has(statement)) return;
    this.#held.add(statement);
    if (statement.kind === 'inequality') {
      this.#inequalities.push(statement);
      this.#meet(statement.sum, waiting);
    } else if (statement.kind === 'any') this.choices.push(statement.parts);
    else for (const part of statement.parts) this.#hold(part, waiting);
  }

  #meet({ terms }: Sum, waiting: Statement[]): void {
    for (const [variable] of terms) {
      if (this.ranges.has(variable)) continue;
      this.ranges.set(variable, variable.range);
      if (variable.facts) waiting.push(variable.facts());
      for (const part of variable.factors ?? variable.application?.args ?? []) this.#meet(part, waiting);
    }
  }

  #passBoundsOn(): void {
    this.#inequalities = this.#inequalities.filter((inequality) => {
      const { terms, constant: rest } = inequality.sum;
      this.#statements.budget.spend(2 + terms.length ** 2);
      const verdict = verdictOn(inequality, this.bounds);
      if (verdict === false) this.#isImpossible = true;
      if (verdict !== undefined) return false;
      terms.forEach(([variable, times], at) => {
        const { max } = rangeOf({ constant: rest, terms: terms.toSpliced(at, 1) }, this.bounds);
        if (max === undefined) return;
        const end = divide(negate(max), times);
        this.#narrow(variable, compare(times, 0) > 0 ? { min: end } : { max: end });
      });
      return true;
    });
    for (const variable of this.ranges.keys()) {
      const [a, b] = variable.factors ?? [];
      if (a && b) this.#narrow(variable, productRange(rangeOf(a, this.bounds), rangeOf(b, this.bounds)));
      if (variable.application) this.#apply(variable, variable.application);
    }
  }

  #apply(variable: Variable, { args, at }: Application): void {
    const values = args.map((arg) => pointOf(rangeOf(arg, this.bounds)));
    if (!values.every((value) => value !== undefined)) return;
    this.#statements.budget.spend(20);
    const answer = at(values);
    // Without an answer the rule stops there, and never comes to what is being asked.
    if (answer === undefined) this.#isImpossible = true;
    else this.#narrow(variable, { min: answer, max: answer });
  }

  #narrow(variable: Variable, range: Interval): void {
    const before = this.bounds(variable);
    const after = intersection(before, onGrain(range, variable.grain));
    if (after.min === before.min && after.max === before.max) return;
    if (isEmpty(after)) this.#isImpossible = true;
    else this.ranges.set(variable, after);
    this.#hasNarrowed = true;
  }

  /** Strikes out the alternatives that cannot hold, and returns those that are left alone. */
  #dropAlternatives(): Statement[] {
    const verdicts = new Map<Statement, boolean | null>();
    const verdict = (statement: Statement): boolean | null =>
      remembered(verdicts, statement, () => {
        this.#statements.budget.spend(3);
        if (this.#held.has(statement) && statement.kind !== 'any') return true;
        const opposite = this.#statements.oppositeOf(statement);
        if (opposite && this.#held.has(opposite)) return false;
        if (statement.kind === 'inequality') return verdictOn(statement, this.bounds) ?? null;
        const decisive = statement.kind === 'any';
        if (statement.parts.some((part) => verdict(part) === decisive)) return decisive;
        return statement.parts.some((part) => verdict(part) === null) ? null : !decisive;
      });

    const forced: Statement[] = [];
    this.choices = this.choices.flatMap((alternatives) => {
      if (alternatives.some((statement) => verdict(statement) === true)) return [];
      const open = alternatives.filter((statement) => verdict(statement) === null);
      if (open.length > 1) return [open];
      if (open[0]) forced.push(open[0]);
      else this.#isImpossible = true;
      return [];
    });
    return forced;
  }

  /** McCormick's planes round a product: with a >= x and b >= y, (a - x)(b - y) >= 0, which is linear in ab. */
  #envelopeOf(variable: Variable): Inequality[] {
    if (!variable.factors) return [];
    const [a, b] = variable.factors;
    const endsOf = (factor: Sum): [end: Rational, sign: number][] => {
      const { min, max } = rangeOf(factor, this.bounds);
      return [min, max].flatMap((end, at): [Rational, number][] =>
        end === undefined ? [] : [[end, at === 0 ? 1 : -1]],
      );
    };
    return endsOf(a).flatMap(([x, xSign]) =>
      endsOf(b).map(([y, ySign]) => {
        const sum = minus(plus(alone(variable), constant(multiply(x, y))), plus(scaled(a, y), scaled(b, x)));
        return { sum: scaled(sum, xSign * ySign), isStrict: false };
      }),
    );
  }
}
