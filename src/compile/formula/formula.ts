// From a formula's text to a typed tree. `expression.ts` hands each kind of syntax to the file that knows it, and
// `types.ts` says which types go together.
import { fail } from '../../diagnostics/rule-error.ts';
import { placeWithin, type SourceText, type Span } from '../../diagnostics/source-text.ts';
import type { Formula } from '../../model/bundle.generated.ts';
import { formulaName } from '../../model/names.ts';
import type { Notation } from '../../model/quantity.ts';
import type { Rational } from '../../model/rational.ts';
import { readCell, readKey } from '../../parse/cell.ts';
import { translated } from '../../parse/formula/other-rollers.ts';
import { parseFormula, parseRange } from '../../parse/formula/parser.ts';
import { parsePhrase } from '../../parse/formula/phrase.ts';
import type { Syntax } from '../../parse/formula/syntax.ts';
import type { Scalar } from '../../parse/located.ts';
import { attemptAll } from '../attempt.ts';
import { scopeAt, type Scope } from '../scope.ts';
import { compileExpression } from './expression.ts';
import { asNumber, commonType, fitting, wrongType, type FormulaContext, type Typed } from './typed.ts';
import type { NumberType, StaticType } from './types.ts';

export interface TypedFormula<Kind extends StaticType = StaticType> {
  formula: Formula;
  type: Kind;
}

function contextOf(source: SourceText, scope: Scope): FormulaContext {
  const context: FormulaContext = {
    source,
    scope: scopeAt(scope, source.place),
    within: (inner) => contextOf(source, inner),
    compile: (syntax, expected) => {
      const compile = (): Typed => compileExpression(syntax, context, expected);
      return scope.names.linker?.oneLevelDown(source.place, compile) ?? compile();
    },
  };
  return context;
}

export function formulaOf({ text, place, breaks }: SourceText, root: Formula['root']): Formula {
  return { text, place: { file: place.file, line: place.line, column: place.column }, ...(breaks && { breaks }), root };
}

export interface Wanted {
  /** Bare words may be its choices. */
  like?: StaticType;
  /** The result must fit it. */
  fits?: StaticType;
}

export function compileSyntax(
  syntax: Syntax,
  source: SourceText,
  scope: Scope,
  { like, fits }: Wanted = {},
): TypedFormula {
  const context = contextOf(source, scope);
  const found = context.compile(syntax, fits ?? like);
  if (fits) fitting(found, fits, context);
  // The odds work out only those fields of a result that are read, which they could not know of a copy.
  if (found.type.kind === 'result' && found.node.kind !== 'call') wrongType(found, 'a single value', context);
  return { formula: formulaOf(source, found.node), type: found.type };
}

export function compileFormula(source: SourceText | Scalar, scope: Scope, wanted: Wanted = {}): TypedFormula {
  try {
    return compileSyntax(syntaxOf(source, scopeAt(scope, source.place)), source, scope, wanted);
  } catch (caught) {
    throw translated(caught, source);
  }
}

/** Words with `calc:` spans among them. */
export function compileText(source: SourceText, scope: Scope): TypedFormula {
  return compileSyntax(parsePhrase(source, scopeAt(scope, source.place).names.notation), source, scope);
}

/** A number or amount on its own is read as a cell would be, so that `1,000 gp` and `1 1/2` mean what a GM sees. */
function syntaxOf(source: SourceText | Scalar, { names, locals }: Scope): Syntax {
  const { text } = source;
  const span: Span = [0, text.length];
  const cell = /\*\s*$/.test(text) ? undefined : readCell(text, names.notation);
  if (cell?.kind === 'quantity') return { kind: 'quantity', quantity: cell, span };
  if (cell?.kind === 'ambiguous') {
    fail('ambiguous-number', cell.message, { place: placeWithin(source, span), hint: cell.hint, fixes: cell.fixes });
  }

  // YAML takes the quotes off `outcome: "Waved on"`.
  const words =
    'quoted' in source && source.quoted && /^\p{L}[\p{L}\p{M} '’,.!]*$/u.test(text) && cell?.kind === 'text';
  const naming =
    words &&
    text
      .split(/[ .]/)
      .some((word) => locals.has(formulaName(word)) || names.values.declarations.has(formulaName(word)));
  return words && !naming ? { kind: 'text', text, span } : parseFormula(source, names.notation);
}

export interface CompiledRange {
  min?: Formula;
  max?: Formula;
  type: NumberType;
}

/** A range as a table would print it, such as `1–60` or `0+`, or one whose ends are formulas. */
export function compileRange(source: SourceText, scope: Scope): CompiledRange {
  const span: Span = [0, source.text.length];
  const context = contextOf(source, scope);
  const { min, max } = syntaxOfRange(source, context.scope.names.notation);
  const [low, high] = attemptAll(
    () => min && asNumber(context.compile(min), context),
    () => max && asNumber(context.compile(max), context),
  );
  const type = low && high ? commonType(low, high, span, context) : (low ?? high)?.type;
  return {
    min: low && formulaOf(source, low.node),
    max: high && formulaOf(source, high.node),
    type: type as NumberType,
  };
}

function syntaxOfRange(source: SourceText, notation: Notation): { min?: Syntax; max?: Syntax } {
  const span: Span = [0, source.text.length];
  const printed = readKey(source.text, notation);
  if (printed.kind === 'faulty' && printed.code === 'backwards-range') {
    fail(printed.code, printed.message, { place: placeWithin(source, span), hint: printed.hint });
  }
  if (printed.kind !== 'numbers') return parseRange(source, notation);

  const [interval, another] = printed.intervals;
  const isPlain = interval && !another && interval.above === undefined && interval.below === undefined;
  if (!isPlain) return parseRange(source, notation);
  const end = (value: Rational | undefined): Syntax | undefined =>
    value === undefined ? undefined : { kind: 'quantity', quantity: { value, unit: printed.unit }, span };
  return { min: end(interval.min), max: end(interval.max) };
}
