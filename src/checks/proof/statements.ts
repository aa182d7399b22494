import type { Budget } from '../../dice/budget.ts';
import { remembered } from '../../evaluate/remembered.ts';
import { minus, scaled, sumText, tightened, verdictOn, type Inequality, type Sum } from './sum.ts';

/** Something said of variables. Negation is pushed down to the inequalities. */
export type Statement = { id: number } & (
  ({ kind: 'inequality' } & Inequality) | { kind: 'all' | 'any'; parts: readonly Statement[] }
);

export const always: Statement = { id: 0, kind: 'all', parts: [] };
export const never: Statement = { id: 1, kind: 'any', parts: [] };

/** Makes statements. One that is written twice is the same object, and one that is plainly true or false is a constant. */
export class Statements {
  readonly budget: Budget;
  readonly #made = new Map<string, Statement>();
  readonly #opposites = new Map<Statement, Statement>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  atLeast(a: Sum, b: Sum): Statement {
    return this.#inequality({ sum: minus(a, b), isStrict: false });
  }

  more(a: Sum, b: Sum): Statement {
    return this.#inequality({ sum: minus(a, b), isStrict: true });
  }

  equal(a: Sum, b: Sum): Statement {
    return this.all([this.atLeast(a, b), this.atLeast(b, a)]);
  }

  all(parts: readonly Statement[]): Statement {
    return this.#joined('all', parts, always, never);
  }

  any(parts: readonly Statement[]): Statement {
    return this.#joined('any', parts, never, always);
  }

  /** "if … then … else" between statements. */
  either(condition: Statement, then: Statement, otherwise: Statement): Statement {
    if (then === otherwise) return then;
    if (then === always) return this.any([condition, otherwise]);
    if (otherwise === always) return this.any([this.not(condition), then]);
    return this.any([this.all([condition, then]), this.all([this.not(condition), otherwise])]);
  }

  not(statement: Statement): Statement {
    return remembered(this.#opposites, statement, () => {
      const opposite =
        statement.kind === 'inequality'
          ? this.#inequality({ sum: scaled(statement.sum, -1), isStrict: !statement.isStrict })
          : this[statement.kind === 'all' ? 'any' : 'all'](statement.parts.map((part) => this.not(part)));
      this.#opposites.set(opposite, statement);
      return opposite;
    });
  }

  /** The opposite of a statement, if anything has asked for it yet. */
  oppositeOf(statement: Statement): Statement | undefined {
    return this.#opposites.get(statement);
  }

  #inequality(written: Inequality): Statement {
    this.budget.spend(5 + 5 * written.sum.terms.length);
    const inequality = tightened(written);
    const verdict = verdictOn(inequality);
    if (verdict !== undefined) return verdict ? always : never;
    const key = `${sumText(inequality.sum)} ${inequality.isStrict ? '>' : '>='}`;
    return remembered(this.#made, key, () => ({ id: this.#made.size + 2, kind: 'inequality', ...inequality }));
  }

  #joined(kind: 'all' | 'any', written: readonly Statement[], neutral: Statement, decisive: Statement): Statement {
    this.budget.spend(1 + written.length);
    const distinct = new Set(written);
    distinct.delete(neutral);
    const parts = [...distinct];
    if (parts.some((part) => part === decisive || distinct.has(this.oppositeOf(part) ?? decisive))) return decisive;
    if (parts.length < 2) return parts[0] ?? neutral;
    const key = `${kind} ${parts.map(({ id }) => id).join()}`;
    return remembered(this.#made, key, () => ({ id: this.#made.size + 2, kind, parts }));
  }
}
