import { advise } from '../../diagnostics/advice.ts';
import type { Code } from '../../diagnostics/codes.ts';
import type { Advice } from '../../diagnostics/finding.ts';
import { fail, RuleError } from '../../diagnostics/rule-error.ts';
import { placeWithin, type SourceText, type Span } from '../../diagnostics/source-text.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Expression } from '../../model/bundle.generated.ts';
import type { Quantity } from '../../model/quantity.ts';
import { storeNumber } from '../../model/stored.ts';
import type { Syntax } from '../../parse/formula/syntax.ts';
import type { Use } from '../linker.ts';
import type { Mention } from '../mention.ts';
import type { Scope } from '../scope.ts';
import {
  describe,
  goTogether,
  isChoice,
  itemOf,
  numberIn,
  storedType,
  unify,
  type NumberType,
  type StaticType,
} from './types.ts';

export interface Typed<Kind extends StaticType = StaticType> {
  node: Expression;
  type: Kind;
  /** It may have no value, so it can stand before `otherwise`. */
  mayLack?: boolean;
}

/** One formula being compiled. */
export interface FormulaContext {
  scope: Scope;
  source: SourceText;
  /** The same formula, with other names in scope. */
  within: (scope: Scope) => FormulaContext;
  /** `expected` lets a bare word be read as one of its choices; it is not enforced. */
  compile: (syntax: Syntax, expected?: StaticType) => Typed;
}

type WithoutSpan<Node> = Node extends Expression ? Omit<Node, 'span' | 'unit' | 'type'> : never;

export function typed<Kind extends StaticType>(node: WithoutSpan<Expression>, span: Span, type: Kind): Typed<Kind> {
  const unit = type.kind === 'number' ? type.unit : undefined;
  const holdsOthers = type.kind === 'list' || type.kind === 'record';
  return {
    node: { ...node, span, ...(unit !== undefined && { unit }), ...(holdsOthers && { type: storedType(type, false) }) },
    type,
  };
}

export function operation<Kind extends StaticType>(
  name: string,
  args: readonly Typed[],
  span: Span,
  type: Kind,
): Typed<Kind> {
  return typed({ kind: 'operation', name, args: args.map(({ node }) => node) }, span, type);
}

export function quantity({ value, unit }: Quantity, span: Span): Typed<NumberType> {
  const type: NumberType = value === 0 && unit === undefined ? { kind: 'number', loose: 'zero' } : numberIn(unit);
  return typed({ kind: 'number', value: storeNumber(value, unit) }, span, type);
}

export function choice(text: string, span: Span): Typed {
  return typed({ kind: 'constant', value: text }, span, { kind: 'text', choices: [text] });
}

export function truth(value: boolean, span: Span): Typed {
  return typed({ kind: 'constant', value }, span, { kind: 'boolean' });
}

export function useAt(span: Span, { scope, source }: FormulaContext): Use {
  return { page: scope.page, place: placeWithin(source, span), isMention: true };
}

/** Adds a word of the formula to the index of names. */
export function mention(
  { scope, source }: FormulaContext,
  span: Span,
  symbol: string | undefined,
  more?: Partial<Mention>,
): void {
  // The parser makes up some names, such as that of the die in `5d10cs>=7`.
  if (symbol === undefined || !/^[\p{L}\p{M}\p{N}_]+$/u.test(source.text.slice(...span))) return;
  scope.names.linker?.ledger.noteMention({ place: placeWithin(source, span), symbol, ...more });
}

export function refuse(
  context: FormulaContext,
  span: Span,
  code: Code,
  message: string,
  hint?: string | Advice,
): never {
  return fail(code, message, {
    place: placeWithin(context.source, span),
    ...(typeof hint === 'object' ? hint : { hint }),
  });
}

