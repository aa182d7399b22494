import type { Position, RollPart, RollTable } from '../../emit/roll-tables/roll-tables.ts';
import type { Span } from '../../emit/roll-tables/roll-ways.ts';
import type { OnwardFinder } from './onward-tables.ts';

/** What the browser needs to roll on a table. */
export interface RollerData {
  base: string;
  /** Its embed is at `embed/NAME.html`. */
  name: string;
  /** The table itself, then those that it can roll on to. */
  tables: RolledTable[];
}

export interface RolledTable {
  title: string;
  href: string;
  parts: RolledPart[];
}

export interface RolledPart extends Pick<RollPart, 'label' | 'dice' | 'modifier'> {
  entries: { at?: Position; spans: Span[]; results: RolledResult[] }[];
}

export interface RolledResult {
  heading: string;
  text: string;
  at?: Position;
  /** The tables that it points to, by position in `tables`. */
  onward?: number[];
}

/** How much of other tables one roller carries. Beyond it, a table that is pointed to comes as a link alone. */
const mostCarried = { tables: 15, characters: 50_000 };

/** About as long as its JSON. */
function sizeOf({ parts }: RollTable): number {
  const results = parts.flatMap(({ entries }) => entries.flatMap((entry) => entry.results));
  return results.reduce((size, { heading, text }) => size + heading.length + text.length + 60, 0);
}

export function tablesFrom(
  first: RollTable,
  onwardOf: OnwardFinder,
  hrefOf: (table: RollTable) => string,
): RolledTable[] {
  const positions = new Map([[first, 0]]);
  const positionOf = (table: RollTable): number => {
    const position = positions.get(table) ?? positions.size;
    positions.set(table, position);
    return position;
  };
  const tables: RolledTable[] = [];
  let carried = 0;
  // The loop also meets the tables that are added while it runs.
  for (const [table, position] of positions) {
    const isCarried =
      position === 0 || (position <= mostCarried.tables && (carried += sizeOf(table)) <= mostCarried.characters);
    const parts = (isCarried ? table.parts : []).map(({ label, dice, modifier, entries }) => ({
      label,
      dice,
      modifier,
      entries: entries.map(({ at, spans, results }) => ({
        at,
        spans,
        results: results.map((result): RolledResult => {
          const onward = onwardOf(table, result).map(positionOf);
          return { heading: result.heading, text: result.text, at: result.at, ...(onward.length > 0 && { onward }) };
        }),
      })),
    }));
    tables.push({ title: table.markdown.title, href: hrefOf(table), parts });
  }
  return tables;
}
