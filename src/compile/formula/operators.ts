import type { OperatorName } from '../../evaluate/operators.ts';
import type { Expression } from '../../model/bundle.generated.ts';
import { negate } from '../../model/rational.ts';
import type { Syntax, SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptAll } from '../attempt.ts';
import { isBareChoice } from './names.ts';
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
  wrongType,
  type Site,
  type Typed,
} from './typed.ts';
import {
  describe,
  goTogether,
  isChoice,
  productOf,
  quotientOf,
  yesOrNo,
  type NumberType,
  type StaticType,
} from './types.ts';

type Binary = SyntaxOf<'binary'>;

const orderings = { '<': 'less', '<=': 'atMost', '>': 'more', '>=': 'atLeast' } satisfies Record<string, OperatorName>;

export function compileUnary({ operator, operand, span }: SyntaxOf<'unary'>, site: Site): Typed {
  if (operator === 'not') return operation('not', [condition(operand, site)], span, yesOrNo);
  if (operand.kind === 'quantity' && operator === '-') {
    return quantity({ ...operand.quantity, value: negate(operand.quantity.value) }, span);
  }
  const number = asNumber(site.compile(operand), site);
  return operator === '+' ? number : operation('negate', [number], span, number.type);
}

export function condition(syntax: Syntax, site: Site): Typed {
  return fitting(site.compile(syntax), yesOrNo, site);
}

/** Compiles two sides, either of which may give the other's bare word its meaning. */
export function bothSides(left: Syntax, right: Syntax, site: Site, expected?: StaticType): [Typed, Typed] {
  const swapped = isBareChoice(left, site) && !isBareChoice(right, site);
  const [leading, trailing] = swapped ? [right, left] : [left, right];
  let lead: StaticType | undefined;
  const [first, second] = attemptAll(
    () => {
      const side = site.compile(leading, expected);
      lead = side.type;
      return side;
    },
    // If the lead has a fault, nothing can be said of a word that might have been one of its choices.
    () =>
      !lead && isBareChoice(trailing, site) && !isBareChoice(leading, site)
        ? truth(false, trailing.span)
        : site.compile(trailing, expected ?? lead),
  );
  return swapped ? [second, first] : [first, second];
}

export function compileBinary(syntax: Binary, site: Site, expected?: StaticType): Typed {
  const { operator, span } = syntax;
  if (operator === 'and' || operator === 'or') return logical(syntax, operator, site);
  const [left, right] = bothSides(syntax.left, syntax.right, site, operator === 'otherwise' ? expected : undefined);
  switch (operator) {
    case '+':
    case '-':
      if (left.type.kind === 'list') return changedList(syntax, left, right, site);
      return operation(operator === '+' ? 'add' : 'subtract', [left, right], span, numbers(syntax, left, right, site));
    case '<':
    case '<=':
    case '>':
    case '>=':
      numbers(syntax, left, right, site);
      return operation(orderings[operator], [left, right], span, yesOrNo);
    case '*':
    case '/':
    case 'of':
      return scaled(syntax, left, right, site);
    case '=':
    case '!=':
      if (!goTogether(left.type, right.type)) mismatch(left, right, span, site);
      if (right.node.kind === 'constant') checkChoice(right, left.type, site);
      else if (left.node.kind === 'constant') checkChoice(left, right.type, site);
      return operation(operator === '=' ? 'equal' : 'unequal', [left, right], span, yesOrNo);
    case 'in':
    case 'not in':
      if (left.type.kind !== 'text') wrongType(left, 'a name', site, 'Compare a number with >= and <=.');
      if (right.type.kind !== 'list') wrongType(right, 'a list', site, 'Write a list as [this, that].');
      if (left.node.kind === 'constant') checkChoice(left, right.type, site);
      else checkChoice(right, left.type, site);
      return operation(operator === 'in' ? 'among' : 'notAmong', [left, right], span, yesOrNo);
    case 'otherwise':
      return fallback(syntax, left, right, site);
  }
}

/** `and` and `or` stop at the first side that settles them, so they are kinds of `if`. */
function logical({ left, right, span }: Binary, word: 'and' | 'or', site: Site): Typed {
  const [first, second] = attemptAll(
    () => condition(left, site),
    () => condition(right, site),
  );
  const settled = truth(word === 'or', [span[0], span[0]]);
  const args = word === 'and' ? [first, second, settled] : [first, settled, second];
  return typed({ kind: 'if', word, args: args.map(({ node }) => node) }, span, yesOrNo);
}

function asNumbers(left: Typed, right: Typed, site: Site): [Typed<NumberType>, Typed<NumberType>] {
  return attemptAll(
    () => asNumber(left, site),
    () => asNumber(right, site),
  );
}

function numbers({ span }: Binary, left: Typed, right: Typed, site: Site): StaticType {
  return commonType(...asNumbers(left, right, site), span, site);
}

function scaled({ operator, span }: Binary, left: Typed, right: Typed, site: Site): Typed {
  const [a, b] = asNumbers(left, right, site);
  const type = (operator === '/' ? quotientOf : productOf)(a.type, b.type);
  if (!type) {
    const verb = operator === '/' ? 'divided' : 'multiplied';
    const message = `${quote(a, site)} is ${describe(a.type)}, which cannot be ${verb} by ${describe(b.type)}.`;
    refuse(
      site,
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

function changedList({ operator, span }: Binary, list: Typed, change: Typed, site: Site): Typed {
  if (!isChoice(change.type)) wrongType(change, 'a name or a list', site);
  if (operator === '-') checkChoice(change, list.type, site);
  const type = commonType(list, { ...change, type: { ...change.type, kind: 'list' } }, span, site);
  return operation(operator === '+' ? 'include' : 'exclude', [list, change], span, operator === '+' ? type : list.type);
}

function fallback({ span }: Binary, left: Typed, right: Typed, site: Site): Typed {
  if (!left.mayLack) {
    refuse(
      site,
      left.node.span,
      'wrong-type',
      `${quote(left, site)} always has a value, so "otherwise" does nothing.`,
      '"otherwise" follows a cell or a step with "when". Put brackets round the two: (… otherwise 0).',
    );
  }
  const type = commonType(left, right, span, site);
  return {
    ...typed({ kind: 'otherwise', args: [lacking(left.node), right.node] }, span, type),
    mayLack: right.mayLack,
  };
}

/** The same node, giving no value where it would have failed for want of one. */
function lacking(node: Expression): Expression {
  if (node.kind === 'otherwise') return { ...node, args: node.args.map(lacking) };
  if (node.kind === 'cell' || node.kind === 'field') return { ...node, optional: true, args: node.args.map(lacking) };
  return node.kind === 'name' ? { ...node, optional: true } : node;
}
