import type { Problem } from '../../src/diagnostics/rule-error.ts';
import type { Field } from '../../src/evaluate/field.ts';
import { fillIn, inputNamed } from '../../src/evaluate/inputs.ts';
import type { Program } from '../../src/evaluate/program.ts';
import { readValue, writeValue } from '../../src/evaluate/types/all.ts';
import type { Input, Rule } from '../../src/model/bundle.generated.ts';
import type { Rational } from '../../src/model/rational.ts';
import { nearestAllowed } from '../fields/nearest-allowed.ts';
import { isHarmless, type Link } from '../widget/link.ts';
import { Store } from './store.ts';

/** What a player has asked for, and what the rule makes of it. */
export class Form {
  /** By input, as text: from the link, from the last visit, or set by hand. */
  readonly wishes = new Map<string, string>();
  /** The wishes that no longer fit the inputs above them. They are kept, and come back when they fit again. */
  readonly moved = new Map<string, string>();
  /** What the link gave that the rule cannot take. */
  strays: Problem[] = [];
  fields: Field[] = [];
  /** What the rule is worked with. */
  given: Record<string, string> = {};
  /** Inputs that are refused, not moved, when they do not fit: a link's, and the one being set. */
  #firm: string[];
  #lastSet?: Input;
  /** The player's own numbers, which all rules of a ruleset share. */
  readonly #remembered: Store<Link[number]>;
  readonly #program: Program;
  readonly #rule: Rule;

  constructor(program: Program, rule: Rule, link: Link, storageKey: string) {
    this.#program = program;
    this.#rule = rule;
    for (const [name, text] of link) this.#take(name, text);
    this.#firm = [...this.wishes.keys()];
    this.#remembered = new Store(storageKey);
    for (const [name, text] of this.#remembered.read()) {
      if (inputNamed(rule, name)?.remember && !this.wishes.has(name)) this.wishes.set(name, text);
    }
  }

  #take(name: string, text: string): void {
    const input = inputNamed(this.#rule, name);
    if (!input && isHarmless(name)) return;
    const earlier = input && this.wishes.get(input.name);
    if (!input) {
      // The evaluator words the complaint, and gives it before any about the inputs themselves.
      const { problems } = fillIn(this.#program, this.#rule, { [name]: text });
      this.strays.push(...problems.slice(0, 1));
    } else if (earlier === undefined || earlier === text) this.wishes.set(input.name, text);
    else if (input.type.kind === 'set') this.wishes.set(input.name, `${earlier},${text}`);
    else this.strays.push({ code: 'bad-input', message: `"${input.name}" is given twice.` });
  }

  get isReady(): boolean {
    return this.strays.length === 0 && this.fields.every((field) => field.value !== undefined);
  }

  /** A field that is not asked for shows while it counts, and stays while it is being changed. */
  get shown(): Field[] {
    return this.fields.filter(({ input, idle }) => !idle || input === this.#lastSet);
  }

  /** Without a text, the input goes back to its default. */
  set(input: Input, text?: string): void {
    if (text === undefined) this.wishes.delete(input.name);
    else this.wishes.set(input.name, text);
    this.#firm = [input.name, ...this.fields.flatMap(({ problem }) => problem?.input ?? [])];
    this.#lastSet = input;
    const asked = this.fields.filter(isAsked).map((field) => field.input);
    this.settle(() => ({}));
    // What the form stops asking for goes back to its default, which can end the asking for more.
    for (const { name } of asked) {
      const field = this.fields.find((candidate) => candidate.input.name === name);
      if (field && !isAsked(field) && this.wishes.delete(name)) this.settle(() => ({}));
    }
    if (!input.remember) return;
    // What the rule refuses is not worth keeping.
    const isRefused = text !== undefined && this.fields.some(({ problem }) => problem?.input === input.name);
    if (!isRefused) this.remember(input.name, text);
  }

  /** Keeps one of the player's own numbers for the next visit or, without a text, forgets it. */
  remember(name: string, text?: string): void {
    const others = this.#remembered.read().filter(([other]) => other !== name);
    this.#remembered.write(text === undefined ? others : [...others, [name, text]]);
  }

  isRemembered({ name, remember }: Input): boolean {
    const isWish = ([other, text]: Link[number]): boolean => other === name && text === this.wishes.get(name);
    return remember === true && this.#remembered.read().some(isWish) && this.#remembered.lasts;
  }

  /** Works out every field. `carried` gives what a tracker holds for the other inputs; a wish overrules it. */
  settle(carried: (given: Record<string, string>) => Record<string, string>): void {
    this.moved.clear();
    const wished = new Map(this.wishes);
    for (;;) {
      this.given = { ...carried(Object.fromEntries(wished)), ...Object.fromEntries(wished) };
      this.fields = fillIn(this.#program, this.#rule, this.given).fields;
      const misfit = this.fields.find(
        ({ input: { name, each }, problem }) =>
          problem?.code === 'out-of-range' &&
          !each &&
          wished.has(name) &&
          !this.#firm.includes(name) &&
          !this.moved.has(name),
      );
      if (!misfit) return;
      const { input } = misfit;
      const wish = wished.get(input.name) ?? '';
      const nearest = nearestAllowed(misfit, readValue(wish, input, this.#program.notation) as Rational);
      this.moved.set(input.name, wish);
      wished.set(input.name, writeValue(nearest, input.type, this.#program.notation));
    }
  }

  textOf({ input, value }: Field): string {
    return value === undefined
      ? (new Map(Object.entries(this.given)).get(input.name) ?? '')
      : writeValue(value, input.type, this.#program.notation);
  }

  /** Names all that could differ on another device, so that the link shows everyone the same. */
  link(): Link {
    const isOwn = ({ name, remember }: Input): boolean =>
      this.wishes.has(name) || remember === true || isTracked(this.#rule, name);
    return this.fields.flatMap((field): Link => {
      const text = this.textOf(field);
      return isOwn(field.input) && (text || field.value !== undefined) ? [[field.input.name, text]] : [];
    });
  }
}

function isAsked({ idle }: Field): boolean {
  return idle === undefined;
}

export function isTracked({ track = [] }: Rule, name: string): boolean {
  return track.some(({ input }) => input === name);
}
