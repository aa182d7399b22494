import type { FormulaFunction } from '../../evaluate/functions/formula-function.ts';
import type { Syntax, SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptAll, attemptEach } from '../attempt.ts';
import { compileRounding } from './rounding.ts';
import {
  asNumber,
  commonType,
  fitting,
  operation,
  refuse,
  typed,
  wrongType,
  type Site,
  type Typed,
} from './typed.ts';
import { plainNumber, type StaticType } from './types.ts';

type Call = SyntaxOf<'call'>;

export function compileFunction(definition: FormulaFunction, call: Call, site: Site): Typed {
  const { name, usage, takes, chains } = definition;
  const args = attemptEach(plainArguments(call), (syntax) => site.compile(syntax));
  if (takes.includes('amount')) return compileRounding(definition, args, call.span, site);
  const [first] = args;
  // The cells of several rows are added up, unless min or max asks for one of them.
  if (
    first?.node.kind === 'cell' &&
    first.node.combine === 'sum' &&
    args.length === 1 &&
    (name === 'min' || name === 'max')
  ) {
    return { node: { ...first.node, combine: name, span: call.span }, type: first.type, mayLack: true };
  }
  if (chains ? args.length < takes.length : args.length !== takes.length) {
    refuse(
      site,
      call.span,
      'bad-call',
      `${name} takes ${takes.length}${chains ? ' or more' : ''} in its brackets, not ${args.length}.`,
      `For example: ${usage}.`,
    );
  }

  const quantities = attemptEach(args, (arg, position) =>
    checkArgument(arg, takes[position] ?? 'quantity', site),
  ).flat();
  let type: StaticType = plainNumber;
  if (quantities.length > 0) {
    type = quantities.reduce((a, b) => ({ ...b, type: commonType(a, b, call.span, site) })).type;
  }
  return chains
    ? args.reduce((a, b) => operation(name, [a, b], call.span, type))
    : operation(name, args, call.span, type);
}

/** Returns the argument if it is a quantity. */
function checkArgument(arg: Typed, wanted: FormulaFunction['takes'][number], site: Site): Typed[] {
  if (wanted === 'list') {
    const several = arg.type.kind === 'list' || (arg.type.kind === 'row' && arg.type.several);
    return several ? [] : wrongType(arg, 'a list', site);
  }
  if (wanted === 'number') {
    fitting(arg, plainNumber, site);
    return [];
  }
  return [asNumber(arg, site)];
}

/** `repeat(3, d6 >= 5)` rolls its second argument afresh each time. */
export function compileRepeat(call: Call, site: Site): Typed {
  const [times, body, extra] = plainArguments(call);
  if (!times || !body || extra) {
    refuse(
      site,
      call.span,
      'bad-call',
      'repeat takes how many times, and what to roll.',
      'For example: repeat(shots, d6 >= 5).',
    );
  }
  const [count, roll] = attemptAll(
    () => fitting(site.compile(times), plainNumber, site),
    () => site.compile(body),
  );
  const type = roll.type.kind === 'boolean' ? plainNumber : asNumber(roll, site).type;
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
