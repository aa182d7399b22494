// The calls that make a list of dice or of a table: `faces`, `roll`, `draw` and `every`.
import { advise } from '../../diagnostics/advice.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Table } from '../../model/bundle.generated.ts';
import type { SyntaxOf } from '../../parse/formula/syntax.ts';
import { attemptAll, giveUp } from '../attempt.ts';
import { fitting, operation, refuse, typed, useAt, type FormulaContext, type Typed } from './typed.ts';
import { plainNumber, type StaticType } from './types.ts';

type Call = SyntaxOf<'call'>;

const numbers: StaticType = { kind: 'list', of: plainNumber };

export function compileFaces({ args: [only, another], span }: Call, context: FormulaContext): Typed {
  if (!only || only.label || another) {
    refuse(context, span, 'bad-call', 'faces takes one roll.', 'For example: faces(5d6), or faces(2d6) + faces(d8).');
  }
  const { node, type } = context.compile(only.value);
  const notation = context.source.text.slice(...node.span);
  if (node.kind === 'dice') return typed({ kind: 'faces', dice: node.dice, notation, args: node.args }, span, numbers);
  const hint =
    type.kind === 'list'
      ? 'It is a list already. Leave out faces(…).'
      : node.kind === 'operation'
        ? 'Give each kind of dice its own, as in faces(2d6) + faces(d8). To add to each die, write [die + 1 for die in faces(3d6)].'
        : `Write faces(…) where the dice are rolled, as in "rolled: faces(5d6)", and sum(rolled) for their total.`;
  return refuse(
    context,
    node.span,
    'wrong-type',
    `faces takes dice as they are written, and "${notation}" is not.`,
    hint,
  );
}

/** `roll` puts each row back, and `draw` does not. */
export function compileDraw({ callee, args, span }: Call, context: FormulaContext): Typed {
  const back = callee.name === 'roll';
  const [first, count, out, extra] = args;
  const hasLabels = first?.label !== undefined || count?.label !== undefined || (out && out.label?.name !== 'without');
  if (first?.value.kind === 'dice') {
    const dice = context.source.text.slice(...first.value.span);
    refuse(
      context,
      span,
      'bad-call',
      `${callee.name} takes a table, not dice.`,
      `Write ${dice} for the total, or faces(${dice}) for each die.`,
    );
  }
  if (first?.value.kind !== 'name' || hasLabels || (back ? out : extra)) {
    const usage = back ? 'roll(weather) or roll(weather, 3)' : 'draw(cards, 5) or draw(cards, 2, without = hand)';
    refuse(
      context,
      span,
      'bad-call',
      `${callee.name} takes a table, and perhaps how many rows.`,
      `For example: ${usage}.`,
    );
  }
  const table = tableNamed(first.value, context);
  checkDrawable(table, span, context);
  const row: StaticType = { kind: 'row', table: table.name };
  const rows: StaticType = { kind: 'list', of: row };
  const given = attemptAll(
    () => count && fitting(context.compile(count.value), plainNumber, context),
    () => out && fitting(asRows(context.compile(out.value, rows)), rows, context),
  ).flatMap((arg) => arg?.node ?? []);
  return typed({ kind: 'draw', table: table.name, ...(back && { back }), args: given }, span, count ? rows : row);
}

/** A lookup by no keys finds all the rows. */
export function compileEvery({ args: [only, another], span }: Call, context: FormulaContext): Typed {
  if (only?.value.kind !== 'name' || only.label || another) {
    const hint = 'For example: every(shop). To test each item of a list, write all(die > 1 for die in rolled).';
    refuse(context, span, 'bad-call', 'every takes a table.', hint);
  }
  const table = tableNamed(only.value, context).name;
  return typed({ kind: 'lookup', table, args: [] }, span, { kind: 'list', of: { kind: 'row', table } });
}

function asRows(found: Typed): Typed {
  return found.type.kind === 'row'
    ? operation('items', [found], found.node.span, { kind: 'list', of: found.type })
    : found;
}

function tableNamed({ name, span }: SyntaxOf<'name'>, context: FormulaContext): Table {
  const { tables, unreadable } = context.scope.names;
  const compiled = tables.use(name, useAt(span, context));
  if (compiled) return compiled.table;
  if (unreadable.has(name)) giveUp();
  const hint = advise(name, tables.declarations.keys(), {
    orElse: `Declare it under "tables:" on its page, as "${name}: {}".`,
  });
  return refuse(context, span, 'unknown-table', `No declared table is called "${name}".`, hint);
}

/** Rows such as 1–5 and 6–8 are not equally likely, so without a die nothing is guessed. */
function checkDrawable({ name, title, die, copies, keys }: Table, span: Call['span'], context: FormulaContext): void {
  if (die || copies !== undefined || keys.every(({ type }) => type.kind !== 'number')) return;
  const [key, other] = keys;
  const hint = other
    ? `It is read by ${listed(keys.map((each) => each.title))}. Write ${name}(${keys.map(({ column }) => column).join(', ')}), with dice for the roll. If it is a deck, name a column under "copies".`
    : `Declare its die, as in "keys: { ${key?.title ?? ''}: d20 }", or name a column under "copies".`;
  refuse(context, span, 'bad-call', `"${title}" has no die of its own.`, hint);
}
