import { placed } from '../../diagnostics/rule-error.ts';
import { placeWithin } from '../../diagnostics/source-text.ts';
import { handfulOf } from '../../evaluate/semantics.ts';
import { restoreNumber } from '../../model/stored.ts';
import type { Syntax, SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptAll, attemptEach } from '../attempt.ts';
import { compileCall } from './calls.ts';
import { compileField } from './fields.ts';
import { compileEach, compileList, compileRun } from './lists.ts';
import { compileName } from './names.ts';
import { bothSides, compileBinary, compileUnary, condition } from './operators.ts';
import { compilePhrase, inLikeWords } from './phrase.ts';
import { compileChanged } from './records.ts';
import {
  asNumber,
  choice,
  commonType,
  fitting,
  operation,
  quantity,
  truth,
  typed,
  type FormulaContext,
  type Typed,
} from './typed.ts';
import { numberIn, plainNumber, type StaticType } from './types.ts';

/** Gives every name in a piece of syntax its meaning, and checks that the types fit. */
export function compileExpression(syntax: Syntax, context: FormulaContext, expected?: StaticType): Typed {
  switch (syntax.kind) {
    case 'quantity':
      return quantity(syntax.quantity, syntax.span);
    case 'text':
      return choice(syntax.text, syntax.span);
    case 'yes-or-no':
      return truth(syntax.value, syntax.span);
    case 'name':
      return compileName(syntax, context, expected);
    case 'list':
      return compileList(syntax, context, expected);
    case 'run':
      return compileRun(syntax, context);
    case 'each':
      return compileEach(syntax, context, expected);
    case 'phrase':
      return compilePhrase(syntax, context);
    case 'changed':
      return compileChanged(syntax, context);
    case 'unary':
      return compileUnary(syntax, context);
    case 'binary':
      return compileBinary(syntax, context, expected);
    case 'measure':
      return measure(syntax, context);
    case 'if':
      return branches(syntax, context, expected);
    case 'dice':
      return dice(syntax, context);
    case 'successes':
      return successes(syntax, context);
    case 'call':
      return compileCall(syntax, context, expected);
    case 'field':
      return compileField(syntax, context);
  }
}

function measure({ operand, unit, span }: SyntaxOf<'measure'>, context: FormulaContext): Typed {
  const count = fitting(asNumber(context.compile(operand), context), plainNumber, context);
  return operation('multiply', [count, quantity(unit, [span[0], span[0]])], span, numberIn(unit.unit));
}

function branches(syntax: SyntaxOf<'if'>, context: FormulaContext, expected?: StaticType): Typed {
  const [test, [then, otherwise]] = attemptAll(
    () => condition(syntax.condition, context),
    () => inLikeWords(bothSides(syntax.then, syntax.otherwise, context, expected)),
  );
  const type = commonType(then, otherwise, syntax.span, context);
  return typed({ kind: 'if', word: 'if', args: [test.node, then.node, otherwise.node] }, syntax.span, type);
}

function dice({ count, sides, shape, span }: SyntaxOf<'dice'>, context: FormulaContext): Typed {
  const args = attemptEach([count, sides], (size) => fitting(context.compile(size), plainNumber, context).node);
  const node = { kind: 'dice', dice: shape, args, span } as const;
  // Dice that can never be rolled are refused now, not at the table.
  const [knownCount = 1, knownSides] = args.map((arg) =>
    arg.kind === 'number' ? restoreNumber(arg.value) : undefined,
  );
  try {
    if (knownSides !== undefined) handfulOf(node, knownCount, knownSides);
  } catch (caught) {
    throw placed(caught, placeWithin(context.source, span));
  }
  return typed(node, span, plainNumber);
}

function successes({ count, test, span }: SyntaxOf<'successes'>, context: FormulaContext): Typed {
  const args = [fitting(context.compile(count), plainNumber, context).node, context.compile(test).node];
  return typed({ kind: 'repeat', args }, span, plainNumber);
}
