import { identity, type Identity, type Value } from '../../../model/value.ts';

type Level = Map<Identity, Level | number>;

/** Numbers lists of one length from 0 up, so that what follows from each can be remembered in an array. */
export class Numbering {
  readonly #lists: (readonly Value[])[] = [];
  readonly #first: Level = new Map();

  numberOf(list: readonly Value[]): number {
    let level = this.#first;
    for (let at = 0; at < list.length - 1; at++) {
      const key = identity(list[at] ?? null);
      let next = level.get(key) as Level | undefined;
      if (!next) level.set(key, (next = new Map()));
      level = next;
    }
    const key = identity(list[list.length - 1] ?? null);
    let number = level.get(key) as number | undefined;
    if (number === undefined) level.set(key, (number = this.#lists.push(list) - 1));
    return number;
  }

  listOf(number: number): readonly Value[] {
    return this.#lists[number] as readonly Value[];
  }
}
