import { formulaFunctions } from '../../evaluate/functions/all.ts';
import type { OperatorName } from '../../evaluate/operators.ts';
import type { Expression } from '../../model/bundle.generated.ts';
import { negate } from '../../model/rational.ts';
import type { Syntax, SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptAll } from '../attempt.ts';
import { asList, checkHeld } from './lists.ts';
import { isBareChoice } from './names.ts';
import { asPhrase } from './phrase.ts';
import {
  asNumber,
  checkChoice,
  commonType,
  fitting,
  mismatch,
  operation,
  quantity,
  quote,
  refuse,
  truth,
  typed,
  type FormulaContext,
  type Typed,
} from './typed.ts';
import {
  describe,
  goTogether,
  isChoice,
  isEmpty,
  itemOf,
  productOf,
  quotientOf,
  yesOrNo,
  type NumberType,
  type StaticType,
} from './types.ts';

type Binary = SyntaxOf<'binary'>;

const orderings = { '<': 'less', '<=': 'atMost', '>': 'more', '>=': 'atLeast' } satisfies Record<string, OperatorName>;

export function compileUnary({ operator, operand, span }: SyntaxOf<'unary'>, context: FormulaContext): Typed {
  if (operator === 'not') return operation('not', [condition(operand, context)], span, yesOrNo);
  if (operand.kind === 'quantity' && operator === '-') {
    return quantity({ ...operand.quantity, value: negate(operand.quantity.value) }, span);
  }
  const number = asNumber(context.compile(operand), context);
  return operator === '+' ? number : operation('negate', [number], span, number.type);
}

export function condition(syntax: Syntax, context: FormulaContext): Typed {
  return fitting(context.compile(syntax), yesOrNo, context);
}

/** Compiles two sides, either of which may give the other's bare word its meaning. */
export function bothSides(left: Syntax, right: Syntax, context: FormulaContext, expected?: StaticType): [Typed, Typed] {
  const swapped = isBareChoice(left, context) && !isBareChoice(right, context);
  const [leading, trailing] = swapped ? [right, left] : [left, right];
  let lead: StaticType | undefined;
  const [first, second] = attemptAll(
    () => {
      const side = context.compile(leading, expected);
      lead = side.type;
      return side;
    },
    // If the lead has a fault, nothing can be said of a word that might have been one of its choices.
    () =>
      !lead && isBareChoice(trailing, context) && !isBareChoice(leading, context)
        ? truth(false, trailing.span)
        : context.compile(trailing, expected ?? lead),
  );
  return swapped ? [second, first] : [first, second];
}

export function compileBinary(syntax: Binary, context: FormulaContext, expected?: StaticType): Typed {
  const { operator, span } = syntax;
  if (operator === 'and' || operator === 'or') return logical(syntax, operator, context);
  const [left, right] = bothSides(syntax.left, syntax.right, context, operator === 'otherwise' ? expected : undefined);
  switch (operator) {
    case '+':
    case '-':
      if (itemOf(left.type) || right.type.kind === 'list') return changedList(syntax, left, right, context);
      return operation(
        operator === '+' ? 'add' : 'subtract',
        [left, right],
        span,
        numbers(syntax, left, right, context),
      );
    case '<':
    case '<=':
    case '>':
    case '>=':
      numbers(syntax, left, right, context);
      return operation(orderings[operator], [left, right], span, yesOrNo);
    case '*':
    case '/':
    case 'of':
      return scaled(syntax, left, right, context);
    case '=':
    case '!=':
      return comparison(syntax, left, right, context);
    case 'in':
    case 'not in':
      return membership(syntax, left, right, context);
    case 'otherwise':
      return fallback(syntax, left, right, context);
  }
}

/** `and` and `or` stop at the first side that settles them, so they are kinds of `if`. */
function logical({ left, right, span }: Binary, word: 'and' | 'or', context: FormulaContext): Typed {
  const [first, second] = attemptAll(
    () => condition(left, context),
    () => condition(right, context),
  );
  const settled = truth(word === 'or', [span[0], span[0]]);
  const args = word === 'and' ? [first, second, settled] : [first, settled, second];
  return typed({ kind: 'if', word, args: args.map(({ node }) => node) }, span, yesOrNo);
}

function asNumbers(left: Typed, right: Typed, context: FormulaContext): [Typed<NumberType>, Typed<NumberType>] {
  return attemptAll(
    () => asNumber(left, context),
    () => asNumber(right, context),
  );
}

function numbers({ span }: Binary, left: Typed, right: Typed, context: FormulaContext): StaticType {
  return commonType(...asNumbers(left, right, context), span, context);
}

function scaled({ operator, span }: Binary, left: Typed, right: Typed, context: FormulaContext): Typed {
  const [a, b] = asNumbers(left, right, context);
  const type = (operator === '/' ? quotientOf : productOf)(a.type, b.type);
  if (!type) {
    const verb = operator === '/' ? 'divided' : 'multiplied';
    const message = `${quote(a, context)} is ${describe(a.type)}, which cannot be ${verb} by ${describe(b.type)}.`;
    refuse(
      context,
      span,
      'mixed-units',
      message,
      `To make an amount a plain number, divide it by "1 ${b.type.unit ?? ''}".`,
    );
  }
  return operation(
    operator === '/' ? 'divide' : 'multiply',
    [a, b],
    span,
    operator === 'of' && type.loose ? b.type : type,
  );
}

