import { advise } from '../../diagnostics/advice.ts';
import type { Advice } from '../../diagnostics/finding.ts';
import { placeWithin, type Span } from '../../diagnostics/source-text.ts';
import { listed, nearest } from '../../diagnostics/wording.ts';
import { formulaName } from '../../model/names.ts';
import type { Syntax, Word } from '../../parse/formula/syntax.ts';
import { giveUp } from '../attempt.ts';
import { choice, mention, refuse, typed, useAt, type FormulaContext, type Typed } from './typed.ts';
import { isChoice, itemOf, type StaticType } from './types.ts';

/** A bare word is an input, a step or a value, or else one of the choices that its position expects. */
export function compileName({ name, span }: Word, context: FormulaContext, expected?: StaticType): Typed {
  const { locals, names } = context.scope;
  const wanted = itemOf(expected) ?? expected;
  const choices = isChoice(wanted) ? wanted.choices : undefined;
  const chosen = choices && names.choices.meantBy(name, choices);
  // An input that holds such a choice, as in `speeds(lashings)`, can only mean itself.
  const local = locals.get(name);
  const mentionLocal = (): void =>
    mention(context, span, local?.symbol, local && 'type' in local ? { type: local.type } : {});
  if (local?.state === 'item') {
    mentionLocal();
    return typed({ kind: 'item', name, up: (context.scope.items ?? 0) - 1 - local.level }, span, local.type);
  }
  if (chosen !== undefined && !(local?.state === 'ready' && local.input && isChoice(local.type))) {
    if (!isDeclared(name, context)) return choice(chosen, span);
    const other = locals.has(name) ? 'an input or step' : 'a value';
    refuse(context, span, 'ambiguous-name', `"${name}" is both a choice and ${other}.`, {
      hint: `For the choice write "${chosen}" in quotes; otherwise rename the other.`,
      fixes: [{ kind: 'replace', text: `"${chosen}"` }],
    });
  }

  if (local?.state !== 'later' || !names.values.declarations.has(name)) mentionLocal();
  if (local?.state === 'broken') giveUp();
  if (local?.state === 'ready') {
    if (local.file !== undefined) refuseCapture({ name, span }, local.file, context);
    return { ...typed({ kind: 'name', name, slot: local.slot }, span, local.type), mayLack: local.optional };
  }
  const value = names.values.use(name, useAt(span, context));
  if (value) return typed({ kind: 'value', name: value.value.name }, span, value.type);
  if (local) {
    refuse(
      context,
      span,
      'cycle',
      `"${name}" is used before it has been worked out.`,
      'A formula can use only what stands above it. Move that up, or use a process for something that repeats.',
    );
  }
  return germanDie(name, span, context) ?? unknownName(name, span, context, choices ?? []);
}

/** One parent may add an input or step to a rule in which another, unaware of it, reads a value of that name. */
function refuseCapture({ name, span }: Word, file: string, context: FormulaContext): void {
  const { values, sees, seenFrom } = context.scope.names;
  if (!values.declarations.has(name) || sees?.(file) !== false) return;
  // House rules that know of a value may well turn it into an input.
  if (seenFrom?.(file)?.names.values.declarations.has(name)) return;
  refuse(
    context,
    span,
    'ambiguous-name',
    `"${name}" is a value here, but ${file} gives this rule an input or step of that name.`,
    'Rename one of them.',
  );
}

/** `W6` could be a name, unlike `2W6`, so it is a die only where nothing is called that. */
function germanDie(name: string, span: Span, context: FormulaContext): Typed | undefined {
  if (!/^w\d{1,4}$/.test(name) || context.scope.names.unreadable.has(name)) return undefined;
  const number = (value: number): Syntax => ({ kind: 'quantity', quantity: { value }, span: [span[0], span[0]] });
  const shape = name === 'w66' || name === 'w666' ? ({ kind: 'digits' } as const) : {};
  return context.compile({ kind: 'dice', count: number(1), sides: number(Number(name.slice(1))), shape, span });
}

function isDeclared(name: string, { scope }: FormulaContext): boolean {
  return scope.locals.has(name) || scope.names.values.declarations.has(name);
}

