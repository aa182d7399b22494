import { placed } from '../../diagnostics/rule-error.ts';
import type { SourceText } from '../../diagnostics/source-text.ts';
import { readValue } from '../../evaluate/read-value.ts';
import type { Formula, Input } from '../../model/bundle.generated.ts';
import { isList } from '../../model/value.ts';
import type { InputDeclaration } from '../../parse/frontmatter.generated.ts';
import { itemsOf, type Located, type Scalar } from '../../parse/located.ts';
import { optionally } from '../attempt.ts';
import { placeOf } from '../declared-names.ts';
import { compileFormula, formulaOf } from '../formula/formula.ts';
import { choice, operation } from '../formula/typed.ts';
import { isChoice, type StaticType } from '../formula/types.ts';
import { scopeAt, type Scope } from '../scope.ts';

/** A default is a formula, except that names are first read as a player would type them. */
export function defaultOf(
  { default: initial, ...declaration }: Located<InputDeclaration>,
  input: Input,
  type: StaticType,
  scope: Scope,
): Formula | undefined {
  // With nothing ticked a list is empty, so it needs no default.
  if (!initial) return type.kind === 'list' ? writtenOut([], { text: 'none', place: placeOf(declaration) }) : undefined;
  if (!Array.isArray(initial) && (!isChoice(type) || (!type.choices && readsOthers(initial, scope)))) {
    return compileFormula(initial, scope, { fits: type }).formula;
  }

  const texts = itemsOf(initial).map(({ text }) => text);
  const source = Array.isArray(initial) ? { text: texts.join(', ') || 'none', place: placeOf(initial) } : initial;
  try {
    const value = readValue(Array.isArray(initial) ? texts : initial.text, input, scope.names.notation);
    return writtenOut(value as string | string[], source);
  } catch (caught) {
    const computed = Array.isArray(initial)
      ? undefined
      : optionally(() => compileFormula(initial, scope, { fits: type }));
    if (computed) return computed.formula;
    throw placed(caught, { ...source.place, length: source.text.length });
  }
}

/** Any words will do for a free name, so its default is a formula only if it names something or is an `if`. */
function readsOthers({ text, quoted, place }: Scalar, around: Scope): boolean {
  const { locals, names } = scopeAt(around, place);
  const [called = ''] = text.split('(', 1);
  const isCall = text.includes('(') && (names.tables.declarations.has(called) || names.rules.declarations.has(called));
  const isName = locals.get(text)?.state === 'ready' || names.values.declarations.has(text);
  return isCall || (isName && !quoted) || (text.startsWith('if ') && /\selse\s/.test(text));
}

function writtenOut(value: string | readonly string[], source: SourceText): Formula {
  const span: [number, number] = [0, source.text.length];
  const { node } = isList(value)
    ? operation(
        'list',
        value.map((item) => choice(item, span)),
        span,
        { kind: 'list' },
      )
    : choice(value, span);
  return formulaOf(source, node);
}
