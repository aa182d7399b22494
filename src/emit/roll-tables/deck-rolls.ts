import type { DeclaredTable } from '../../compile/rulebook.ts';
import type { Ruleset } from '../../model/bundle.generated.ts';
import { formulasOfRule, nodesUnder } from '../../model/expression.ts';
import { between, merged } from '../../model/whole-numbers.ts';
import type { Rolled } from './declared-rolls.ts';
import { evenDie } from './table-die.ts';

/** The tables that some rule rolls or draws on, by name. */
export function tablesDrawnOn({ rules }: Ruleset): Set<string> {
  const nodes = rules.flatMap(formulasOfRule).flatMap(({ root }) => nodesUnder(root));
  return new Set(nodes.flatMap((node) => (node.kind === 'draw' ? node.table : [])));
}

/** A table with `copies`, or one without a die that rules draw on. Its cards are numbered from the top. */
export function deckRolls({ table, lines }: DeclaredTable, drawnOn: ReadonlySet<string>): Rolled[] {
  const { name, copies, die, across, columns, rows } = table;
  if (copies === undefined && (die !== undefined || across !== undefined || !drawnOn.has(name))) return [];
  const title = columns.find((column) => column.name === copies)?.title;
  const column = lines.header.findIndex(({ text }) => text === title);

  let total = 0;
  const entries = lines.rows.flatMap((row, at): Rolled['entries'] => {
    const [first, count] = [row.cells[0], copies === undefined ? 1 : Number(rows[at]?.cells[copies])];
    const intervals = merged([between(total + 1, (total += count))]);
    const results = row.cells.flatMap((cell, position) =>
      position === column
        ? []
        : { heading: lines.header[position]?.text ?? '', cell, node: row.node.children[position] },
    );
    // A cell of words has no room for its chance, so single cards get keys that stand nowhere.
    const key = row.cells[column] ?? (first && { ...first, text: String(total) });
    return key ? [{ key, intervals, row, results, continuedIn: [] }] : [];
  });
  return total > 1
    ? [{ die: { formula: evenDie(total), isNamed: true, isOpenEnded: false }, entries, isDeck: true }]
    : [];
}
