import { known, placed } from '../../diagnostics/rule-error.ts';
import type { SourceText, Span } from '../../diagnostics/source-text.ts';
import { readValue } from '../../evaluate/types/all.ts';
import type { Formula, Input } from '../../model/bundle.generated.ts';
import { isRational } from '../../model/rational.ts';
import { isList, type Value } from '../../model/value.ts';
import type { InputDeclaration } from '../../parse/frontmatter.generated.ts';
import { plainOf, textOf, type Located, type Scalar } from '../../parse/located.ts';
import { optionally } from '../attempt.ts';
import { placeOf } from '../declared-names.ts';
import { compileFormula, formulaOf } from '../formula/formula.ts';
import { operation, quantity, typed, type Typed } from '../formula/typed.ts';
import { isChoice, itemOf, type StaticType } from '../formula/types.ts';
import { scopeAt, type Scope } from '../scope.ts';

/** A default is a formula, except that names are first read as a player would type them. */
export function defaultOf(
  { default: initial, ...declaration }: Located<InputDeclaration>,
  input: Input,
  type: StaticType,
  scope: Scope,
): Formula | undefined {
  // With nothing ticked and no rows a list is empty, so it needs no default, unless it must have some.
  if (!initial) {
    const mayBeEmpty = type.kind === 'set' || (type.kind === 'list' && !needsRows(input));
    return mayBeEmpty ? writtenOut([], type, { text: 'none', place: placeOf(declaration) }) : undefined;
  }
  const isFormula =
    !Array.isArray(initial) &&
    (type.kind === 'list'
      ? readsOthers(initial, scope)
      : !isChoice(type) || (!type.choices && readsOthers(initial, scope)));
  if (isFormula) return compileFormula(initial, scope, { fits: type }).formula;

  const given = plainOf(initial);
  const source = Array.isArray(initial) ? { text: textOf(given) || 'none', place: placeOf(initial) } : initial;
  try {
    return writtenOut(readValue(given, input, scope.names.notation), type, source);
  } catch (caught) {
    const computed = Array.isArray(initial)
      ? undefined
      : optionally(() => compileFormula(initial, scope, { fits: type }));
    if (computed) return computed.formula;
    throw placed(caught, { ...source.place, length: source.text.length });
  }
}

function needsRows({ min }: Input): boolean {
  return min !== undefined && (min.root.kind !== 'number' || min.root.value !== 0);
}

/** Any words will do for a free name, so its default is a formula only if it names something or is an `if`. */
function readsOthers({ text, quoted, place }: Scalar, around: Scope): boolean {
  const { locals, names } = scopeAt(around, place);
  const [called = ''] = text.split('(', 1);
  const isCall = text.includes('(') && (names.tables.declarations.has(called) || names.rules.declarations.has(called));
  const isName = locals.get(text)?.state === 'ready' || names.values.declarations.has(text);
  return isCall || (isName && !quoted) || (text.startsWith('if ') && /\selse\s/.test(text));
}

/** A formula that gives a value. A field that a default row leaves out has no value, and so takes its own default. */
export function writtenOut(whole: Value, wholeType: StaticType, source: SourceText): Formula {
  const span: Span = [0, source.text.length];
  function node(value: Value, type: StaticType): Typed {
    if (isRational(value)) return quantity({ value, unit: type.kind === 'number' ? type.unit : undefined }, span);
    if (!isList(value)) return typed({ kind: 'constant', value: value as string | boolean | null }, span, type);
    const typeAt = (at: number): StaticType => known(type.kind === 'record' ? type.fields[at]?.type : itemOf(type));
    const parts = value.map((part, at) => node(part, typeAt(at)));
    return operation(type.kind === 'record' ? 'record' : type.kind === 'set' ? 'list' : 'items', parts, span, type);
  }
  return formulaOf(source, node(whole, wholeType).node);
}
