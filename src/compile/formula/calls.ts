import { advise } from '../../diagnostics/advice.ts';
import type { Advice } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import { formulaFunctions } from '../../evaluate/functions/all.ts';
import type { Input } from '../../model/bundle.generated.ts';
import { formulaName } from '../../model/names.ts';
import type { SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptEach, giveUp } from '../attempt.ts';
import { builtIn, partSymbol } from '../mention.ts';
import type { CompiledRule } from '../scope.ts';
import { compileDraw, compileEvery, compileFaces } from './chance.ts';
import { compileFunction, compileRepeat } from './functions.ts';
import { compileLookup } from './lookups.ts';
import { hyphenHint, isCallable } from './names.ts';
import { compileRecord } from './records.ts';
import { fitting, mention, refuse, typed, useAt, type FormulaContext, type Typed } from './typed.ts';
import { typeOfInput, type StaticType } from './types.ts';

type Call = SyntaxOf<'call'>;

/** The calls that are more than a function of their arguments' values. */
const forms = new Map<string, (call: Call, context: FormulaContext, expected?: StaticType) => Typed>([
  ['repeat', compileRepeat],
  ['faces', compileFaces],
  ['roll', compileDraw],
  ['draw', compileDraw],
  ['every', compileEvery],
  ['record', compileRecord],
]);

const functions = Map.groupBy(formulaFunctions, ({ name, word = name }) => word);

export const functionNames: readonly string[] = [...forms.keys(), ...functions.keys()];

/** These always mean the function. Any other yields to a table or rule of its name, so adding one breaks no rulebook. */
export const reservedCalls: ReadonlySet<string> = new Set(
  'repeat floor ceil round mod min max clamp abs count'.split(' '),
);

/** Brackets after a name call a function, look up a table or run a rule. */
export function compileCall(call: Call, context: FormulaContext, expected?: StaticType): Typed {
  const { name, span } = call.callee;
  const { names } = context.scope;
  if (reservedCalls.has(name) || !(isCallable(name, context) || names.unreadable.has(name))) {
    const [form, namesakes] = [forms.get(name), functions.get(name)];
    if (form ?? namesakes) mention(context, span, partSymbol(builtIn, name));
    if (form) return form(call, context, expected);
    if (namesakes) return compileFunction(namesakes, call, context);
  }

  // A table and a rule may share a name. Only a rule has every argument labelled.
  const namesake = names.rules.declarations.get(name);
  const meansRule =
    call.args.every(({ label }) => label) && namesake && formulaName(namesake.name) !== context.scope.rule;
  const table = meansRule ? undefined : names.tables.use(name, useAt(span, context));
  if (table) return compileLookup(table, call, context);
  const rule = names.rules.use(name, useAt(span, context));
  if (rule) return compileRuleCall(rule, call, context);

  if (names.unreadable.has(name)) giveUp();
  const undeclared = context.scope.page.tables.some(({ title }) => formulaName(title) === name);
  const callable = [...names.tables.declarations.keys(), ...names.rules.declarations.keys(), ...functionNames];
  const hint: Advice = undeclared
    ? {
        hint: `Declare it in this page's frontmatter: under "tables:", add the line "${name}: {}".`,
        fixes: [{ kind: 'set', path: ['tables', name], text: '{}' }],
      }
    : (hyphenHint(span, context) ?? advise(name, callable));
  return refuse(context, span, 'unknown-name', `No declared table, rule or function is called "${name}".`, hint);
}

function compileRuleCall(compiled: CompiledRule, { callee, args, span }: Call, context: FormulaContext): Typed {
  const { rule, result, isPartial, brokenInputs } = compiled;
  const names = rule.inputs.map((input) => input.name);
  const seen = new Set<Input>();
  const given = attemptEach(args, ({ label, value }, position) => {
    if (!label) {
      refuse(
        context,
        value.span,
        'bad-call',
        `Say which input of "${rule.title}" this is.`,
        `Write ${callee.name}(${names[position] ?? 'input'} = …).`,
      );
    }
    const input =
      rule.inputs.find(({ name }) => name === label.name) ??
      rule.inputs.find(({ formerly }) => formerly?.includes(label.name));
    mention(context, label.span, partSymbol(known(result.owner), input?.name ?? label.name));
    // The sound steps of that rule do not read it.
    if (!input && brokenInputs.has(label.name)) return [];
    if (!input) {
      refuse(
        context,
        label.span,
        'unknown-input',
        `"${rule.title}" has no input called "${label.name}".`,
        advise(label.name, names),
      );
    }
    if (seen.has(input)) {
      refuse(context, label.span, 'bad-call', `"${input.name}" is given twice.`, 'Keep one of them.');
    }
    seen.add(input);
    const type = typeOfInput(input);
    return { name: input.name, node: fitting(context.compile(value, type), type, context).node };
  }).flat();

  const missing = rule.inputs.filter((input) => !input.default && !seen.has(input));
  if (missing.length > 0) {
    const wanted = missing.map(({ name }) => name);
    refuse(
      context,
      span,
      'missing-input',
      `"${rule.title}" needs ${listed(wanted)}.`,
      `Add ${wanted.map((name) => `${name} = …`).join(', ')}.`,
    );
  }
  if (isPartial) (context.scope.onPartialCall ?? giveUp)();
  return typed(
    { kind: 'call', rule: rule.id, inputs: given.map(({ name }) => name), args: given.map(({ node }) => node) },
    span,
    result,
  );
}
