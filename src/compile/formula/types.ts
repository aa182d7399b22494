import type { Problem } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Expression, Input, Type } from '../../model/bundle.generated.ts';
import { nodesUnder } from '../../model/expression.ts';
import { distinctNames, fold } from '../../model/names.ts';

export interface NumberType {
  kind: 'number';
  unit?: string;
  /** A written 0 fits any unit. A share, such as `damage / hp` or `3 * 5%`, is a plain number that also fits percentages. */
  loose?: 'zero' | 'share';
}

export interface ChoiceType {
  kind: 'text' | 'set';
  choices?: string[];
  /** More choices may yet join, as while the state of a process is being worked out. */
  growing?: true;
  /** For a column that would be numbers but for one cell: what is wrong with that cell. */
  spoiled?: Problem;
}

export interface ListType {
  kind: 'list';
  of: StaticType;
}

export interface RecordType {
  kind: 'record';
  fields: {
    name: string;
    title: string;
    type: StaticType;
    /** It is declared on an input, so it takes no new choices. */
    isAsked?: true;
    /** What it is when a written record leaves it out. */
    initial?: Expression;
  }[];
}

export interface ResultType {
  kind: 'result';
  rule?: string;
  /** The symbol of the rule or process. */
  owner?: string;
  /** The steps that it lacks because they have a fault. */
  broken?: ReadonlySet<string>;
  fields: ReadonlyMap<string, { index: number; type: StaticType; optional: boolean }>;
}

/** A type with what only the compiler needs to know about it. */
export type StaticType =
  NumberType | ChoiceType | ListType | RecordType | ResultType | Extract<Type, { kind: 'boolean' | 'row' | 'phrase' }>;

export const plainNumber: NumberType = { kind: 'number' };
export const yesOrNo: StaticType = { kind: 'boolean' };

export function numberIn(unit: string | undefined): NumberType {
  return unit === undefined ? plainNumber : { kind: 'number', unit };
}

export function isChoice(type: StaticType | undefined): type is ChoiceType {
  return type?.kind === 'text' || type?.kind === 'set';
}

/** What a list or a set holds. */
export function itemOf(type: StaticType | undefined): StaticType | undefined {
  if (type?.kind === 'set') return { ...type, kind: 'text' };
  return type?.kind === 'list' ? type.of : undefined;
}

/** A written `[]`, which fits every list. */
export function isEmpty(type: StaticType): boolean {
  return type.kind === 'set' && type.choices?.length === 0;
}

/** The type of an input as formulas see it. */
export function typeOfInput({ type, each }: Pick<Input, 'type' | 'each'>): StaticType {
  if (!each || type.kind !== 'list' || type.of.kind !== 'record') return type as StaticType;
  const isWrittenOut = ({ kind }: Expression): boolean => ['number', 'constant', 'operation'].includes(kind);
  const fields = each.map((field) => {
    const initial =
      field.default && nodesUnder(field.default.root).every(isWrittenOut) ? field.default.root : undefined;
    return { name: field.name, title: field.label, type: field.type as StaticType, isAsked: true as const, initial };
  });
  return { kind: 'list', of: { kind: 'record', fields } };
}

/** A type as a bundle holds it. A node needs no choices, which may be thousands. */
export function storedType(type: StaticType, withChoices = true): Type {
  switch (type.kind) {
    case 'number':
      return { ...numberIn(type.unit) };
    case 'text':
    case 'set':
      return { kind: type.kind, ...(withChoices && type.choices && { choices: type.choices }) };
    case 'list':
      return { kind: 'list', of: storedType(type.of, withChoices) };
    case 'record': {
      const fields = type.fields.map(({ name, title, type }) => ({ name, title, type: storedType(type, withChoices) }));
      return { kind: 'record', fields };
    }
    case 'result':
      return { kind: 'result', ...(type.rule !== undefined && { rule: type.rule }) };
    case 'boolean':
    case 'row':
    case 'phrase':
      return type;
  }
}

export function describe(type: StaticType): string {
  return wordsFor(type)[0];
}