export function isCallable(name: string, { scope: { names } }: FormulaContext): boolean {
  return names.tables.declarations.has(name) || names.rules.declarations.has(name);
}

/** Whether this is best read once it is known what it stands beside: the choices, or the fields of a record. */
export function isBareChoice(syntax: Syntax, context: FormulaContext): boolean {
  if (syntax.kind === 'list') return syntax.items.some((item) => isBareChoice(item, context));
  if (syntax.kind === 'call') return syntax.callee.name === 'record' && !isCallable('record', context);
  if (syntax.kind === 'if') return isBareChoice(syntax.then, context) && isBareChoice(syntax.otherwise, context);
  return syntax.kind === 'name' && !isDeclared(syntax.name, context);
}

function unknownName(name: string, span: Span, context: FormulaContext, choices: readonly string[]): never {
  const { locals, names } = context.scope;
  if (names.unreadable.has(name)) giveUp();
  if (names.sheets.declarations.has(name)) {
    const hint = `Add an input with "field: ${name}.FIELD", and use that. A sheet's own steps name its fields without a dot.`;
    refuse(
      context,
      span,
      'unknown-name',
      `"${name}" is a sheet, which only "apply" can read, a field at a time.`,
      hint,
    );
  }
  const joined = hyphenated(span, context);
  if (joined) {
    refuse(context, joined.span, 'unknown-name', `Nothing is called "${joined.text}".`, hyphenHint(span, context));
  }
  const usable = [...locals].flatMap(([other, { state }]) => (state === 'later' ? [] : other));
  const known = [...locals.keys(), ...names.values.declarations.keys()];
  const callable = isCallable(name, context);
  const likely = nearest(name, known);
  const offered = [...usable, ...names.values.declarations.keys()];
  const options = { word: name, names: offered, choices, isOperand: true };
  if (choices.length > 0 && !callable && (likely === undefined || nearest(name, choices) !== undefined)) {
    refuse(context, span, 'unknown-choice', `"${name}" is not one of the choices here.`, {
      ...advise(name, choices, { also: 'A new choice takes quotes.', spelling: formulaName }),
      options,
    });
  }
  const hint = callable ? `A table or a rule needs brackets: ${name}(…).` : spellingHint(likely, offered);
  const meant = callable ? `${name}()` : likely;
  const fixes = meant === undefined ? undefined : [{ kind: 'replace', text: meant } as const];
  return refuse(context, span, 'unknown-name', `Nothing is called "${name}".`, { hint, fixes, options });
}

function spellingHint(likely: string | undefined, offered: readonly string[]): string {
  if (likely !== undefined) return `Did you mean "${likely}"?`;
  const available = offered.length > 0 ? `Here you can use ${listed(offered, 'or')}. ` : '';
  return `${available}Declare a new name under "inputs" or "values", and put text in quotes.`;
}

/** `make-port(…)` reads as a subtraction. */
export function hyphenHint(span: Span, context: FormulaContext): Advice | undefined {
  const joined = hyphenated(span, context);
  if (!joined) return undefined;
  const text = formulaName(joined.text);
  const place = placeWithin(context.source, joined.span);
  return { hint: `In a formula a hyphen means minus. Write ${text}.`, fixes: [{ kind: 'replace', text, place }] };
}

/** The words and hyphens around a span, if with underscores they would be a name. */
function hyphenated(
  [from, to]: Span,
  { source, scope: { names, locals } }: FormulaContext,
): { text: string; span: Span } | undefined {
  const runs = source.text.matchAll(/\p{L}[\p{L}\p{N}_]*(?:-[\p{L}\p{N}_]+)*/gu);
  const run = [...runs].find(({ index, 0: text }) => index <= from && index + text.length >= to);
  if (!run?.[0].includes('-')) return undefined;
  const { 0: text, index } = run;
  const exists = [locals, names.values.declarations, names.tables.declarations, names.rules.declarations].some(
    (known) => known.has(formulaName(text)),
  );
  return exists ? { text, span: [index, index + text.length] } : undefined;
}
