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
  type Site,
  type Typed,
} from './typed.ts';
import { numberIn, plainNumber, type StaticType } from './types.ts';

/** Gives every name in a piece of syntax its meaning, and checks that the types fit. */
export function compileExpression(syntax: Syntax, site: Site, expected?: StaticType): Typed {
  switch (syntax.kind) {
    case 'quantity':
      return quantity(syntax.quantity, syntax.span);
    case 'text':
      return choice(syntax.text, syntax.span);
    case 'yes-or-no':
      return truth(syntax.value, syntax.span);
    case 'name':
      return compileName(syntax, site, expected);
    case 'list':
      return compileList(syntax, site, expected);
    case 'run':
      return compileRun(syntax, site);
    case 'each':
      return compileEach(syntax, site, expected);
    case 'phrase':
      return compilePhrase(syntax, site);
    case 'changed':
      return compileChanged(syntax, site);
    case 'unary':
      return compileUnary(syntax, site);
    case 'binary':
      return compileBinary(syntax, site, expected);
    case 'measure':
      return measure(syntax, site);
    case 'if':
      return branches(syntax, site, expected);
    case 'dice':
      return dice(syntax, site);
    case 'successes':
      return successes(syntax, site);
    case 'call':
      return compileCall(syntax, site, expected);
    case 'field':
      return compileField(syntax, site);
  }
}

function measure({ operand, unit, span }: SyntaxOf<'measure'>, site: Site): Typed {
  const count = fitting(asNumber(site.compile(operand), site), plainNumber, site);
  return operation('multiply', [count, quantity(unit, [span[0], span[0]])], span, numberIn(unit.unit));
}

function branches(syntax: SyntaxOf<'if'>, site: Site, expected?: StaticType): Typed {
  const [test, [then, otherwise]] = attemptAll(
    () => condition(syntax.condition, site),
    () => inLikeWords(bothSides(syntax.then, syntax.otherwise, site, expected)),
  );
  const type = commonType(then, otherwise, syntax.span, site);
  return typed({ kind: 'if', word: 'if', args: [test.node, then.node, otherwise.node] }, syntax.span, type);
}

function dice({ count, sides, shape, span }: SyntaxOf<'dice'>, site: Site): Typed {
  const args = attemptEach([count, sides], (size) => fitting(site.compile(size), plainNumber, site).node);
  const node = { kind: 'dice', dice: shape, args, span } as const;
  // Dice that can never be rolled are refused now, not at the table.
  const [knownCount = 1, knownSides] = args.map((arg) =>
    arg.kind === 'number' ? restoreNumber(arg.value) : undefined,
  );
  try {
    if (knownSides !== undefined) handfulOf(node, knownCount, knownSides);
  } catch (caught) {
    throw placed(caught, placeWithin(site.source, span));
  }
  return typed(node, span, plainNumber);
}

function successes({ count, test, span }: SyntaxOf<'successes'>, site: Site): Typed {
  const args = [fitting(site.compile(count), plainNumber, site).node, site.compile(test).node];
  return typed({ kind: 'repeat', args }, span, plainNumber);
}
