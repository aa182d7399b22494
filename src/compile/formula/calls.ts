import { listed, suggest } from '../../diagnostics/wording.ts';
import { formulaFunctions } from '../../evaluate/functions/all.ts';
import type { Input } from '../../model/bundle.generated.ts';
import { formulaName } from '../../model/names.ts';
import type { SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptEach, giveUp } from '../attempt.ts';
import type { CompiledRule } from '../scope.ts';
import { compileFunction, compileRepeat } from './functions.ts';
import { compileLookup } from './lookups.ts';
import { hyphenHint } from './names.ts';
import { fitting, refuse, typed, useAt, type Site, type Typed } from './typed.ts';
import type { StaticType } from './types.ts';

type Call = SyntaxOf<'call'>;

const functionNames: readonly string[] = ['repeat', ...formulaFunctions.map(({ name }) => name)];

/** These always mean the function. Any other yields to a table or rule of its name, so adding one breaks no rulebook. */
export const reservedCalls: ReadonlySet<string> = new Set(
  'repeat floor ceil round mod min max clamp abs count'.split(' '),
);

/** Brackets after a name call a function, look up a table or run a rule. */
export function compileCall(call: Call, site: Site): Typed {
  const { name, span } = call.callee;
  const { names } = site.scope;
  if (name === 'repeat') return compileRepeat(call, site);
  const builtIn = formulaFunctions.find((candidate) => candidate.name === name);
  const isDeclared = names.tables.declarations.has(name) || names.rules.declarations.has(name);
  if (builtIn && (reservedCalls.has(name) || !isDeclared)) return compileFunction(builtIn, call, site);

  // A table and a rule may share a name. Only a rule has every argument labelled.
  const namesake = names.rules.declarations.get(name);
  const meansRule = call.args.every(({ label }) => label) && namesake && formulaName(namesake.name) !== site.scope.rule;
  const table = meansRule ? undefined : names.tables.use(name, useAt(span, site));
  if (table) return compileLookup(table, call, site);
  const rule = names.rules.use(name, useAt(span, site));
  if (rule) return compileRuleCall(rule, call, site);

  if (names.unreadable.has(name)) giveUp();
  const undeclared = site.scope.page.tables.some(({ title }) => formulaName(title) === name);
  const known = [...names.tables.declarations.keys(), ...names.rules.declarations.keys(), ...functionNames];
  const hint = undeclared
    ? `Declare it in this page's frontmatter: under "tables:", add the line "${name}: {}".`
    : (hyphenHint(span, site) ?? suggest(name, known));
  return refuse(site, span, 'unknown-name', `No declared table, rule or function is called "${name}".`, hint);
}

function compileRuleCall({ rule, result }: CompiledRule, { callee, args, span }: Call, site: Site): Typed {
  const names = rule.inputs.map((input) => input.name);
  const seen = new Set<Input>();
  const given = attemptEach(args, ({ label, value }, position) => {
    if (!label) {
      refuse(
        site,
        value.span,
        'bad-call',
        `Say which input of "${rule.title}" this is.`,
        `Write ${callee.name}(${names[position] ?? 'input'} = …).`,
      );
    }
    const input =
      rule.inputs.find(({ name }) => name === label.name) ??
      rule.inputs.find(({ formerly }) => formerly?.includes(label.name));
    if (!input) {
      refuse(
        site,
        label.span,
        'unknown-input',
        `"${rule.title}" has no input called "${label.name}".`,
        suggest(label.name, names),
      );
    }
    if (seen.has(input)) refuse(site, label.span, 'bad-call', `"${input.name}" is given twice.`, 'Keep one of them.');
    seen.add(input);
    const type = input.type as StaticType;
    return { name: input.name, node: fitting(site.compile(value, type), type, site).node };
  });

  const missing = rule.inputs.filter((input) => !input.default && !seen.has(input));
  if (missing.length > 0) {
    const wanted = missing.map(({ name }) => name);
    refuse(
      site,
      span,
      'missing-input',
      `"${rule.title}" needs ${listed(wanted)}.`,
      `Add ${wanted.map((name) => `${name} = …`).join(', ')}.`,
    );
  }
  return typed(
    { kind: 'call', rule: rule.id, inputs: given.map(({ name }) => name), args: given.map(({ node }) => node) },
    span,
    result,
  );
}
