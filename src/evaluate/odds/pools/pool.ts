// A rolled list as the way in which it is made, so that its odds can be found without listing its rolls.
import { known } from '../../../diagnostics/rule-error.ts';
import type { DrawNode, Expression, Formula, NameNode, Step } from '../../../model/bundle.generated.ts';
import { argumentAt } from '../../../model/expression.ts';
import { deckOf, isEven } from '../../deck.ts';
import { remembered } from '../../remembered.ts';
import type { Question } from '../solver.ts';

/** A piece of a formula that a pool takes as it is. Lifting may put another node in its place. */
export interface Part {
  node: Expression;
  formula: Formula;
  /** It is worked out only if this condition came out so. */
  gate?: Gate;
}

export type Gate = readonly [condition: Part, holds: boolean];

type Source = 'given' | 'faces' | 'draw' | 'items';
type Sorting = 'highest' | 'lowest' | 'distinct' | 'without' | 'sets' | 'pairs';

export interface Pool extends Part {
  kind: Source | Sorting | 'each' | 'join' | 'choice';
  from: Pool[];
  /** What is worked out once, before any item: a number of dice, a condition, a list that is taken whole. */
  settings: Part[];
  /** What is worked out item by item. Those of `each` are its value and its test. */
  bodies: Part[];
  /** Whether it has dice or cards of its own, beside any in its settings. */
  rolls: boolean;
  /** Whether its settings fix its length. */
  isSized: boolean;
  /**
   * The items of a `loose` pool come in any order, and each by itself. Those of a `sorted` one come face by face. A
   * `spent` one has been sorted and then changed, so that it can only be tallied.
   */
  form: (typeof forms)[number];
  /** For its loose items: where they come from, and the pool that last changed them. */
  origins: Origin[];
  /** The slot of the step that holds it. */
  step?: number;
}

type Origin = readonly [source: Pool, changedBy: object];
export type End = 'highest' | 'lowest';

const forms = ['loose', 'sorted', 'spent'] as const;
const sortings = new Set<string>(['highest', 'lowest', 'distinct', 'without', 'sets', 'pairs'] satisfies Sorting[]);

/** Some pools and all that they are made from, each once and after its own parts. */
export function poolsUnder(pools: readonly Pool[], found = new Set<Pool>()): Set<Pool> {
  for (const pool of pools) if (!found.has(pool)) poolsUnder(pool.from, found).add(pool);
  return found;
}

/** Whether a comprehension only leaves items out. */
export function isFilter({ bodies: [value] }: Pool): boolean {
  return value?.node.kind === 'item' && value.node.up === 0;
}

/** Takes lists apart. What cannot be gone through face by face is `given`: solved by itself, and then taken whole. */
export class Pools {
  readonly #question: Question;
  readonly #steps: ReadonlyMap<number, Step>;
  readonly #made = new Map<Gate | undefined, Map<Expression, Pool>>();
  readonly #gates = new Map<Formula, Gate>();
  /** A source is gone through in one order only: that of its items as this pool leaves them. */
  readonly #sortedBy = new Map<Pool, object>();
  #start: End | undefined;

  /** `steps` may be read as pools. Any other is just a value. */
  constructor(question: Question, steps: ReadonlyMap<number, Step> = new Map()) {
    this.#question = question;
    this.#steps = steps;
  }

