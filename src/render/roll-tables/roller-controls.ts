import type { Element } from 'hast';
import { h } from 'hastscript';
import type { RollPart, RollTable } from '../../emit/roll-tables/roll-tables.ts';
import { hasSeparateColumns } from './separate-columns.ts';

/** After Back a browser would put back what was set, beside the chances of a fresh page. */
const unrestored = { autoComplete: 'off' };

/** What stands above a roll table. The browser finds each control by its `name`. */
export function rollerControls({ parts, markdown }: RollTable, isDeclared: boolean, ...more: Element[]): Element {
  // The rules read a declared table a row at a time.
  const columnsButton =
    !isDeclared && parts.some(hasSeparateColumns)
      ? h('button.link', { name: 'columns' }, 'Roll each column')
      : undefined;
  return h(
    '.widget.roller.needs-script',
    { role: 'group', ariaLabel: `Roll on ${markdown.title}` },
    h('.controls', rollControls(parts), modifierField(parts), columnsButton, more),
    inferredNote(parts),
    h('.rolled', { role: 'status' }),
  );
}

/** The button, and a choice of rolls if there are several. */
function rollControls(parts: readonly RollPart[]): Element[] {
  const button = (text: string): Element => h('button.button.primary', { name: 'all' }, text);
  const rolls = parts.flatMap(({ label, dice }) => dice.map(({ formula }) => ({ label, formula })));
  const [first] = rolls;
  if (parts[0]?.isDeck) return [button('Draw')];
  if (first && rolls.length === 1) return [button(`Roll ${first.formula}`)];
  const options = rolls.map(({ label, formula }, at) =>
    h('option', { value: at + 1 }, label && label !== formula ? `${label} (${formula})` : formula),
  );
  return [button('Roll'), h('select.entry', { name: 'roll', ariaLabel: 'What to roll', ...unrestored }, options)];
}

function modifierField(parts: readonly RollPart[]): Element | undefined {
  const modifier = parts.find((part) => part.modifier !== undefined)?.modifier;
  if (modifier === undefined) return undefined;
  return h(
    'label',
    modifier || '+ modifier',
    h('input.entry', { name: 'modifier', type: 'number', placeholder: '0', ...unrestored }),
  );
}

function inferredNote(parts: readonly RollPart[]): Element | undefined {
  const inferred = new Set(parts.flatMap(({ isInferred, dice }) => (isInferred ? dice[0].formula : [])));
  if (inferred.size === 0) return undefined;
  return h('p.note', `The table names no die, so ${[...inferred].join(' and ')} is inferred.`);
}
