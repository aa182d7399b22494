import type { Field } from '../evaluate/field.ts';
import { holdsRecords } from '../evaluate/input-source.ts';
import { fillIn, inputNamed, type Given } from '../evaluate/inputs.ts';
import { asText } from '../evaluate/types/all.ts';
import type { Input } from '../model/bundle.generated.ts';
import { formulasOfInput, slotsNeeded, slotsRead } from '../model/expression.ts';
import type { Rational } from '../model/rational.ts';
import { candidatesFor, rowCandidates, type Candidate, type Candidates, type Row } from './candidates.ts';
import type { Shift } from './report.ts';
import type { Side } from './shift.ts';

/** Inputs by name. Each side takes those that it knows. */
export type Case = Readonly<Record<string, Candidate>>;

/** A side with a value for each of its inputs. */
export interface FilledSide extends Side {
  fields: Field[];
}

/** A case that both sides accept. */
export interface FilledCase {
  before: FilledSide;
  after: FilledSide;
  /** The inputs that matter, as they read. Cases that agree on these have the same answers. */
  inputs: Shift['inputs'];
}

/** The inputs that two versions of one result can be given. */
export class Cases {
  /** The inputs that the result depends on, in the order of the form. */
  readonly varied: readonly string[];
  readonly #before: Side;
  readonly #after: Side;
  readonly #edges: readonly Rational[];

  /** `edges` are numbers worth trying in a range that is too long to try in full. */
  constructor(before: Side, after: Side, edges: readonly Rational[]) {
    this.#before = before;
    this.#after = after;
    this.#edges = edges;
    const needed = new Set([...inputsBehind(after), ...inputsBehind(before)]);
    const names = new Set([...after.rule.inputs, ...before.rule.inputs].map(({ name }) => name));
    this.varied = [...names].filter((name) => needed.has(name));
  }

  /** What the house rules allow for an input, or the base if they have dropped it. */
  candidates(name: string, given: Case): Candidates {
    const side = inputNamed(this.#after.rule, name) ? this.#after : this.#before;
    const field = fieldLeftBlank(side, name, given);
    if (!field) return { values: [], all: false };
    if (field.input.each) {
      const cellsOf = (row: Row): Field[] =>
        fieldNamed(fieldsOf(side, { ...given, [name]: [row] }), name)?.rows?.[0] ?? [];
      return rowCandidates(field, cellsOf, this.#edges, side.program);
    }
    const { values, all } = candidatesFor(field, this.#edges, side.program);
    // Where both sides take the same default, leaving it out would only repeat a case.
    const isRepeat = all && this.#sharesDefault(name);
    return { values: isRepeat ? values.filter((value) => value !== undefined) : values, all };
  }

  #sharesDefault(name: string): boolean {
    const [before, after] = [this.#before, this.#after].map(({ rule }) => inputNamed(rule, name)?.default);
    const isFixed = [before, after].every((formula) => !formula || ['number', 'constant'].includes(formula.root.kind));
    return isFixed && before?.text === after?.text;
  }

  /** The same case, with each input that is missing or no longer fits the ones before it put right. */
  mended(given: Case): Case {
    let mended = given;
    for (const side of [this.#after, this.#before]) {
      for (let repairs = 0; repairs < side.rule.inputs.length; repairs++) {
        const input = fieldsOf(side, mended).find(({ problem }) => problem)?.input;
        if (!input) break;
        const canFallBack = input.default && new Map(Object.entries(mended)).get(input.name) !== undefined;
        const replacements = canFallBack ? [] : this.candidates(input.name, mended).values;
        mended = { ...mended, [input.name]: replacements.find((value) => value !== undefined) };
      }
    }
    return mended;
  }

  /** Nothing, if either side refuses an input. */
  filled(given: Case): FilledCase | undefined {
    const fill = (side: Side): FilledSide => ({ ...side, fields: fieldsOf(side, given) });
    const [before, after] = [fill(this.#before), fill(this.#after)];
    if ([...before.fields, ...after.fields].some(({ value }) => value === undefined)) return undefined;
    const inputs = this.varied.map((name) => {
      const [was, now] = [before, after].map((side) => textOf(fieldNamed(side.fields, name), side));
      const differs = was !== undefined && now !== undefined && was !== now;
      return { name, value: now ?? was ?? '', ...(differs && { before: was }) };
    });
    return { before, after, inputs };
  }

  /** How an input's default reads under the house rules, with the others as given. */
  defaultText(name: string, given: Case): string | undefined {
    return textOf(fieldLeftBlank(this.#after, name, given), this.#after);
  }
}

/** The inputs that a step reads, with those that their ranges and defaults read. */
function inputsBehind({ rule, step }: Side): string[] {
  const needed = slotsNeeded(rule.steps, [step.slot]);
  for (const [slot, input] of [...rule.inputs.entries()].reverse()) {
    if (needed.has(slot)) {
      for (const read of slotsRead(formulasOfInput(input).map(({ root }) => root))) needed.add(read);
    }
  }
  return rule.inputs.filter((_, slot) => needed.has(slot)).map(({ name }) => name);
}

function fieldsOf({ program, rule }: Side, given: Case): Field[] {
  return fillIn(program, rule, knownTo(rule.inputs, Object.entries(given))).fields;
}

/** What is given for these inputs, or for these fields of a row. */
function knownTo(inputs: Input[], given: Iterable<[string, Candidate]>): Given {
  const own = [...given].flatMap(([name, value]): [string, unknown][] => {
    const input = inputNamed({ inputs }, name);
    const each = input?.each;
    if (!each || typeof value !== 'object') return input ? [[name, value]] : [];
    const rows = (value as readonly Row[]).map((row) => knownTo(each, row));
    return [[name, holdsRecords(input) ? rows : rows.flatMap((row) => Object.values(row))]];
  });
  return Object.fromEntries(own);
}

function fieldNamed(fields: readonly Field[], name: string): Field | undefined {
  return fields.find(({ input }) => input.name === name);
}

function fieldLeftBlank(side: Side, name: string, given: Case): Field | undefined {
  return fieldNamed(fieldsOf(side, { ...given, [name]: undefined }), name);
}

function textOf(field: Field | undefined, { program }: Side): string | undefined {
  return field?.value === undefined ? undefined : asText(field.value, field.input.type, program);
}
