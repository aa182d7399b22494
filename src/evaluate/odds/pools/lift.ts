// Several steps may read one pool. Their readings are lifted out and solved together, and the pool itself is never held.
import { known } from '../../../diagnostics/rule-error.ts';
import type { Expression, Formula, OperationNode, Step } from '../../../model/bundle.generated.ts';
import { argumentAt, itemsRead, nodesUnder, rootsOfStep, slotsRead } from '../../../model/expression.ts';
import { nodeTraits } from '../../../model/nodes.ts';
import { multiply, negate, type Rational } from '../../../model/rational.ts';
import { restoreNumber } from '../../../model/stored.ts';
import type { Question } from '../solver.ts';
import { spareName, type Job } from '../tasks.ts';
import { Pools, type Gate, type Part } from './pool.ts';
import { addendOf, poolsIn, readingOf, settingsIn, sumOf, type Reading, type Term } from './reading.ts';

/** A reading of the pools in some steps, with the slot that is to hold its result. */
export interface Lifted {
  slot: number;
  reading: Reading;
  formula: Formula;
  steps: number[];
}

/** A part of a formula, and whether it can be worked out more than once in a run. */
interface Spot extends Part {
  isRepeated: boolean;
}

/** Writes the steps that some slots need without the pools that they read. */
export class Lifting {
  readonly jobs = new Map<number, Job>();
  readonly lifted: Lifted[] = [];
  /** Steps whose pools are used whole. If there are any, the rest is of no use. */
  readonly obstacles = new Set<number>();
  /** Whether every reading is one that a run is sure to make, so that an error in one is the rule's own. */
  isSure = true;
  readonly #question: Question;
  readonly #steps: ReadonlyMap<number, Step>;
  readonly #pools: Pools;
  readonly #spare: () => number;
  readonly #chancy = new Set<number>();
  readonly #uses = new Map<number, number>();
  readonly #done = new Set<Part>();

  /** `whole` are the steps that are not to be read as pools. */
  constructor(
    steps: readonly Step[],
    wanted: readonly number[],
    whole: ReadonlySet<number>,
    spare: () => number,
    question: Question,
  ) {
    const lists = steps.filter(({ slot, type }) => type.kind === 'list' && !whole.has(slot));
    this.#question = question;
    this.#steps = new Map(steps.map((step) => [step.slot, step]));
    this.#pools = new Pools(question, new Map(lists.map((step) => [step.slot, step])));
    this.#spare = spare;
    for (const step of steps) if (rootsOfStep(step).some((root) => this.#isChancy(root))) this.#chancy.add(step.slot);
    const names = steps.flatMap(rootsOfStep).flatMap((root) => nodesUnder(root));
    for (const slot of [...wanted, ...names.flatMap((node) => (node.kind === 'name' ? [node.slot] : []))]) {
      this.#uses.set(slot, (this.#uses.get(slot) ?? 0) + 1);
    }
    for (const slot of wanted) this.#need(slot);
  }

  #isChancy(node: Expression): boolean {
    return this.#question.program.rolls(node) || !slotsRead([node]).isDisjointFrom(this.#chancy);
  }

  #need(slot: number): void {
    const step = this.#steps.get(slot);
    if (!step || this.jobs.has(slot)) return;
    if (this.#pools.inStep(slot)) {
      this.obstacles.add(slot);
      return;
    }
    const { formula, when } = step;
    const written = (from: Formula, gate?: Gate): Formula => {
      const root = this.#lift({ node: from.root, formula: from, gate, isRepeated: false });
      return root === from.root ? from : { ...from, root };
    };
    const gate = when && this.#gateOn({ node: when.root, formula: when }, true, formula.root);
    this.jobs.set(slot, { slot, when: when && written(when), formula: written(formula, gate) });
  }

  /** A condition that chance has no hand in can keep a reading from being made. Any other leaves it in doubt. */
  #gateOn(condition: Part, holds: boolean, guarded: Expression): Gate | undefined {
    if (!this.#isChancy(condition.node) && itemsRead(condition.node) === 0) return [condition, holds];
    this.#doubt(guarded);
    return condition.gate;
  }

  #doubt(node: Expression): void {
    if (this.#isChancy(node)) this.isSure = false;
  }

