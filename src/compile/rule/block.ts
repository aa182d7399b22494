import type { Place } from '../../diagnostics/finding.ts';
import { fail, known } from '../../diagnostics/rule-error.ts';
import { formulaName } from '../../model/names.ts';
import { partSymbol } from '../mention.ts';
import type { Local, Meaning, Scope } from '../scope.ts';

export const mostSlots = 1000;

/** A run of inputs or steps, in which each can read those before it. A process's block lies inside its rule's. */
export class Block {
  readonly scope: Scope;
  readonly depth: number;
  /** The slot that the next name gets. Slots are numbered through the whole rule. */
  nextSlot: number;
  readonly #locals: Map<string, Local>;

  constructor(outer: Scope, nextSlot = 0, depth = 0) {
    this.#locals = new Map(outer.locals);
    this.scope = { ...outer, locals: this.#locals };
    this.nextSlot = nextSlot;
    this.depth = depth;
  }

  /** A block that goes on from here, and whose names this one will not see. */
  branch(): Block {
    return new Block(this.scope, this.nextSlot, this.depth);
  }

  /** The same, for the process that a step holds. */
  inside(step: string): Block {
    return new Block({ ...this.scope, owner: this.#symbolOf(step) }, this.nextSlot, this.depth + 1);
  }

  /** Makes names known before their turn, so that using one too early gets the right message. */
  announce(names: readonly string[]): void {
    for (const name of names) {
      if (!this.#locals.has(name)) this.#locals.set(name, { state: 'later', symbol: this.#symbolOf(name) });
    }
  }

  /** Compiles what a name stands for and gives it a slot. If that fails, later uses of the name stay quiet. */
  define<Made extends Meaning>(name: string, place: Place, compile: () => Made): Made & { slot: number } {
    try {
      const made = compile();
      if (this.nextSlot === mostSlots) {
        fail('too-large', `This rule has more than the limit of ${mostSlots} inputs and steps.`, {
          place,
          hint: 'Split it into rules that call each other.',
        });
      }
      return { ...made, slot: this.bind(name, this.nextSlot++, { ...made, file: place.file }) };
    } catch (caught) {
      this.#locals.set(name, { state: 'broken', symbol: this.#symbolOf(name) });
      if (!this.#locals.has(formulaName(name))) this.#locals.set(formulaName(name), { state: 'broken' });
      throw caught;
    }
  }

  bind(name: string, slot: number, { type, optional, input, file }: Meaning): number {
    this.#locals.set(name, { state: 'ready', slot, type, optional, input, file, symbol: this.#symbolOf(name) });
    return slot;
  }

  #symbolOf(name: string): string {
    return partSymbol(known(this.scope.owner), name);
  }
}
