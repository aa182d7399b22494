import { known } from '../../diagnostics/rule-error.ts';
import type { FormulaFunction, Parameter } from '../../evaluate/functions/formula-function.ts';
import type { Syntax, SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptAll, attemptEach } from '../attempt.ts';
import { asList, cellsOf, checkHeld, wholeList } from './lists.ts';
import { compileRounding } from './rounding.ts';
import {
  asNumber,
  commonType,
  fitting,
  operation,
  refuse,
  typed,
  wrongType,
  type FormulaContext,
  type Typed,
} from './typed.ts';
import { isEmpty, itemOf, plainNumber, type StaticType } from './types.ts';

type Call = SyntaxOf<'call'>;

/** Of the functions that share a word, the number of arguments picks one. */
export function compileFunction(namesakes: readonly FormulaFunction[], call: Call, context: FormulaContext): Typed {
  const { callee, span } = call;
  const written = plainArguments(call);
  const accepts = ({ takes, chains }: FormulaFunction): boolean =>
    chains ? written.length >= takes.length : written.length === takes.length;
  const definition = namesakes.find(accepts) ?? known(namesakes[0]);
  const { name, usage, takes, chains, gives, lacks } = definition;
  const args = attemptEach(written, (syntax, at) =>
    context.compile(takes[at] === 'list' ? wholeList(syntax, context) : syntax),
  );
  if (takes.includes('amount')) return compileRounding(definition, args, span, context);
  if (!accepts(definition)) {
    const message = `${callee.name} takes ${takes.length}${chains ? ' or more' : ''} in its brackets, not ${args.length}.`;
    refuse(context, span, 'bad-call', message, `For example: ${usage}.`);
  }
  const [first] = args;
  // The cells of several rows are added up, unless min or max asks for one of them. Empty cells are passed over.
  if (first?.node.kind === 'cell' && first.node.combine === 'sum' && args.length === 1) {
    if (name === 'sum') return { ...first, node: { ...first.node, span } };
    if (callee.name === 'min' || callee.name === 'max') {
      return { node: { ...first.node, combine: callee.name, span }, type: first.type, mayLack: true };
    }
  }

  const checked = attemptEach(args, (arg, at) => checkArgument(arg, takes[at] ?? 'quantity', context));
  const quantities = checked.flatMap(({ quantity }) => quantity ?? []);
  const quantity =
    quantities.reduce<Typed | undefined>(
      (a, b) => ({ ...b, type: a ? commonType(a, b, span, context) : b.type }),
      undefined,
    )?.type ?? plainNumber;
  const item = checked.map(({ type }) => itemOf(type)).find(Boolean) ?? plainNumber;
  if (name === 'count' && item.kind === 'boolean') {
    const hint = 'Write sum(…) for how many are yes, or count(die in rolled where die >= 5).';
    refuse(context, span, 'wrong-type', 'This would count the noes as well as the yeses.', hint);
  }
  const type = (gives?.({ item, quantity, args: checked.map((arg) => arg.type) }) ?? quantity) as StaticType;
  if (chains) return args.reduce((a, b) => operation(name, [a, b], span, type));
  return { ...operation(name, checked, span, type), mayLack: lacks !== undefined };
}

/** The argument as the function takes it, with what it adds to the call's quantities. */
function checkArgument(arg: Typed, wanted: Parameter, context: FormulaContext): Typed & { quantity?: Typed } {
  switch (wanted) {
    case 'anything':
      checkHeld(arg, context);
      return arg;
    case 'number':
      return fitting(arg, plainNumber, context);
    case 'quantity':
    case 'amount':
      return { ...arg, quantity: asNumber(arg, context) };
    case 'list':
      return asList(arg, context);
    case 'bag':
      return asList(arg.type.kind === 'set' ? withRepeats(arg) : arg, context);
    case 'quantities':
    case 'truths':
    case 'addends': {
      const list = asList(arg, context);
      const { kind } = list.item;
      if (kind === 'number' && wanted !== 'truths') return { ...list, quantity: { ...list, type: list.item } };
      if ((kind === 'boolean' && wanted !== 'quantities') || isEmpty(list.type)) return list;
      if (wanted === 'truths') {
        return wrongType(
          list,
          'a list of yeses and noes',
          context,
          'Test each item, as in any(die = 1 for die in rolled).',
        );
      }
      return wrongType(
        list,
        'a list of numbers',
        context,
        'Take a number from each item, as in sum(card.rank for card in hand).',
      );
    }
  }
}

/** A set has lost its repeats, but what it was made from still has them. */
function withRepeats(set: Typed): Typed {
  const { node } = set;
  return node.kind === 'operation' && node.name === 'list'
    ? { ...set, node: { ...node, name: 'items' } }
    : cellsOf(set);
}

/** `repeat(3, d6 >= 5)` rolls its second argument afresh each time. */
export function compileRepeat(call: Call, context: FormulaContext): Typed {
  const [times, body, extra] = plainArguments(call);
  if (!times || !body || extra) {
    refuse(
      context,
      call.span,
      'bad-call',
      'repeat takes how many times, and what to roll.',
      'For example: repeat(shots, d6 >= 5).',
    );
  }
  const [count, roll] = attemptAll(
    () => fitting(context.compile(times), plainNumber, context),
    () => context.compile(body),
  );
  const type = roll.type.kind === 'boolean' ? plainNumber : asNumber(roll, context).type;
  return typed({ kind: 'repeat', args: [count.node, roll.node] }, call.span, type);
}

/** Functions have no labelled arguments, so `d6 = 6` among them is a comparison. */
function plainArguments({ args }: Call): Syntax[] {
  return args.map(({ label, value }) =>
    label
      ? {
          kind: 'binary',
          operator: '=',
          left: { kind: 'name', ...label },
          right: value,
          span: [label.span[0], value.span[1]],
        }
      : value,
  );
}
