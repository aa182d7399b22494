import { advise } from '../../diagnostics/advice.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Expression } from '../../model/bundle.generated.ts';
import { labelOf } from '../../model/names.ts';
import type { Argument, SyntaxOf, Word } from '../../parse/formula/syntax.ts';
import { attemptEach } from '../attempt.ts';
import { partSymbol, records } from '../mention.ts';
import { checkHeld } from './lists.ts';
import {
  commonType,
  fitting,
  mention,
  operation,
  quantity,
  refuse,
  wrongType,
  type FormulaContext,
  type Typed,
} from './typed.ts';
import { isChoice, itemOf, type RecordType, type StaticType } from './types.ts';

export function fieldAt({ fields }: RecordType, { name, span }: Word, context: FormulaContext): number {
  const names = fields.map((field) => field.name);
  mention(context, span, partSymbol(records, name), { type: fields[names.indexOf(name)]?.type });
  if (names.includes(name)) return names.indexOf(name);
  return refuse(context, span, 'unknown-column', `This record has no field called "${name}".`, advise(name, names));
}

function opened(type: StaticType): StaticType {
  return isChoice(type) ? { ...type, growing: true } : type;
}

/** The fields that are written, each fitted to the record that they are for, if that is known. */
function written(args: readonly Argument[], like: RecordType | undefined, context: FormulaContext): Map<string, Typed> {
  const given = new Map<string, Typed>();
  attemptEach(args, ({ label, value }) => {
    if (!label) refuse(context, value.span, 'bad-call', 'Say which field this is.', 'Write it as in (hp = 3).');
    if (given.has(label.name)) {
      refuse(context, label.span, 'bad-call', `"${label.name}" is given twice.`, 'Keep one of them.');
    }
    const field = like?.fields[fieldAt(like, label, context)];
    const found = context.compile(value, field?.type);
    checkHeld(found, context);
    const declares = { kind: 'record field' as const, path: [] };
    if (!like) mention(context, label.span, partSymbol(records, label.name), { type: found.type, declares });
    given.set(label.name, field ? fitting(found, field.isAsked ? field.type : opened(field.type), context) : found);
  });
  return given;
}

/** `record(name = "Ann", hp = 3)`. Beside others of its kind, it takes their order of fields and their defaults. */
export function compileRecord({ args, span }: SyntaxOf<'call'>, context: FormulaContext, expected?: StaticType): Typed {
  const beside = itemOf(expected) ?? expected;
  const like = beside?.kind === 'record' ? beside : undefined;
  const given = written(args, like, context);
  const fields: RecordType['fields'] =
    like?.fields ?? [...given].map(([name, { type }]) => ({ name, title: labelOf(name), type }));
  const missing = fields.filter(({ name, initial }) => !given.has(name) && !initial).map(({ name }) => name);
  if (missing.length > 0 || fields.length === 0) {
    const hint = `Add ${missing.map((name) => `${name} = …`).join(', ') || 'one, as in record(hp = 3)'}.`;
    refuse(context, span, 'missing-input', `This record needs ${listed(missing) || 'a field'}.`, hint);
  }
  const unwritten = (node: Expression): Expression => ({
    ...node,
    span: [span[0], span[0]],
    ...('args' in node && { args: node.args.map(unwritten) }),
  });
  const values = fields.map(({ name, type, initial }) => given.get(name) ?? { node: unwritten(known(initial)), type });
  const types = fields.map((field, at) => ({ ...field, type: known(values[at]).type }));
  return operation('record', values, span, { kind: 'record', fields: types });
}

/** `hero with (hp = 3)` is a copy with some fields changed. */
export function compileChanged({ record, changes, span }: SyntaxOf<'changed'>, context: FormulaContext): Typed {
  const original = context.compile(record);
  const { type } = original;
  if (type.kind !== 'record') {
    wrongType(
      original,
      'a record',
      context,
      'Change each item of a list as in [hero with (hp = 3) for hero in party].',
    );
  }
  return [...written(changes, type, context)].reduce((copy, [name, value]) => {
    const { fields } = copy.type as RecordType;
    const at = fields.findIndex((field) => field.name === name);
    const field = known(fields[at]);
    const changed = { ...field, type: commonType({ ...original, type: field.type }, value, span, context) };
    const position = quantity({ value: at }, [span[0], span[0]]);
    return operation('changed', [copy, position, value], span, { kind: 'record', fields: fields.with(at, changed) });
  }, original);
}
