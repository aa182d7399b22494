import type { Given } from '../../src/evaluate/inputs.ts';
import type { Program } from '../../src/evaluate/program.ts';
import type { Rule, Step } from '../../src/model/bundle.generated.ts';
import type { Answer, Question } from './question.ts';
import { Solver } from './solver.ts';
import type { StartWorker } from './worker.ts';

/** A d20 with a miss still gets a bar for each result. */
export const usualBars = 21;
export const mostBars = 400;
const mostSummarised = 6;

/** What the odds are for. `faces` are those of a fight so far. */
interface Situation extends Pick<Question, 'faces'> {
  given: Given;
  rolls: boolean;
}

/** Which odds a calculator shows, and their answers. */
export class Odds {
  /** The steps that have a value to show, those that the author picked first. */
  readonly steps: Step[];
  readonly summarised: Step[];
  readonly solver: Solver;
  /** The step whose odds are charted. */
  charted: string;
  bars = usualBars;
  showsFractions = false;
  showsAtMost = false;
  #situation?: Situation;
  readonly #rule: Rule;
  readonly #onChange: () => void;

  constructor(program: Program, rule: Rule, startWorker: StartWorker, onChange: () => void) {
    this.#rule = rule;
    this.#onChange = onChange;
    this.solver = new Solver(program, rule, startWorker, onChange);
    const valued = rule.steps.filter(({ type }) => type.kind !== 'result');
    const shown = rule.show.flatMap((name) => valued.filter((step) => step.name === name));
    this.steps = [...new Set([...shown, ...valued])];
    this.summarised = shown.slice(0, mostSummarised);
    this.charted = this.steps[0]?.name ?? '';
  }

  /** Nothing while it is being worked out. */
  of(step: string): Answer | undefined {
    return this.solver.answerTo(this.#question(step));
  }

  get options(): Answer | undefined {
    return this.solver.answerTo(this.#decision);
  }

  show(changes: Partial<Pick<Odds, 'charted' | 'bars' | 'showsFractions' | 'showsAtMost'>>): void {
    Object.assign(this, changes);
    this.ask(this.#situation);
    this.#onChange();
  }

  /** There is no situation while the inputs are at fault. */
  ask(situation: Situation | undefined): void {
    this.#situation = situation;
    const names = new Set([this.charted, ...this.summarised.map(({ name }) => name)]);
    // The dice page compares a plain number, too, with the rolls beside it.
    const isWanted = situation?.rolls === true || this.#rule.inputs.length === 0;
    const odds = isWanted ? [...names].map((name) => this.#question(name)) : [];
    this.solver.ask(situation && this.#rule.decision ? odds.toSpliced(1, 0, this.#decision) : odds);
  }

  #question(step: string): Question {
    const { given = {}, faces } = this.#situation ?? {};
    return { given, faces, step, bars: step === this.charted ? this.bars : 0 };
  }

  /** Leaves out the input to decide, so that picking an option does not ask again. */
  get #decision(): Question {
    const others = Object.entries(this.#situation?.given ?? {}).filter(([name]) => name !== this.#rule.decision?.input);
    return { given: Object.fromEntries(others) };
  }
}
