import { optionally } from '../../compile/attempt.ts';
import type { CompiledRuleset, DeclaredTable } from '../../compile/rulebook.ts';
import { TableIndex } from '../../evaluate/table-index.ts';
import type { Key } from '../../model/bundle.generated.ts';
import type { Interval } from '../../model/interval.ts';
import { between, highOf, lowOf, merged } from '../../model/whole-numbers.ts';
import { readCell } from '../../parse/cell.ts';
import { readLabel } from '../../parse/plain/die-label.ts';
import type { Die, Entry, Part } from '../../parse/plain/plain-table.ts';
import { casesOf, oneOf, stretchesOf } from './key-cases.ts';
import type { RollInRule, RollsInRules } from './rolls-in-rules.ts';

/** What rolling needs of a table's part, whether it was declared or inferred. */
export interface Rolled extends Pick<Part, 'label'> {
  die?: Omit<Die, 'outcomes'>;
  isDeck?: true;
  entries: (Pick<Entry, 'key' | 'intervals' | 'row' | 'results' | 'continuedIn'> & { subRoll?: Rolled })[];
}

/**
 * A declared table with a key that is a roll, in one part for each case of its other keys. Its rows are found as a
 * formula would find them.
 */
export function declaredRolls(
  { table, lines }: DeclaredTable,
  ruleset: CompiledRuleset,
  rollsOn: RollsInRules,
  inferred?: Rolled['die'],
): Rolled[] {
  const [rolled, otherRolled] = table.keys.flatMap((key, position) => {
    if (table.match === 'all' || key.type.kind !== 'number' || key.type.unit) return [];
    const rolls = rollsOn(table, position);
    const die = dieOf(key, rolls, ruleset, table.keys.length === 1 ? inferred : undefined);
    return die ? { position, die, clamp: clampOf(rolls) } : [];
  });
  if (!rolled || otherRolled) return [];

  const { position, die, clamp } = rolled;
  const index = new TableIndex(table, ruleset.notation);
  const stretches = stretchesOf(table, position);
  const columns = table.keys.map(({ title }) =>
    Math.max(
      0,
      lines.header.findIndex(({ text }) => text === title),
    ),
  );

  return casesOf(table, position).flatMap(({ label, values }): Rolled[] => {
    const byRow = Map.groupBy(stretches, (stretch) => {
      const roll = Math.min(highOf(clamp), Math.max(lowOf(clamp), oneOf(stretch)));
      return optionally(() => index.find(values.toSpliced(position, 0, roll)));
    });
    const entries = lines.rows.flatMap((row, at): Rolled['entries'] => {
      const key = row.cells[columns[position] ?? 0];
      const own = byRow.get(at);
      if (!key || (!own && values.length > 0)) return [];
      const results = row.cells.flatMap((cell, column) =>
        columns.includes(column)
          ? []
          : { heading: lines.header[column]?.text ?? '', cell, node: row.node.children[column] },
      );
      return [{ key, intervals: merged(own ?? []), row, results, continuedIn: [] }];
    });
    return entries.length > 0 ? [{ label, die, entries }] : [];
  });
}

function dieOf(
  { domain, title }: Key,
  rolls: RollInRule[],
  { notation }: CompiledRuleset,
  inferred?: Rolled['die'],
): Rolled['die'] {
  const label = readLabel(title);
  const isOpenEnded = rolls.some(({ isModified }) => isModified);
  if (domain && readCell(domain.text, notation).kind === 'dice') {
    return { formula: domain.text, isNamed: true, isOpenEnded };
  }
  if (label.die) return { ...label.die, isOpenEnded: isOpenEnded || label.die.isOpenEnded };
  const choices = label.isRoll ? [...new Set(rolls.map(({ dice }) => dice))] : [];
  const [formula] = choices;
  return formula === undefined ? inferred : { formula, choices, isNamed: false, isOpenEnded };
}

/** Where every rule clamps its total alike, a total past an end finds the row at that end. */
function clampOf(rolls: RollInRule[]): Interval<number> {
  const modified = rolls.filter(({ isModified }) => isModified);
  const within = modified[0]?.within;
  return within && modified.every((roll) => String(roll.within) === String(within)) ? between(...within) : {};
}
