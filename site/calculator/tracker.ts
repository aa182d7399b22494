import { inputNamed } from '../../src/evaluate/inputs.ts';
import type { Program } from '../../src/evaluate/program.ts';
import { carryForward, recall, type Memory } from '../../src/evaluate/tracker.ts';
import type { Rule } from '../../src/model/bundle.generated.ts';
import type { Value } from '../../src/model/value.ts';
import type { Link } from '../widget/link.ts';
import { isTracked, type Form } from './form.ts';
import { Store } from './store.ts';
import type { Turn } from './turn.ts';

export interface Move {
  /** What happened, in a line. */
  note: string;
  /** What is carried after it. */
  memory: Memory;
  /** The tracked inputs that had been set by hand before it, for undo. */
  wishes: Link;
}

const mostMoves = 200;

/** What a rule carries from one use to the next, as a log of moves. */
export class Tracker {
  readonly log: Store<Move>;
  readonly #program: Program;
  readonly #rule: Rule;
  readonly #form: Form;

  constructor(program: Program, rule: Rule, form: Form, storageKey: string) {
    this.log = new Store(storageKey);
    this.#program = program;
    this.#rule = rule;
    this.#form = form;
  }

  get memory(): Memory {
    return this.log.read().at(-1)?.memory ?? [];
  }

  recall(given: Record<string, string>): Record<string, string> {
    return recall(this.#program, this.#rule, this.memory, given);
  }

  /** A value that was set by hand for one place must not follow the player to the next. */
  inputChanged(name: string): void {
    for (const { input, per } of this.#rule.track ?? []) if (per === name) this.#form.wishes.delete(input);
  }

  record(inputs: Value[], results: Value[], { steps }: Turn): void {
    const memory = carryForward(this.#program, this.#rule, this.memory, inputs, results);
    const main = steps.find(({ step }) => step === this.#rule.show[0]);
    const now = recall(this.#program, this.#rule, memory, this.#form.given);
    const changes = this.#form.fields.flatMap((field) => {
      const [before, after] = [this.#form.textOf(field), new Map(Object.entries(now)).get(field.input.name)];
      return after === undefined || after === before
        ? []
        : `${field.input.label} ${before || 'none'} → ${after || 'none'}`;
    });
    this.#add([`${main?.label ?? ''}: ${main?.value ?? '—'}`, ...changes].join(' · '), memory);
  }

  /** This is a move like any other, so a slip of the thumb can be undone. */
  startAfresh(): void {
    this.#add('Started afresh', []);
  }

  undo(): void {
    const moves = this.log.read();
    this.#takeWishes();
    for (const [name, text] of moves.at(-1)?.wishes ?? []) {
      if (inputNamed(this.#rule, name)) this.#form.wishes.set(name, text);
    }
    this.log.write(moves.slice(0, -1));
    this.#share();
  }

  #add(note: string, memory: Memory): void {
    this.log.write([...this.log.read(), { note, memory, wishes: this.#takeWishes() }].slice(-mostMoves));
    this.#share();
  }

  /** A tracked input that is also remembered is one number, which the ruleset's other calculators follow. */
  #share(): void {
    for (const { input } of this.#rule.track ?? []) {
      if (!inputNamed(this.#rule, input)?.remember) continue;
      const value =
        this.#form.wishes.get(input) ?? this.memory.find((kept) => kept.input === input && !kept.per)?.value;
      this.#form.remember(input, value);
    }
  }

  #takeWishes(): Link {
    const { wishes } = this.#form;
    const taken = [...wishes].filter(([name]) => isTracked(this.#rule, name));
    for (const [name] of taken) wishes.delete(name);
    return taken;
  }
}
