import { compileStandalone } from '../../src/compile/standalone.ts';
import type { Problem } from '../../src/diagnostics/rule-error.ts';
import { Calculator } from '../calculator/calculator.ts';
import { usualBars } from '../calculator/odds.ts';
import { problemOf } from '../calculator/question.ts';
import type { StartWorker } from '../calculator/worker.ts';
import { Observable } from '../widget/observed.ts';
import { forPlayer } from './player-words.ts';

/** One line of the dice page. A blank one has neither a calculator nor a problem. */
export interface Formula {
  id: number;
  text: string;
  calculator?: Calculator;
  problem?: Problem;
  /** How it was understood, where a player may have meant something else. */
  readings?: string[];
}

/** As many as there are colours and dashes to tell apart. */
export const mostFormulas = 5;

/** Formulas are compared result by result. */
const barsToCompare = 5000;

/** The formulas of the dice page, each a calculator for a rule of one step. */
export class Formulas extends Observable {
  list: Formula[] = [];
  #made = 0;
  readonly #startWorker: StartWorker;

  constructor(texts: readonly string[], startWorker: StartWorker) {
    super();
    this.#startWorker = startWorker;
    for (const text of texts.slice(0, mostFormulas)) this.add(text);
  }

  add(text = ''): void {
    this.#take([...this.list, this.#compile(this.#made++, text)]);
  }

  /** Without a text, the line goes. */
  set(id: number, text?: string): void {
    this.list.find((formula) => formula.id === id)?.calculator?.odds.solver.close();
    this.#take(
      this.list.flatMap((formula) => (formula.id !== id ? formula : text === undefined ? [] : this.#compile(id, text))),
    );
  }

  get calculators(): Calculator[] {
    return this.list.flatMap(({ calculator }) => calculator ?? []);
  }

  #take(list: Formula[]): void {
    this.list = list;
    const { calculators } = this;
    for (const calculator of calculators) {
      calculator.odds.show({ bars: calculators.length > 1 ? barsToCompare : usualBars });
    }
    this.changed();
  }

  #compile(id: number, text: string): Formula {
    if (text.trim() === '') return { id, text };
    try {
      const { program, rule, readings } = compileStandalone(text);
      const slice = { ...program.ruleset, rule: rule.id, base: '', pages: [], sequels: [], hasProcess: false };
      const calculator = new Calculator(slice, { startWorker: this.#startWorker });
      calculator.subscribe(() => this.changed());
      return { id, text, calculator, readings };
    } catch (caught) {
      return { id, text, problem: forPlayer(problemOf(caught)) };
    }
  }
}
