import type { Span } from '../../diagnostics/source-text.ts';
import type { FormulaFunction } from '../../evaluate/functions/formula-function.ts';
import { compare } from '../../model/rational.ts';
import { restoreNumber } from '../../model/stored.ts';
import { smallestUnit } from '../units.ts';
import {
  asNumber,
  commonType,
  operation,
  quantity,
  refuse,
  wrongType,
  type FormulaContext,
  type Typed,
} from './typed.ts';
import { numberIn, plainNumber } from './types.ts';

/**
 * A number rounds to a whole one, and an amount to its smallest unit, or to the one named as in `floor(price, 1 gp)`.
 * The function itself only ever gives whole numbers, so it is applied to the count of such units.
 */
export function compileRounding(
  { name, usage }: Pick<FormulaFunction, 'name' | 'usage'>,
  args: readonly Typed[],
  span: Span,
  context: FormulaContext,
): Typed {
  const [first, named, extra] = args;
  if (!first || extra) {
    const hint = `For example: ${usage}, or ${name}(price, 1 gp).`;
    refuse(context, span, 'bad-call', `${name} takes 1 or 2 in its brackets, not ${args.length}.`, hint);
  }
  const amount = asNumber(first, context);
  const { unit } = amount.type;
  if (!named && unit === '%') {
    wrongType(amount, 'a number or an amount', context, `To round to whole percents, write ${name}(share, 1%).`);
  }
  const smallest = smallestUnit(unit, context.scope.names.notation);
  if (!named && smallest === 1) return operation(name, [amount], span, numberIn(unit));

  const size = named ? sizeIn(named, name, context) : quantity({ value: smallest, unit }, [span[0], span[0]]);
  const type = commonType(amount, size, span, context);
  const count = operation(
    'divide',
    [amount, size],
    [amount.node.span[0], named?.node.span[1] ?? amount.node.span[1]],
    plainNumber,
  );
  const again = { ...size, node: { ...size.node, span: [span[0], span[0]] satisfies Span } };
  return operation('multiply', [operation(name, [count], span, plainNumber), again], span, type);
}

/** A plain number is refused, because a spreadsheet takes the 2 of `round(x, 2)` for decimal places. */
function sizeIn(named: Typed, name: string, context: FormulaContext): Typed {
  const { node, type } = asNumber(named, context);
  if (type.unit === undefined || node.kind !== 'number' || compare(restoreNumber(node.value), 0) <= 0) {
    refuse(
      context,
      node.span,
      'bad-call',
      `What ${name} rounds to must be written out as an amount above 0, such as 1 gp or 5%.`,
      `For multiples of anything else, divide and multiply: ${name}(x / 5) * 5.`,
    );
  }
  return named;
}
