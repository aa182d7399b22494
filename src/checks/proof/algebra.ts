import { fail } from '../../diagnostics/rule-error.ts';
import { remembered } from '../../evaluate/remembered.ts';
import type { Interval } from '../../model/interval.ts';
import { add, divide, floor, isWhole, multiply } from '../../model/rational.ts';
import { always, Statements, never, type Statement } from './statements.ts';
import { hull, intersection, isEmpty, isUnwieldy, onGrain, pointOf, productRange, quotientRange } from './range.ts';
import {
  alone,
  constant,
  constantIn,
  grainOf,
  plus,
  rangeOf,
  scaled,
  sumText,
  type Application,
  type Sum,
  type Variable,
} from './sum.ts';

/** A value, and when it is the one. */
export type Option = readonly [when: Statement, value: Sum];

interface Definition extends Pick<Variable, 'grain' | 'factors' | 'application'> {
  range?: Interval;
  facts?: (self: Sum) => Statement;
}

/** Arithmetic on numbers that are not known. What a sum cannot express becomes a variable, with facts that tie it down. */
export class Algebra extends Statements {
  #variables = 0;
  readonly #defined = new Map<string, Sum>();

  unknown({ range = {}, grain, factors, application, facts }: Definition): Sum {
    this.budget.spend(10);
    if (grain === 0) return constant(0);
    const variable: Variable = { id: this.#variables++, range: onGrain(range, grain), grain, factors, application };
    const self = alone(variable);
    let made: Statement | undefined;
    if (facts) variable.facts = () => (made ??= facts(self));
    // One that can have no value, as a die without sides, stops the rule before it is used.
    const point = isEmpty(variable.range) ? variable.range.min : pointOf(variable.range);
    return point === undefined ? self : constant(point);
  }

  /** The same number, with something more that is known of it. */
  alias(sum: Sum, facts: (self: Sum) => Statement): Sum {
    return remembered(this.#defined, `alias ${sumText(sum)} ${facts(sum).id}`, () =>
      this.unknown({
        range: rangeOf(sum),
        grain: grainOf(sum),
        facts: (self) => this.all([this.equal(self, sum), facts(self)]),
      }),
    );
  }

  /** A yes or no that is not known. */
  toss(facts?: () => Statement): Statement {
    return this.more(this.unknown({ range: { min: 0, max: 1 }, grain: 1, facts }), constant(0));
  }

  /** One of the options, of which some always holds where the result is used. */
  oneOf(written: readonly Option[], more?: Definition): Sum {
    const byValue = Map.groupBy(
      written.filter(([when]) => when !== never),
      ([, value]) => sumText(value),
    );
    const options = [...byValue.values()].map((alike): Option => [
      this.any(alike.map(([when]) => when)),
      (alike[0] as Option)[1],
    ]);
    if (options.length < 2) return options[0]?.[1] ?? constant(0);
    const values = options.map(([, value]) => value);
    return remembered(this.#defined, options.map(([when, value]) => `${when.id}:${sumText(value)}`).join(), () =>
      this.unknown({
        range: intersection(values.map((value) => rangeOf(value)).reduce(hull), more?.range ?? {}),
        grain: grainOf(...values),
        facts: (self) =>
          this.all([
            more?.facts?.(self) ?? always,
            this.any(options.map(([when, value]) => this.all([when, this.equal(self, value)]))),
          ]),
      }),
    );
  }

  pick(condition: Statement, then: Sum, otherwise: Sum, more?: Definition): Sum {
    const options: Option[] = [
      [condition, then],
      [this.not(condition), otherwise],
    ];
    return this.oneOf(options, more);
  }

  larger(a: Sum, b: Sum): Sum {
    return this.pick(this.atLeast(a, b), a, b, {
      range: { min: intersection(rangeOf(a), rangeOf(b)).min },
      facts: (self) => this.all([this.atLeast(self, a), this.atLeast(self, b)]),
    });
  }

  smaller(a: Sum, b: Sum): Sum {
    return scaled(this.larger(scaled(a, -1), scaled(b, -1)), -1);
  }

  floor(sum: Sum): Sum {
    const grain = grainOf(sum);
    if (grain !== undefined && isWhole(grain)) return sum;
    const { min, max } = rangeOf(sum);
    return remembered(this.#defined, `floor ${sumText(sum)}`, () =>
      this.unknown({
        range: { min: min === undefined ? min : floor(min), max },
        grain: 1,
        facts: (self) =>
          this.all([this.atLeast(sum, self), this.more({ ...self, constant: add(self.constant, 1) }, sum)]),
      }),
    );
  }

  isWhole(sum: Sum): Statement {
    return this.atLeast(this.floor(sum), sum);
  }

  product(a: Sum, b: Sum): Sum {
    if (isUnwieldy(a.constant) || isUnwieldy(b.constant)) {
      fail('too-much-work', 'These numbers are too large to follow.');
    }
    if (constantIn(a) !== undefined) return scaled(b, a.constant);
    if (constantIn(b) !== undefined) return scaled(a, b.constant);
    const [first, second] = [grainOf(a), grainOf(b)];
    const grain = first === undefined || second === undefined ? undefined : multiply(first, second);
    return remembered(this.#defined, [sumText(a), sumText(b)].sort().join(' times '), () =>
      this.unknown({
        range: productRange(rangeOf(a), rangeOf(b)),
        grain: grain === undefined || isUnwieldy(grain) ? undefined : grain,
        factors: [a, b],
      }),
    );
  }

  quotient(a: Sum, b: Sum): Sum {
    if (constantIn(b) !== undefined) return b.constant === 0 ? b : this.product(a, constant(divide(1, b.constant)));
    return remembered(this.#defined, `${sumText(a)} over ${sumText(b)}`, () =>
      this.unknown({
        range: quotientRange(rangeOf(a), rangeOf(b)),
        facts: (self) => this.equal(this.product(self, b), a),
      }),
    );
  }

  /** What a function gives. Without an application, the definition is all that is known of it. */
  applied(application: Application | undefined, definition: Definition): Sum {
    if (!application) return this.unknown(definition);
    const { name, args, at } = application;
    const values = args.map(constantIn);
    const answer = values.every((value) => value !== undefined) ? at(values) : undefined;
    if (answer !== undefined) return constant(answer);
    return remembered(this.#defined, `${name}(${args.map(sumText).join()})`, () =>
      this.unknown({ ...definition, application }),
    );
  }

  /** How many of the statements hold. */
  count(statements: readonly Statement[]): Sum {
    this.budget.spend(statements.length ** 2 / 20);
    return statements.map((statement) => this.pick(statement, constant(1), constant(0))).reduce(plus, constant(0));
  }
}