function wordsFor(type: StaticType): [one: string, several: string] {
  switch (type.kind) {
    case 'number':
      if (type.unit === undefined) return ['a plain number', 'numbers'];
      return type.unit === '%'
        ? ['a percentage', 'percentages']
        : [`an amount of ${type.unit}`, `amounts of ${type.unit}`];
    case 'boolean':
      return ['yes or no', 'yeses and noes'];
    case 'text':
      return ['a name', 'names'];
    case 'phrase':
      return ['finished text', 'texts'];
    case 'set':
      return ['a list of names', 'lists of names'];
    case 'list':
      return [
        type.of.kind === 'row' ? `several rows of ${type.of.table}` : `a list of ${wordsFor(type.of)[1]}`,
        'lists',
      ];
    case 'row':
      return [`a whole row of ${type.table}`, `rows of ${type.table}`];
    case 'record': {
      const fields = listed(type.fields.map(({ name }) => name));
      return [`a record of ${fields}`, `records of ${fields}`];
    }
    case 'result':
      return [`the whole result of ${type.rule ?? 'a process'}`, 'results'];
  }
}

/** The longer list keeps its order, so that a table's results are charted as the table has them. */
function joinChoices(a: readonly string[], b: readonly string[]): string[] {
  const later = new Set(b.length > a.length ? b.map(fold) : []);
  return distinctNames([...a.filter((name) => !later.has(fold(name))), ...b]);
}

/** The type that holds both, if there is one. */
export function unify(a: StaticType, b: StaticType): StaticType | undefined {
  if (a.kind === 'list' || b.kind === 'list') {
    if (isEmpty(a) || isEmpty(b)) return isEmpty(a) ? b : a;
    const [first, second] = [itemOf(a), itemOf(b)];
    const of = first && second && unify(first, second);
    return of && { kind: 'list', of };
  }
  switch (a.kind) {
    case 'number':
      return b.kind === 'number' ? unifyNumbers(a, b) : undefined;
    case 'text':
    case 'set': {
      if (b.kind !== a.kind) return undefined;
      const choices = a.choices && b.choices && joinChoices(a.choices, b.choices);
      return { kind: a.kind, choices, growing: a.growing ?? b.growing, spoiled: a.spoiled ?? b.spoiled };
    }
    case 'record':
      return b.kind === 'record' ? unifyRecords(a, b) : undefined;
    case 'row':
      return b.kind === 'row' && a.table === b.table ? a : undefined;
    case 'boolean':
    case 'phrase':
      return b.kind === a.kind ? a : undefined;
    case 'result':
      return undefined;
  }
}

function unifyRecords(a: RecordType, b: RecordType): RecordType | undefined {
  const fields = a.fields.flatMap((field, at) => {
    const other = b.fields[at];
    const type = other?.name === field.name ? unify(field.type, other.type) : undefined;
    return type ? { ...field, type } : [];
  });
  return fields.length === Math.max(a.fields.length, b.fields.length) ? { kind: 'record', fields } : undefined;
}

/** Whether there is such a type, without the work of joining two lists of choices. */
export function goTogether(a: StaticType, b: StaticType): boolean {
  return isChoice(a) && isChoice(b) ? a.kind === b.kind : unify(a, b) !== undefined;
}

function unifyNumbers(a: NumberType, b: NumberType): NumberType | undefined {
  if (a.loose === 'zero' || b.loose === 'zero') return a.loose === 'zero' ? b : a;
  if (a.loose === 'share' && (b.unit === undefined || b.unit === '%')) return b;
  if (b.loose === 'share' && (a.unit === undefined || a.unit === '%')) return a;
  return a.unit === b.unit ? a : undefined;
}

const share: NumberType = { kind: 'number', loose: 'share' };

function isAmount({ unit }: NumberType): boolean {
  return unit !== undefined && unit !== '%';
}

export function productOf(a: NumberType, b: NumberType): NumberType | undefined {
  if (isAmount(a)) return isAmount(b) ? undefined : a;
  if (isAmount(b)) return b;
  const parts = [a, b].filter((type) => type.unit === '%' || type.loose === 'share');
  if (parts.length === 2 && parts.some((type) => type.unit === '%')) return numberIn('%');
  return parts.length > 0 ? share : plainNumber;
}

export function quotientOf(a: NumberType, b: NumberType): NumberType | undefined {
  if (a.unit === b.unit) return share;
  return isAmount(b) ? undefined : numberIn(a.unit);
}