export function quote({ node }: Typed, { source }: FormulaContext): string {
  const text = source.text.slice(...node.span);
  return /^["'“]/.test(text) ? text : `"${text}"`;
}

/** Blames a table's cell, where that is what made a column text. */
function blameCell({ node, type }: Typed, context: FormulaContext): void {
  if (!isChoice(type) || !type.spoiled) return;
  throw new RuleError({
    ...type.spoiled,
    related: [{ place: placeWithin(context.source, node.span), label: 'It is used as a number here' }],
  });
}

export function wrongType(found: Typed, wanted: string, context: FormulaContext, hint?: string): never {
  blameCell(found, context);
  const { node, type } = found;
  const message = `${quote(found, context)} is ${describe(type)}, but ${wanted} is needed here.`;
  const advice = howToPick[type.kind] ?? hint ?? `Write a formula that gives ${wanted}.`;
  return refuse(context, node.span, 'wrong-type', message, advice);
}

const howToPick: Partial<Record<StaticType['kind'], string>> = {
  row: 'Name a column after it, with a dot.',
  record: 'Name a field after it, with a dot.',
  result: 'Name a step after it, with a dot.',
};

export function asNumber(found: Typed, context: FormulaContext): Typed<NumberType> {
  if (found.type.kind === 'number') return { ...found, type: found.type };
  return wrongType(found, 'a number', context, howToTotal(found, context) ?? howToCount(found.type));
}

/** For a list that stands where one value is needed. */
function howToTotal({ node, type }: Typed, { source }: FormulaContext): string | undefined {
  if (type.kind === 'set') return 'Write count(…) for how many there are.';
  if (type.kind !== 'list') return undefined;
  const list = node.kind === 'name' ? source.text.slice(...node.span) : '…';
  if (type.of.kind === 'boolean') return `Write any(${list}), all(${list}), or sum(${list}) for how many are yes.`;
  if (type.of.kind !== 'number') {
    return `Write count(${list}) for how many there are, or sum(one.… for one in ${list}) for a total.`;
  }
  return `Write sum(${list}), max(${list}) or count(${list}). To test each, write count(die in ${list} where die >= 5), and to change each, [die + 1 for die in ${list}].`;
}

function howToCount(type: StaticType): string {
  if (type.kind === 'boolean') return 'Write "if … then 1 else 0".';
  if (type.kind === 'phrase') return 'Keep the number in a step or a column of its own.';
  const choices = isChoice(type) ? (type.choices ?? []) : [];
  const target = choices.find((text) => /^\d+\+$/.test(text));
  if (target) {
    return `A cell such as "${target}" is text. Write ${target.slice(0, -1)}, and say "or more" in the column's heading.`;
  }
  const holds = choices.length > 0 ? `It is ${listed(choices, 'or')}. ` : '';
  return `${holds}Look up a number for it in a table, or compare it with =.`;
}

/** Requires a value that fits a type. A choice that is written out must be one of the type's. */
export function fitting(found: Typed, wanted: StaticType, context: FormulaContext): Typed {
  if (!goTogether(found.type, wanted)) {
    const units = found.type.kind === 'number' && wanted.kind === 'number';
    const compare = wanted.kind === 'boolean' ? 'Compare it with something, as in "roll >= 10".' : undefined;
    const total = found.type.kind === 'list' && wanted.kind !== 'list' ? howToTotal(found, context) : undefined;
    if (!units) wrongType(found, describe(wanted), context, total ?? compare);
    refuse(
      context,
      found.node.span,
      'mixed-units',
      `${quote(found, context)} is ${describe(found.type)}, but ${describe(wanted)} is needed here.`,
      unitHint(found.type, wanted),
    );
  }
  checkChoice(found, wanted, context);
  return found;
}

export function checkChoice({ node }: Typed, among: StaticType, context: FormulaContext): void {
  if (among.kind === 'list') among = among.of;
  if (!isChoice(among) || !among.choices || among.growing) return;
  const { choices } = among;
  for (const item of node.kind === 'operation' && node.name === 'list' ? node.args : [node]) {
    const text = item.kind === 'constant' && typeof item.value === 'string' ? item.value : undefined;
    if (text === undefined || context.scope.names.choices.isAmong(text, choices)) continue;
    refuse(context, item.span, 'unknown-choice', `"${text}" is not one of the choices here.`, advise(text, choices));
  }
}

/** The type that two sides share, as in a sum, a comparison or the branches of an `if`. */
export function commonType(a: Typed, b: Typed, span: Span, context: FormulaContext): StaticType {
  return unify(a.type, b.type) ?? mismatch(a, b, span, context);
}

export function mismatch(a: Typed, b: Typed, span: Span, context: FormulaContext): never {
  for (const side of [a, b]) blameCell(side, context);
  const message = `${quote(a, context)} is ${describe(a.type)} and ${quote(b, context)} is ${describe(b.type)}, which do not go together.`;
  if (a.type.kind === 'number' && b.type.kind === 'number') {
    refuse(context, span, 'mixed-units', message, unitHint(a.type, b.type));
  }
  const [list, other] = a.type.kind === 'list' ? [a, b] : [b, a];
  if (list.type.kind === 'list' && !itemOf(other.type)) {
    refuse(context, span, 'wrong-type', message, howToTotal(list, context));
  }
  const whole = [a, b].some(({ type }) => type.kind === 'row' || type.kind === 'result');
  return refuse(
    context,
    span,
    'wrong-type',
    message,
    whole ? 'Name a column or a step after it, with a dot.' : 'Make both the same kind of thing.',
  );
}

function unitHint(...types: StaticType[]): string {
  const [unit, other] = types.flatMap((type) => (type.kind === 'number' && type.unit !== undefined ? [type.unit] : []));
  if (other !== undefined) return 'If one converts to the other, say so under "units" in index.md.';
  return unit === '%'
    ? 'Write a percentage with its sign, as in 50%.'
    : `Give the plain number its unit, as in "5 ${unit ?? ''}".`;
}