function checkComparable(side: Typed, context: FormulaContext): void {
  if ((itemOf(side.type) ?? side.type).kind !== 'phrase') return;
  const hint = 'Compare the roll or the row that it was made from, or put a name in another column.';
  refuse(
    context,
    side.node.span,
    'wrong-type',
    `${quote(side, context)} is finished text, which cannot be compared.`,
    hint,
  );
}

function comparison({ operator, span }: Binary, left: Typed, right: Typed, context: FormulaContext): Typed {
  for (const side of [left, right]) checkComparable(side, context);
  if (!goTogether(left.type, right.type)) mismatch(left, right, span, context);
  if (right.node.kind === 'constant') checkChoice(right, left.type, context);
  else if (left.node.kind === 'constant') checkChoice(left, right.type, context);
  if (left.type.kind !== 'list' && right.type.kind !== 'list') {
    return operation(operator === '=' ? 'equal' : 'unequal', [left, right], span, yesOrNo);
  }
  const same = operation('sameItems', [left, right], span, yesOrNo);
  return operator === '=' ? same : operation('not', [same], span, yesOrNo);
}

function membership({ operator, span }: Binary, sought: Typed, within: Typed, context: FormulaContext): Typed {
  const list = asList(within, context);
  checkComparable(sought, context);
  if (!isEmpty(list.type) && !goTogether(sought.type, list.item)) {
    const hint = itemOf(sought.type)
      ? 'Test each item, as in all(one in that for one in this).'
      : 'Take that from each item, as in "Ace" in [card.name for card in hand].';
    refuse(
      context,
      span,
      'wrong-type',
      `${quote(list, context)} is ${describe(list.type)}, so it cannot hold ${describe(sought.type)}.`,
      hint,
    );
  }
  if (sought.node.kind === 'constant') checkChoice(sought, list.type, context);
  else checkChoice(list, sought.type, context);
  return operation(operator === 'in' ? 'among' : 'notAmong', [sought, list], span, yesOrNo);
}

function changedList({ operator, span }: Binary, list: Typed, change: Typed, context: FormulaContext): Typed {
  const adds = operator === '+';
  if (list.type.kind === 'set' && isChoice(change.type)) {
    if (!adds) checkChoice(change, list.type, context);
    const type = commonType(list, { ...change, type: { ...change.type, kind: 'set' } }, span, context);
    return operation(adds ? 'include' : 'exclude', [list, change], span, adds ? type : list.type);
  }
  // `rolled + 2` could mean one more die, 2 more on each, or 2 more in all.
  const [first, second] = [list, change].map((side, at) => {
    if (itemOf(side.type)) return side;
    if (side.type.kind === 'number') {
      const [others = '', one = ''] = [quote(at === 0 ? change : list, context), quote(side, context)].map((text) =>
        text.slice(1, -1),
      );
      const hint = `Write sum(${others}) ${operator} ${one} for the total, [die ${operator} ${one} for die in ${others}] to change each, or ${others} ${operator} [${one}] for one item ${adds ? 'more' : 'fewer'}.`;
      refuse(context, span, 'wrong-type', `A list and a number cannot be ${adds ? 'added' : 'subtracted'}.`, hint);
    }
    checkHeld(side, context);
    return operation('items', [side], side.node.span, { kind: 'list', of: side.type });
  }) as [Typed, Typed];
  if (!adds) checkComparable(second, context);
  const type = commonType(first, second, span, context);
  return operation(adds ? 'join' : 'without', [first, second], span, type);
}

function fallback({ span }: Binary, left: Typed, right: Typed, context: FormulaContext): Typed {
  if (!left.mayLack) {
    refuse(
      context,
      left.node.span,
      'wrong-type',
      `${quote(left, context)} always has a value, so "otherwise" does nothing.`,
      '"otherwise" follows a cell, a step with "when", or min, max or first of a list. Put brackets round the two: (… otherwise 0).',
    );
  }
  const instead = left.type.kind === 'phrase' && right.type.kind === 'text' ? asPhrase(right) : right;
  const type = commonType(left, instead, span, context);
  return {
    ...typed({ kind: 'otherwise', args: [lacking(left.node), instead.node] }, span, type),
    mayLack: right.mayLack,
  };
}

/** The same node, giving no value where it would have failed for want of one. */
function lacking(node: Expression): Expression {
  if (node.kind === 'otherwise') return { ...node, args: node.args.map(lacking) };
  if (node.kind === 'cell' || node.kind === 'field') return { ...node, optional: true, args: node.args.map(lacking) };
  const mayLack =
    node.kind === 'name' ||
    (node.kind === 'operation' && formulaFunctions.some(({ name, lacks }) => lacks && name === node.name));
  return mayLack ? { ...node, optional: true } : node;
}
