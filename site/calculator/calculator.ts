import { Program } from '../../src/evaluate/program.ts';
import { asJson } from '../../src/evaluate/types/all.ts';
import type { Input, Rule, Step } from '../../src/model/bundle.generated.ts';
import type { Value } from '../../src/model/value.ts';
import type { Slice } from '../../src/render/calculators/slice.ts';
import type { Link } from '../widget/link.ts';
import { Observable } from '../widget/observed.ts';
import { Form } from './form.ts';
import { Original } from './original.ts';
import type { Question } from './question.ts';
import { Solver } from './solver.ts';
import { Tracker } from './tracker.ts';
import { playTurn, type Reach, type Turn } from './turn.ts';
import type { StartWorker } from './worker.ts';

/** What differs between a rule's page, an embed and the dice page. */
export interface Host {
  link: Link;
  onLink?: (link: Link) => void;
  onResult?: (result: object) => void;
  startWorker: StartWorker;
  /** Where links to the rules open. */
  target?: string;
}

/** A d20 with a miss still gets a bar for each result. */
export const usualBars = 21;
export const mostBars = 400;
const mostGlances = 6;

/** The state of one calculator. Each of its actions ends by telling those who listen. */
export class Calculator extends Observable {
  readonly program: Program;
  readonly rule: Rule;
  readonly form: Form;
  readonly solver: Solver;
  readonly original?: Original;
  readonly tracker?: Tracker;
  /** The steps that have a value to show, those that the author picked first. */
  readonly steps: Step[];
  readonly glances: Step[];

  /** The step whose odds are charted. */
  charted: string;
  bars = usualBars;
  showsFractions = false;
  showsAtMost = false;
  isByHand = false;
  /** The rule as far as it goes before any die is rolled. Missing while the inputs are at fault. */
  opening?: Turn;
  turn?: Turn;

  readonly slice: Slice;
  readonly host: Host;

  constructor(slice: Slice, host: Host) {
    super();
    this.slice = slice;
    this.host = host;
    const program = (this.program = new Program(slice));
    const rule = (this.rule = program.rule(slice.rule));
    const storageKey = slice.base + slice.id;
    this.form = new Form(program, rule, host.link, storageKey);
    this.solver = new Solver(program, rule, host.startWorker, () => this.changed());
    this.original = slice.original && new Original(slice.original, rule.id);
    if (rule.track) this.tracker = new Tracker(program, rule, this.form, `${storageKey}/${rule.id}`);

    const valued = rule.steps.filter(({ type }) => type.kind !== 'result');
    const shown = rule.show.flatMap((name) => valued.filter((step) => step.name === name));
    this.steps = [...new Set([...shown, ...valued])];
    this.glances = shown.slice(0, mostGlances);
    this.charted = this.steps[0]?.name ?? '';
    this.#settle();
    this.#announce(this.opening);
  }

  get #inputs(): Value[] {
    return this.form.fields.map(({ value }) => value ?? null);
  }

  /** Whether these inputs leave anything to chance. */
  get rolls(): boolean {
    return this.opening?.waiting !== undefined && this.steps.length > 0;
  }

  oddsOf(step: string): Question {
    return { given: this.form.given, step, bars: step === this.charted ? this.bars : 0 };
  }

  /** Leaves out the input to decide, so that picking an option does not ask again. */
  get decision(): Question {
    const others = Object.entries(this.form.given).filter(([name]) => name !== this.rule.decision?.input);
    return { given: Object.fromEntries(others) };
  }

  /** Makes a change to what is shown. */
  show(changes: Partial<Pick<Calculator, 'charted' | 'bars' | 'showsFractions' | 'showsAtMost'>>): void {
    Object.assign(this, changes);
    this.#ask();
    this.changed();
  }

  /** Makes a change to the inputs. An earlier roll was for other inputs, so it goes. */
  change(make: () => void): void {
    this.turn = undefined;
    make();
    this.#settle();
    this.host.onLink?.(this.form.link());
    this.changed();
    this.#announce(this.opening);
  }

  set(input: Input, text?: string): void {
    this.change(() => {
      this.tracker?.inputChanged(input.name);
      this.form.set(input, text);
    });
  }

  /** Plays the rule with these faces, and rolls on as far as `reach`. Nothing changes. */
  attempt(reach: Reach, faces: number[]): Turn {
    return playTurn(this.program, this.rule, this.#inputs, faces, reach);
  }

  /** Plays the rule and shows it. A finished turn is a tracker's next move. */
  play(reach: Reach, faces: number[]): void {
    const turn = this.attempt(reach, faces);
    const { tracker } = this;
    this.isByHand = reach === 'none';
    this.turn = turn;
    this.#announce(turn);
    if (tracker && turn.results) {
      tracker.record(this.#inputs, turn.results, turn);
      this.#settle();
      this.host.onLink?.(this.form.link());
    }
    this.changed();
  }

  #settle(): void {
    const { form } = this;
    form.settle((given) => this.tracker?.recall(given) ?? {});
    this.opening = form.isReady ? this.attempt('none', []) : undefined;
    this.#ask();
  }

  #ask(): void {
    const names = new Set([this.charted, ...this.glances.map(({ name }) => name)]);
    const odds = this.rolls || this.rule.inputs.length === 0 ? [...names].map((name) => this.oddsOf(name)) : [];
    this.solver.ask(this.opening && this.rule.decision ? odds.toSpliced(1, 0, this.decision) : odds);
  }

  #announce(turn?: Turn): void {
    const { program, rule, form, slice } = this;
    const results = turn?.results;
    if (!results) return;
    const values = this.steps.map((step) => {
      return [step.name, asJson(results[rule.steps.indexOf(step)] ?? null, step.type, program)] as const;
    });
    const inputs = form.fields.map(
      ({ input, value = null }) => [input.name, asJson(value, input.type, program)] as const,
    );
    this.host.onResult?.({
      rule: `${slice.id}/${rule.id}`,
      inputs: Object.fromEntries(inputs),
      values: Object.fromEntries(values),
      faces: turn.faces,
    });
  }
}
