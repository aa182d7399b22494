import type { Problem } from '../../diagnostics/rule-error.ts';
import type { Type } from '../../model/bundle.generated.ts';
import { fold } from '../../model/names.ts';

export interface NumberType {
  kind: 'number';
  unit?: string;
  /** A written 0 fits any unit. A share, such as `damage / hp` or `3 * 5%`, is a plain number that also fits percentages. */
  loose?: 'zero' | 'share';
}

export interface ChoiceType {
  kind: 'text' | 'list';
  choices?: string[];
  /** More choices may yet join, as while the state of a process is being worked out. */
  growing?: true;
  /** For a column that would be numbers but for one cell: what is wrong with that cell. */
  spoiled?: Problem;
}

export interface RecordType {
  kind: 'record';
  rule?: string;
  fields: ReadonlyMap<string, { index: number; type: StaticType; optional: boolean }>;
}

/** A type with what only the compiler needs to know about it. */
export type StaticType = NumberType | ChoiceType | RecordType | Extract<Type, { kind: 'boolean' | 'row' }>;

export const plainNumber: NumberType = { kind: 'number' };
export const yesOrNo: StaticType = { kind: 'boolean' };

export function numberIn(unit: string | undefined): NumberType {
  return unit === undefined ? plainNumber : { kind: 'number', unit };
}

export function isChoice(type: StaticType | undefined): type is ChoiceType {
  return type?.kind === 'text' || type?.kind === 'list';
}

export function storedType(type: StaticType): Type {
  if (type.kind === 'number') return { ...numberIn(type.unit) };
  if (isChoice(type)) return { kind: type.kind, ...(type.choices && { choices: type.choices }) };
  return type.kind === 'record' ? { kind: 'record', ...(type.rule !== undefined && { rule: type.rule }) } : type;
}

export function describe(type: StaticType): string {
  switch (type.kind) {
    case 'number':
      if (type.unit === undefined) return 'a plain number';
      return type.unit === '%' ? 'a percentage' : `an amount of ${type.unit}`;
    case 'boolean':
      return 'yes or no';
    case 'text':
      return 'a name';
    case 'list':
      return 'a list of names';
    case 'row':
      return `${type.several ? 'several rows' : 'a whole row'} of ${type.table}`;
    case 'record':
      return `the whole result of ${type.rule ?? 'a process'}`;
  }
}

/** Names that differ only in spelling count once, under the first spelling. */
export function distinctNames(names: readonly string[]): string[] {
  const spellings = new Map<string, string>();
  for (const name of names) if (!spellings.has(fold(name))) spellings.set(fold(name), name);
  return [...spellings.values()];
}

/** The longer list keeps its order, so that a table's results are charted as the table has them. */
function joinChoices(a: readonly string[], b: readonly string[]): string[] {
  const later = new Set(b.length > a.length ? b.map(fold) : []);
  return distinctNames([...a.filter((name) => !later.has(fold(name))), ...b]);
}

/** The type that holds both, if there is one. */
export function unify(a: StaticType, b: StaticType): StaticType | undefined {
  if (a.kind === 'number' && b.kind === 'number') return unifyNumbers(a, b);
  if (isChoice(a) && isChoice(b) && a.kind === b.kind) {
    const choices = a.choices && b.choices && joinChoices(a.choices, b.choices);
    return { kind: a.kind, choices, growing: a.growing ?? b.growing, spoiled: a.spoiled ?? b.spoiled };
  }
  if (a.kind === 'row' && b.kind === 'row') return a.table === b.table && a.several === b.several ? a : undefined;
  return a.kind === 'boolean' && b.kind === 'boolean' ? a : undefined;
}

/** Whether there is such a type, without the work of joining two lists of choices. */
export function goTogether(a: StaticType, b: StaticType): boolean {
  return isChoice(a) ? a.kind === b.kind : unify(a, b) !== undefined;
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
