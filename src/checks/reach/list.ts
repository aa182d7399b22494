import { remembered } from '../../evaluate/remembered.ts';
import type { Algebra } from '../proof/algebra.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import { constant, grainOf, plus, rangeOf, type Sum } from '../proof/sum.ts';
import { anyOneOf, members, membersOf, nothing, number, oneOf, record, sumOf } from './possible.ts';
import type { Alternative, Members, Possible } from './possible.ts';

/** An item of which nothing is known but that it is in its list, and what then holds. */
export interface Member {
  item: Possible;
  holds: Statement;
}

interface Known {
  /** Each of its items, where they are written out. */
  items?: readonly Possible[];
  /** The list of which it holds some items, and no others. */
  partOf?: List;
  /** For yeses and noes: how many are yes. */
  yeses?: () => Sum;
}

/** A list as the checker knows it: by its length, and by what any one of its items can be. */
export class List {
  readonly length: Sum;
  readonly known: Known;
  readonly #algebra: Algebra;
  readonly #pick: () => Member;
  readonly #derived = new Map<string, { reads: readonly unknown[]; made: unknown }[]>();
  #ends: [least: Sum, most: Sum] | undefined;

  /** Each call of `pick` gives an item that is tied to none that it gave before. */
  constructor(algebra: Algebra, length: Sum, pick: () => Member, known: Known = {}) {
    this.length = length;
    this.known = known;
    this.#algebra = algebra;
    this.#pick = pick;
  }

  get possible(): Possible {
    return { kind: 'list', list: this, exists: always };
  }

  get hasAny(): Statement {
    return this.#algebra.atLeast(this.length, constant(1));
  }

  member(): Member {
    const algebra = this.#algebra;
    const { item, holds } = this.#anyItem();
    if (item.kind !== 'number') return { item, holds };
    // A proof asks for facts when the whole rule has been followed, and by then it is known whether the ends matter.
    const isBetween = algebra.toss(() =>
      this.#ends
        ? algebra.all([algebra.atLeast(item.sum, this.#ends[0]), algebra.atLeast(this.#ends[1], item.sum)])
        : always,
    );
    return { item, holds: algebra.all([holds, isBetween]) };
  }

  /** One of its items, for use where it has any. */
  some(): Possible {
    const { item, holds } = this.member();
    return knowing(item, holds, this.#algebra);
  }

  /** Its smallest and largest numbers, for use where it has any. */
  ends(): [least: Sum, most: Sum] {
    const algebra = this.#algebra;
    const end = (): Sum => {
      const { item, holds } = this.#anyItem();
      const inOrder = (): Statement => algebra.atLeast(this.ends()[1], this.ends()[0]);
      return sameAs(sumOf(item), () => algebra.all([holds, inOrder()]), algebra);
    };
    return (this.#ends ??= [end(), end()]);
  }

  /** Its names or rows, as a set. */
  members(): Members {
    return this.derived('members', [], () => {
      const { candidates, has, isOpen } = membersOf(this.#anyItem().item);
      const holds = (member: string): Statement =>
        this.#algebra.all([this.hasAny, this.#algebra.any([has(member), this.#algebra.toss()])]);
      return membersOf(members(candidates, holds, { isOpen, isSeveral: true }));
    });
  }

  /** What is made of it twice in the same way, from the same values, is one thing. */
  derived<Made>(way: string, reads: readonly unknown[], make: () => Made): Made {
    const alike = remembered(this.#derived, way, () => []);
    const earlier = alike.find((other) => other.reads.every((read, at) => read === reads[at]));
    if (earlier) return earlier.made as Made;
    const made = make();
    alike.push({ reads, made });
    return made;
  }

  #anyItem(): Member {
    this.#algebra.budget.spend(20);
    if (this.hasAny === never) return { item: nothing, holds: never };
    const { item, holds } = this.#pick();
    return { item, holds: this.#algebra.all([this.hasAny, holds]) };
  }
}

function sameAs(sum: Sum, facts: () => Statement, algebra: Algebra): Sum {
  return algebra.unknown({
    range: rangeOf(sum),
    grain: grainOf(sum),
    facts: (self) => algebra.all([algebra.equal(self, sum), facts()]),
  });
}

/** A value that brings a statement with it wherever it is used. */
function knowing(value: Possible, holds: Statement, algebra: Algebra): Possible {
  if (value.kind === 'number') {
    return { ...value, ...number(sameAs(value.sum, () => holds, algebra)), exists: value.exists };
  }
  if (value.kind === 'record') return record(value.fields.map((field) => knowing(field, holds, algebra)));
  return value.kind === 'members' ? { ...value, has: (member) => algebra.all([value.has(member), holds]) } : value;
}

export function written(items: readonly Possible[], algebra: Algebra): List {
  function pick(): Member {
    const place = algebra.unknown({ range: { min: 0, max: items.length - 1 }, grain: 1 });
    const options = items.map((item, at): Alternative => [algebra.equal(place, constant(at)), item]);
    return { item: oneOf(options, algebra), holds: always };
  }
  return new List(algebra, constant(items.length), pick, { items });
}

/** A list as it is, and a set or the rows of a lookup as one. */
export function listOf(possible: Possible | undefined, algebra: Algebra): List {
  if (possible?.kind === 'list') return possible.list;
  const set = membersOf(possible);
  const { candidates, has, isOpen } = set;
  function pick(): Member {
    const item = anyOneOf(candidates, algebra, isOpen);
    const strays = candidates.map((name) => algebra.all([membersOf(item).has(name), algebra.not(has(name))]));
    return { item, holds: algebra.not(algebra.any(strays)) };
  }
  const length = isOpen ? algebra.unknown({ range: { min: 0 }, grain: 1 }) : algebra.count(candidates.map(has));
  return new List(algebra, length, pick);
}

/** One of some lists, of whose conditions exactly one holds. */
export function oneList(options: readonly (readonly [Statement, List])[], algebra: Algebra): List {
  const length = algebra.oneOf(options.map(([when, list]) => [when, list.length]));
  return new List(algebra, length, () => memberOfOne(options, algebra));
}

export function joined(a: List, b: List, algebra: Algebra): List {
  function pick(): Member {
    const isFirst = algebra.toss();
    return memberOfOne(
      [
        [isFirst, a],
        [algebra.not(isFirst), b],
      ],
      algebra,
    );
  }
  return new List(algebra, plus(a.length, b.length), pick);
}

function memberOfOne(options: readonly (readonly [Statement, List])[], algebra: Algebra): Member {
  const picks = options.map(([when, list]) => ({ when, ...list.member() })).filter(({ holds }) => holds !== never);
  return {
    item: oneOf(
      picks.map(({ when, item }) => [when, item]),
      algebra,
    ),
    holds: algebra.any(picks.map(({ when, holds }) => algebra.all([when, holds]))),
  };
}