  #lift(spot: Spot): Expression {
    const { node } = spot;
    const sum =
      node.kind === 'operation' && ['add', 'subtract'].includes(node.name) ? this.#liftSum(node, spot) : undefined;
    if (sum) return sum;
    const reading = this.#mayLift(spot) ? readingOf(partOf(spot), this.#pools, this.#question) : undefined;
    if (reading && stepsIn(reading).length > 0) return this.#standIn(reading, spot);
    if (!('args' in node)) {
      for (const slot of slotsRead([node])) this.#need(slot);
      return node;
    }
    const args = node.args.map((arg, position) => {
      if (position < nodeTraits[node.kind].once) return this.#lift({ ...spot, node: arg });
      if (node.kind === 'if') {
        const condition = { ...partOf(spot), node: argumentAt(node, 0) };
        return this.#lift({ ...spot, node: arg, gate: this.#gateOn(condition, position === 1, arg) });
      }
      this.#doubt(arg);
      return this.#lift({ ...spot, node: arg, isRepeated: spot.isRepeated || node.kind !== 'otherwise' });
    });
    return args.every((arg, position) => arg === node.args[position]) ? node : { ...node, args };
  }

  /** What differs from one item or one go to the next has to stay where it is. */
  #mayLift({ node, isRepeated }: Spot): boolean {
    return !isRepeated || (itemsRead(node) === 0 && !this.#question.program.rolls(node));
  }

  #standIn(reading: Reading, { node: { span }, formula }: Spot): Expression {
    const slot = this.#spare();
    this.lifted.push({ slot, reading, formula, steps: stepsIn(reading) });
    const liftIn = (part: Part, isRepeated: boolean): void => {
      if (this.#done.has(part)) return;
      this.#done.add(part);
      if (isRepeated || part.gate) this.#doubt(part.node);
      // A gate that chance has a hand in would make a reading wait for the very pool that it belongs to.
      part.node = this.#lift({ node: part.node, formula: part.formula, isRepeated });
    };
    for (const part of settingsIn([reading])) liftIn(part, false);
    for (const pool of poolsIn([reading])) for (const part of pool.bodies) liftIn(part, pool.kind === 'each');
    const name = spareName(slot, span);
    return reading.around ? { ...reading.around, args: [name] } : name;
  }

  /** Counts and sums that are only added up need one tally between them, where each would multiply the cases. */
  #liftSum(node: OperationNode, spot: Spot): Expression | undefined {
    const addends = addendsIn(node, 1).map(([addend, sign]) => ({
      addend,
      sign,
      terms: this.#termsIn({ ...spot, node: addend }, sign),
    }));
    const terms = addends.flatMap((addend) => addend.terms ?? []);
    if (terms.length < 2) return undefined;
    const others = addends.filter((addend) => !addend.terms);
    return others.reduce<Expression>(
      (sum, { addend, sign }) => ({
        ...node,
        name: sign > 0 ? 'add' : 'subtract',
        args: [sum, this.#lift({ ...spot, node: addend })],
      }),
      this.#standIn({ ...sumOf(terms), gate: spot.gate }, spot),
    );
  }

  /** A node as multiples of counts and sums, if that is all it is. A step that nothing else reads is looked into. */
  #termsIn(spot: Spot, factor: Rational): Term[] | undefined {
    const { node } = spot;
    if (node.kind === 'name') {
      const { formula, when } = this.#steps.get(node.slot) ?? {};
      if (!formula || when || this.#uses.get(node.slot) !== 1) return undefined;
      return this.#termsIn({ node: formula.root, formula, isRepeated: false }, factor);
    }
    if (node.kind === 'operation' && ['add', 'subtract'].includes(node.name)) {
      const terms = addendsIn(node, 1).map(([addend, sign]) =>
        this.#termsIn({ ...spot, node: addend }, sign > 0 ? factor : negate(factor)),
      );
      return terms.includes(undefined) ? undefined : terms.flatMap((some) => known(some));
    }
    if (node.kind === 'operation' && node.name === 'multiply') {
      const [times, other] = node.args[0]?.kind === 'number' ? node.args : node.args.toReversed();
      if (times?.kind !== 'number' || !other) return undefined;
      return this.#termsIn({ ...spot, node: other }, multiply(factor, restoreNumber(times.value)));
    }
    const term = this.#mayLift(spot) ? addendOf(partOf(spot), factor, this.#pools) : undefined;
    return term && stepsIn(sumOf([term])).length > 0 ? [term] : undefined;
  }
}

function partOf({ node, formula, gate }: Spot): Part {
  return { node, formula, gate };
}

function stepsIn(reading: Reading): number[] {
  return poolsIn([reading]).flatMap(({ step }) => step ?? []);
}

function addendsIn(node: Expression, sign: number): [addend: Expression, sign: number][] {
  if (node.kind !== 'operation' || (node.name !== 'add' && node.name !== 'subtract')) return [[node, sign]];
  return node.args.flatMap((arg, position) =>
    addendsIn(arg, position === 1 && node.name === 'subtract' ? -sign : sign),
  );
}
