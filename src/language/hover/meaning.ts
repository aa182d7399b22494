import { describe, type StaticType } from '../../compile/formula/types.ts';
import { builtIn, pathOf, type Mention } from '../../compile/mention.ts';
import type { CompiledRuleset, DeclaredTable } from '../../compile/rulebook.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Input, NamedValue, Rule, Step } from '../../model/bundle.generated.ts';
import { formulaName } from '../../model/names.ts';
import { choicesOf } from '../../model/stored.ts';
import { kinds } from '../../overlay/book.ts';
import { functionHelp } from '../function-help.ts';
import { code, escaped, grid, title } from './markup.ts';
import { oddsShown } from './step-odds.ts';

/** The paragraphs of a hover, as the ruleset that the name is written in has it. */
export function meaningOf({ symbol, type }: Mention, ruleset: CompiledRuleset): string[] {
  const [key, ...names] = pathOf(symbol);
  const [part] = names;
  if (key === builtIn && part !== undefined) {
    const { usage, gives = '' } = functionHelp(part);
    return [title(part, 'function'), escaped(gives), code(usage)];
  }
  const { complete, declared, declaredTables } = ruleset;
  const [kind, name] =
    kinds.flatMap((one) =>
      [...declared[one]].filter(([, other]) => other.key === key).map(([called]) => [one, called] as const),
    )[0] ?? [];
  const isIt = (id: string): boolean => formulaName(id) === name;
  const value = kind === 'values' && complete.values.find((one) => isIt(one.name));
  if (value) return aboutValue(value, ruleset);
  const table = kind === 'tables' && declaredTables.find((one) => isIt(one.table.name));
  if (table) return aboutTable(table, part);
  const rule = (kind === 'rules' ? complete.rules : kind === 'sheets' ? complete.sheets : [])?.find(({ id }) =>
    isIt(id),
  );
  if (rule) return aboutRule(rule, names, kind === 'sheets', ruleset);
  return part !== undefined && type ? [title(part, describe(type))] : [];
}

function aboutValue({ name, type, formula }: NamedValue, ruleset: CompiledRuleset): string[] {
  const step: Step = { name, label: name, slot: 0, type, formula };
  const rule: Rule = { id: name, title: name, place: formula.place, inputs: [], steps: [step], show: [] };
  const isPlain = ['number', 'constant'].includes(formula.root.kind);
  return [
    title(name, 'value'),
    code(formula.text),
    ...(isPlain ? [] : oddsShown(ruleset, rule, step)),
    ...changedBy(step),
  ];
}

function changedBy({ formula: { houseRule } }: Step): string[] {
  return houseRule === undefined ? [] : [escaped(`From the house rule "${houseRule}".`)];
}

function aboutTable({ table, markdown, lines }: DeclaredTable, called: string | undefined): string[] {
  const keys = table.keys.map(({ column }) => column);
  const column = table.columns.find(({ name }) => name === called);
  const { header, rows } = column ? lines : markdown;
  const isShown = (_: unknown, at: number): boolean => !column || [...keys, called].includes(table.columns[at]?.name);
  const texts = (cells: readonly { text: string }[]): string[] => cells.filter(isShown).map(({ text }) => text);
  return [
    column
      ? title(column.name, `column of "${table.title}", ${describe(column.type as StaticType)}`)
      : title(`${table.name}(${keys.join(', ')})`, 'table'),
    grid(
      texts(header),
      rows.map(({ cells }) => texts(cells)),
    ),
  ];
}

function aboutRule(rule: Rule, [part, ...inner]: string[], isSheet: boolean, ruleset: CompiledRuleset): string[] {
  const { title: called, description, inputs, steps, roles } = rule;
  if (part === undefined) {
    return [
      title(called, isSheet ? 'sheet' : 'rule'),
      ...(description === undefined ? [] : [escaped(description)]),
      ...(inputs.length > 0
        ? [
            grid(
              [isSheet ? 'Field' : 'Input', 'Takes', 'Default'],
              inputs.map((input) => [input.name, allowedBy(input), input.default?.text ?? '']),
            ),
          ]
        : []),
      ...(steps.length > 0 ? [escaped(`Steps: ${listed(steps.map(({ name }) => name))}.`)] : []),
    ];
  }
  const input = inputs.find(({ name }) => name === part);
  if (input) return aboutInput(input, `${isSheet ? 'field' : 'input'} of "${called}"`);
  const outer = steps.find(({ name }) => name === part);
  const step = inner.reduce((around, name) => stepsIn(around).findLast((one) => one.name === name), outer);
  if (!step) {
    return (roles ?? [])
      .filter(({ role }) => role === part)
      .map(({ sheet }) => title(part, `a role for the sheet "${sheet}"`));
  }
  const isProcess = step.formula.root.kind === 'process';
  return [
    title(
      step.name,
      `${isProcess ? 'process' : 'step'} of "${called}"${step.type.kind === 'result' ? '' : `, ${describe(step.type as StaticType)}`}`,
    ),
    ...(isProcess ? [] : [code(step.formula.text)]),
    ...(step.when ? [escaped(`Only when ${step.when.text}.`)] : []),
    ...(step === outer ? oddsShown(ruleset, rule, step) : []),
    ...changedBy(step),
  ];
}

function stepsIn(step: Step | undefined): Step[] {
  const { root } = step?.formula ?? {};
  return root?.kind === 'process' ? [...root.start, ...root.round] : [];
}

function aboutInput(input: Input, what: string): string[] {
  const { name, help, default: initial, field } = input;
  const facts = [
    `It takes ${allowedBy(input)}.`,
    initial && `The default is ${initial.text}.`,
    field && `It is filled from ${field.role}.${field.part}.`,
  ];
  return [title(name, what), ...(help === undefined ? [] : [escaped(help)]), escaped(facts.filter(Boolean).join(' '))];
}

function allowedBy({ type, min, max }: Input): string {
  const choices = choicesOf(type);
  if (choices) return listed(choices, type.kind === 'set' ? 'and' : 'or');
  return (type.kind === 'number' ? (min ?? max)?.text : undefined) ?? describe(type as StaticType);
}