  /** The pool that a step holds, if it rolls one. */
  inStep(slot: number): Pool | undefined {
    const step = this.#steps.get(slot);
    if (!step) return undefined;
    const pool = this.of({ node: step.formula.root, formula: step.formula, gate: this.#gateOf(step) });
    if (!pool.rolls) return undefined;
    pool.step ??= slot;
    return pool;
  }

  of(part: Part): Pool {
    const alike = remembered(this.#made, part.gate, () => new Map<Expression, Pool>());
    return remembered(alike, part.node, () => this.#takenApart(part) ?? made('given', part, [], [{ ...part }]));
  }

  /** A comprehension, unless it rolls for items that are no longer apart from each other. */
  each(part: Part, list: Pool, bodies: Part[]): Pool | undefined {
    const rolls = bodies.some(({ node }) => this.#question.program.rolls(node));
    if (rolls && (list.form !== 'loose' || list.origins.some(([source]) => isDealt(source)))) return undefined;
    const pool = { ...made('each', part, [list]), bodies, rolls: rolls || list.rolls };
    pool.isSized &&= bodies.length === 1;
    if (isFilter(pool)) return pool;
    const origins = list.origins.map(([source]): Origin => [source, {}]);
    return { ...pool, origins, form: list.form === 'loose' ? 'loose' : 'spent' };
  }

  /** A pool that needs its items in order, if they can be had so. */
  sorting(kind: Sorting, part: Part, from: Pool[], settings: Part[] = []): Pool | undefined {
    const pool = made(kind, part, from, settings);
    const start = startNeededBy(pool);
    const sortedBy = new Map([...pool.origins, ...this.#sortedBy]);
    if (pool.form === 'spent' || pool.origins.some(([source, changedBy]) => sortedBy.get(source) !== changedBy)) {
      return undefined;
    }
    if (start && start !== (this.#start ??= start)) return undefined;
    for (const origin of pool.origins) this.#sortedBy.set(...origin);
    const isSized = pool.isSized && (kind === 'highest' || kind === 'lowest');
    return { ...pool, origins: [], isSized, form: kind === 'sets' || kind === 'pairs' ? 'spent' : 'sorted' };
  }

  #takenApart(part: Part): Pool | undefined {
    const { node } = part;
    if (node.kind === 'name') return node.optional ? undefined : this.#named(node, part);
    if (!('args' in node)) return undefined;
    const args = node.args.map((arg): Part => ({ ...part, node: arg }));
    const [first, second, third] = args;
    if (node.kind === 'faces') {
      const pool = { ...made('faces', part, [], args), rolls: true };
      return node.dice.select ? { ...pool, form: 'sorted' } : withOrigin(pool);
    }
    if (node.kind === 'draw') {
      return first && this.#isFair(node) ? withOrigin({ ...made('draw', part, [], args), rolls: true }) : undefined;
    }
    if (node.kind === 'operation' && node.name === 'items') {
      return withOrigin({ ...made('items', part, []), bodies: args, rolls: this.#question.program.rolls(node) });
    }
    if (!first) return undefined;
    if (node.kind === 'each') return this.each(part, this.of(first), args.slice(1));
    if (node.kind === 'if' && second && third) {
      const branches = [second, third].map((branch, at) => this.of({ ...branch, gate: [first, at === 0] }));
      return made('choice', part, branches, [first]);
    }
    if (node.kind === 'otherwise' && second && first.node.kind === 'name' && !mayLack(second.node)) {
      return this.#named(first.node, part, second.node);
    }
    if (node.kind !== 'operation') return undefined;
    if (node.name === 'join') {
      return made(
        'join',
        part,
        args.map((arg) => this.of(arg)),
      );
    }
    if (!sortings.has(node.name)) return undefined;
    const lists = node.name === 'highest' || node.name === 'lowest' ? 1 : 2;
    const from = args.slice(0, lists).map((arg) => this.of(arg));
    return from.some(({ rolls }) => rolls)
      ? this.sorting(node.name as Sorting, part, from, args.slice(lists))
      : undefined;
  }

  /** Where a step's `when` does not hold, the fallback serves, or else a name with no value gives the error. */
  #named(name: NameNode, part: Part, fallback: Expression = { ...name, slot: -1 }): Pool | undefined {
    const pool = this.inStep(name.slot);
    const [condition] = (pool && this.#gateOf(known(this.#steps.get(name.slot)))) ?? [];
    if (!pool || !condition) return pool;
    if (this.#question.program.rolls(condition.node)) return undefined;
    const applies = { ...condition, gate: part.gate };
    return made('choice', part, [pool, this.of({ ...part, node: fallback, gate: [applies, false] })], [applies]);
  }

  #gateOf({ when }: Step): Gate | undefined {
    return when && remembered(this.#gates, when, (): Gate => [{ node: when.root, formula: when }, true]);
  }

  /** Rows of unlike weights that are not put back have odds that depend on the order of drawing. */
  #isFair(node: DrawNode): boolean {
    const { program, budget } = this.#question;
    return node.back === true || isEven(deckOf(program.table(node.table), program, budget));
  }
}

function made(kind: Pool['kind'], part: Part, from: Pool[], settings: Part[] = []): Pool {
  const pool: Pool = {
    ...part,
    kind,
    from,
    settings,
    bodies: [],
    rolls: from.some(({ rolls }) => rolls),
    isSized: from.every(({ isSized }) => isSized),
    form: forms.findLast((form) => from.some((other) => other.form === form)) ?? 'loose',
    origins: from.flatMap(({ origins }) => origins),
  };
  return kind === 'given' ? withOrigin(pool) : pool;
}

function withOrigin(source: Pool): Pool {
  source.origins = [[source, source]];
  return source;
}

export function isDealt({ node, kind }: Pool): boolean {
  return kind === 'draw' && node.kind === 'draw' && !node.back;
}

/** Pairs are made from the top. The highest of a pool can also be found from the bottom, if its length is known. */
export function startNeededBy({ kind, isSized }: Pick<Pool, 'kind' | 'isSized'>): End | undefined {
  if (kind === 'pairs') return 'highest';
  return (kind === 'highest' || kind === 'lowest') && !isSized ? kind : undefined;
}

function mayLack(node: Expression): boolean {
  return node.kind === 'otherwise' ? mayLack(argumentAt(node, 1)) : 'optional' in node && node.optional === true;
}
