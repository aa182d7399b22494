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
  type Site,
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
      if (itemOf(left.type) || right.type.kind === 'list') return changedList(syntax, left, right, site);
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
      return comparison(syntax, left, right, site);
    case 'in':
    case 'not in':
      return membership(syntax, left, right, site);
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

function checkComparable(side: Typed, site: Site): void {
  if ((itemOf(side.type) ?? side.type).kind !== 'phrase') return;
  const hint = 'Compare the roll or the row that it was made from, or put a name in another column.';
  refuse(site, side.node.span, 'wrong-type', `${quote(side, site)} is finished text, which cannot be compared.`, hint);
}

function comparison({ operator, span }: Binary, left: Typed, right: Typed, site: Site): Typed {
  for (const side of [left, right]) checkComparable(side, site);
  if (!goTogether(left.type, right.type)) mismatch(left, right, span, site);
  if (right.node.kind === 'constant') checkChoice(right, left.type, site);
  else if (left.node.kind === 'constant') checkChoice(left, right.type, site);
  if (left.type.kind !== 'list' && right.type.kind !== 'list') {
    return operation(operator === '=' ? 'equal' : 'unequal', [left, right], span, yesOrNo);
  }
  const same = operation('sameItems', [left, right], span, yesOrNo);
  return operator === '=' ? same : operation('not', [same], span, yesOrNo);
}

function membership({ operator, span }: Binary, sought: Typed, within: Typed, site: Site): Typed {
  const list = asList(within, site);
  checkComparable(sought, site);
  if (!isEmpty(list.type) && !goTogether(sought.type, list.item)) {
    const hint = itemOf(sought.type)
      ? 'Test each item, as in all(one in that for one in this).'
      : 'Take that from each item, as in "Ace" in [card.name for card in hand].';
    refuse(
      site,
      span,
      'wrong-type',
      `${quote(list, site)} is ${describe(list.type)}, so it cannot hold ${describe(sought.type)}.`,
      hint,
    );
  }
  if (sought.node.kind === 'constant') checkChoice(sought, list.type, site);
  else checkChoice(list, sought.type, site);
  return operation(operator === 'in' ? 'among' : 'notAmong', [sought, list], span, yesOrNo);
}

function changedList({ operator, span }: Binary, list: Typed, change: Typed, site: Site): Typed {
  const adds = operator === '+';
  if (list.type.kind === 'set' && isChoice(change.type)) {
    if (!adds) checkChoice(change, list.type, site);
    const type = commonType(list, { ...change, type: { ...change.type, kind: 'set' } }, span, site);
    return operation(adds ? 'include' : 'exclude', [list, change], span, adds ? type : list.type);
  }
  // `rolled + 2` could mean one more die, 2 more on each, or 2 more in all.
  const [first, second] = [list, change].map((side, at) => {
    if (itemOf(side.type)) return side;
    if (side.type.kind === 'number') {
      const [others = '', one = ''] = [quote(at === 0 ? change : list, site), quote(side, site)].map((text) =>
        text.slice(1, -1),
      );
      const hint = `Write sum(${others}) ${operator} ${one} for the total, [die ${operator} ${one} for die in ${others}] to change each, or ${others} ${operator} [${one}] for one item ${adds ? 'more' : 'fewer'}.`;
      refuse(site, span, 'wrong-type', `A list and a number cannot be ${adds ? 'added' : 'subtracted'}.`, hint);
    }
    checkHeld(side, site);
    return operation('items', [side], side.node.span, { kind: 'list', of: side.type });
  }) as [Typed, Typed];
  if (!adds) checkComparable(second, site);
  const type = commonType(first, second, span, site);
  return operation(adds ? 'join' : 'without', [first, second], span, type);
}

function fallback({ span }: Binary, left: Typed, right: Typed, site: Site): Typed {
  if (!left.mayLack) {
    refuse(
      site,
      left.node.span,
      'wrong-type',
      `${quote(left, site)} always has a value, so "otherwise" does nothing.`,
      '"otherwise" follows a cell, a step with "when", or min, max or first of a list. Put brackets round the two: (… otherwise 0).',
    );
  }
  const instead = left.type.kind === 'phrase' && right.type.kind === 'text' ? asPhrase(right) : right;
  const type = commonType(left, instead, span, site);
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
