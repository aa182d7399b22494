import { sheetCalled } from '../../campaign/sheets.ts';
import { printable } from '../../diagnostics/format-text.ts';
import { known } from '../../diagnostics/rule-error.ts';
import type { Program } from '../../evaluate/program.ts';
import type { Input, Rule, Sheet, Step, Table, Type } from '../../model/bundle.generated.ts';
import { formulaIn } from '../../model/expression.ts';
import { fractionFinder } from './fractions.ts';

type Schema = Record<string, unknown>;

// `tsType` tells the type generator what a pattern means. It is taken out of the schema that is written.
const fraction: Schema = { type: 'string', pattern: '^-?\\d+(/\\d+)?$', tsType: '`${number}/${number}`' };
const percentage: Schema = { type: 'string', pattern: '^-?[\\d./]+%$', tsType: '`${number}%`' };

/** A JSON Schema of one ruleset's rows, and of each rule's inputs and outputs. */
export function signaturesOf(program: Program): Schema {
  const { title, rules, tables, sheets } = program.ruleset;
  const fractionsIn = fractionFinder(program);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Signatures',
    ...described(title),
    ...object({
      rules: object(Object.fromEntries(rules.map((rule) => [rule.id, ruleSchema(rule, fractionsIn(rule), program)]))),
      tables: object(Object.fromEntries(tables.map((table) => [table.name, tableSchema(table, program)]))),
      ...(sheets && {
        sheets: object(
          Object.fromEntries(sheets.map((sheet) => [sheet.id, sheetSchema(sheet, fractionsIn(sheet), program)])),
        ),
      }),
    }),
  };
}

/** A description becomes a comment in the types, which its text must not end, tag as `@deprecated`, or show reversed. */
function described(text: string): Schema {
  const line = printable(text).replace(/\s+/g, ' ');
  return { description: line.replaceAll('*/', '* /').replace(/(?<!\w)@(?=\w)/g, '@ ') };
}

function object(properties: Record<string, Schema>, required = Object.keys(properties)): Schema {
  // `{}` would accept any inputs at all.
  const empty = Object.keys(properties).length === 0 && { tsType: 'Record<string, never>' };
  return { type: 'object', properties, required, additionalProperties: false, ...empty };
}

function valueSchema(type: Type, fractional: boolean, program: Program): Schema {
  const names = (choices: string[] | undefined): Schema => ({
    type: 'string',
    ...(choices?.length && { enum: [...new Set(choices)] }),
  });
  switch (type.kind) {
    case 'number':
      if (type.unit === '%') return percentage;
      return fractional ? { anyOf: [{ type: 'number' }, fraction] } : { type: 'number' };
    case 'boolean':
      return { type: 'boolean' };
    case 'text':
      return names(type.choices);
    case 'phrase':
      return { type: 'string' };
    case 'set':
      return { type: 'array', items: names(type.choices) };
    case 'list':
      return { type: 'array', items: valueSchema(type.of, fractional, program) };
    case 'record':
      return object(
        Object.fromEntries(type.fields.map((field) => [field.name, valueSchema(field.type, fractional, program)])),
      );
    case 'row':
      return names(program.table(type.table).table.rows.map(({ label }) => label));
    case 'result':
      return {};
  }
}

/** An amount can be given in its base unit, or as text in any of its units. */
function givenSchema({ type, step, each }: Pick<Input, 'type' | 'step' | 'each'>, program: Program): Schema {
  if (each && type.kind === 'list') {
    return {
      type: 'array',
      items: type.of.kind === 'record' ? inputsSchema(each, program) : givenSchema(known(each[0]), program),
    };
  }
  const units = program.ruleset.units
    .filter(({ base }) => type.kind === 'number' && base === type.unit)
    .map(({ name }) => name);
  if (units.length === 0) return valueSchema(type, !step, program);
  const amount = {
    type: 'string',
    pattern: `^-?[\\d.,/]+ (${units.join('|')})$`,
    tsType: units.map((unit) => `\`\${number} ${unit}\``).join(' | '),
  };
  return { anyOf: [{ type: 'number' }, amount] };
}

function inputsSchema(inputs: readonly Input[], program: Program, others: Record<string, Schema> = {}): Schema {
  return object(
    {
      ...others,
      ...Object.fromEntries(
        inputs.map((input) => [input.name, { ...described(input.label), ...givenSchema(input, program) }]),
      ),
    },
    inputs.filter((input) => !input.default).map(({ name }) => name),
  );
}

function outputsSchema(
  parts: readonly Omit<Step, 'formula'>[],
  fractional: ReadonlySet<number>,
  program: Program,
): Schema {
  const outputs = parts.filter(({ type }) => type.kind !== 'result');
  return object(
    Object.fromEntries(
      outputs.map(({ name, label, type, slot }) => [
        name,
        { ...described(label), ...valueSchema(type, fractional.has(slot), program) },
      ]),
    ),
    outputs.filter((step) => !step.when).map(({ name }) => name),
  );
}

/** Beside its inputs, a rule takes the name of a sheet for each role. */
function ruleSchema(
  { title, inputs, steps, roles = [] }: Rule,
  fractional: ReadonlySet<number>,
  program: Program,
): Schema {
  const picks = roles.flatMap(({ role, sheet }) =>
    sheetCalled(program, sheet).many
      ? [[role, { ...described(`The name of a "${sheet}" in the campaign`), type: 'string' }] as const]
      : [],
  );
  return {
    ...described(title),
    ...object({
      inputs: inputsSchema(inputs, program, Object.fromEntries(picks)),
      outputs: outputsSchema(steps, fractional, program),
    }),
  };
}

function sheetSchema({ title, many, inputs, steps }: Sheet, fractional: ReadonlySet<number>, program: Program): Schema {
  const fields = inputs.map(({ name, label, type }, slot) => ({ name, label, type, slot }));
  const one = outputsSchema([...fields, ...steps], fractional, program);
  return {
    ...described(title),
    ...object({
      fields: inputsSchema(inputs, program),
      filled: many ? { type: 'object', additionalProperties: one } : one,
    }),
  };
}

function tableSchema({ title, keys, columns, rows }: Table, program: Program): Schema {
  const cells = columns.map(({ name, type }) => {
    const stored = rows.filter((row) => !formulaIn(row, name)).map((row) => row.cells[name]);
    const kinds = [
      valueSchema(
        type,
        stored.some((cell) => typeof cell === 'string'),
        program,
      ),
    ];
    if (stored.length < rows.length) kinds.push({ type: 'string' });
    if (stored.includes(null)) kinds.push({ type: 'null' });
    return [name, kinds.length > 1 ? { anyOf: kinds } : kinds[0]] as [string, Schema];
  });
  return {
    ...described(title),
    ...object({
      keys: {
        type: 'array',
        items: keys.map((key) => givenSchema(key, program)),
        minItems: keys.length,
        additionalItems: false,
      },
      row: object(Object.fromEntries(cells)),
    }),
  };
}
