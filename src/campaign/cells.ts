// Where a campaign keeps each value, and where it kept it before something was renamed.
import type { Input, Rule, Ruleset, Sheet } from '../model/bundle.generated.ts';
import type { FieldChange, Kept } from '../model/campaign.generated.ts';
import { distinctNames, fold, formulaName } from '../model/names.ts';
import { isSameKept } from './kept.ts';
import { idOf, paperKey, type PaperId, type State } from './state.ts';

export interface Address extends PaperId {
  field: string;
  /** One remembered number that stands for a field of every named sheet, and so counts only until that is written. */
  lastResort?: true;
  /** For a value's former homes: of those that were written, only the lowest in rank count. */
  rank?: number;
}

/** One value of a campaign. It is written at the first address, and read from whichever was written last. */
export interface Cell {
  label: string;
  addresses: Address[];
  /** For a list: single values that its rows' fields were before. They make one row, until the list is written. */
  columns?: [field: string, Cell][];
}

/** Stands for a sheet in the addresses of a player's remembered numbers. */
export const rememberedSheet = 'remembered';

function addresses(rulesets: string[], sheets: string[], fields: string[], name: string | undefined): Address[] {
  return [...new Set(rulesets)].flatMap((ruleset) =>
    sheets.flatMap((sheet) =>
      fields.map((field) => ({ ruleset, sheet: formulaName(sheet), ...(name !== undefined && { name }), field })),
    ),
  );
}

const idsOf = ({ id, formerly = [] }: Pick<Ruleset, 'id' | 'formerly'>): string[] => [id, ...formerly];
const namesOf = ({ name, formerly = [] }: Input): string[] => [name, ...formerly.filter((old) => !old.includes('.'))];

/**
 * A former name with a dot is that of another sheet's field, of a tracker's input, or of a remembered number. Where one
 * of those had no name, it stands on the named sheet that is called by the sheet's title.
 */
function formerHomes(ruleset: Ruleset, { keptAs, title }: Sheet, name: string | undefined, field: Input): Address[] {
  const takesUnnamed = name === undefined || fold(name) === fold(title);
  return (field.formerly ?? []).flatMap((old) => {
    const [sheet = '', part] = old.split('.');
    if (part === undefined) return [];
    const isRemembered = sheet === rememberedSheet;
    const names = isRemembered ? [undefined] : new Set([name, takesUnnamed ? undefined : name]);
    const rulesets = [...keptAs.rulesets, ...idsOf(ruleset)];
    return [...names]
      .flatMap((kept) => addresses(rulesets, [sheet], [part], kept))
      .map((address): Address => ({
        ...address,
        // What was kept under these rules beats what was kept under their base, and a total beats a number that was typed.
        rank: (idsOf(ruleset).includes(address.ruleset) ? 0 : 2) + (isRemembered ? 1 : 0),
        ...(isRemembered && !takesUnnamed && { lastResort: true }),
      }));
  });
}

export function fieldCell(ruleset: Ruleset, sheet: Sheet, name: string | undefined, field: Input): Cell {
  const own = addresses(sheet.keptAs.rulesets, sheet.keptAs.names, namesOf(field), name);
  const columns = field.each?.map((column): [string, Cell] => [
    column.name,
    { label: column.label, addresses: formerHomes(ruleset, sheet, name, column) },
  ]);
  return { label: field.label, addresses: [...own, ...formerHomes(ruleset, sheet, name, field)], columns };
}

/** A cell, and the cells that its first row is made from. */
export function withColumns(cell: Cell): Cell[] {
  return [cell, ...(cell.columns ?? []).map(([, column]) => column)];
}

export function rememberedCell(ruleset: Ruleset, input: Input): Cell {
  return { label: input.label, addresses: addresses(idsOf(ruleset), [rememberedSheet], namesOf(input), undefined) };
}

/** `per` is what the value is kept for, such as a port. An input that is also remembered is one number everywhere. */
export function trackedCell(ruleset: Ruleset, rule: Rule, input: Input, per: string | undefined): Cell {
  const shared = input.remember && per === undefined ? rememberedCell(ruleset, input).addresses : [];
  return { label: input.label, addresses: [...shared, ...addresses(idsOf(ruleset), idsOf(rule), namesOf(input), per)] };
}

/** What a cell holds. Nothing while it follows its default. */
export function heldIn(state: State, cell: Cell): Kept | undefined {
  const written = cell.addresses.flatMap((address) => {
    const entry = state.papers.get(paperKey(address))?.entries.get(address.field);
    return entry ? { ...address, entry } : [];
  });
  if (written.length === 0) return rowFrom(state, cell);
  const lowest = Math.min(...written.flatMap(({ rank }) => rank ?? []));
  let [latest, held]: [number, Kept | undefined] = [-1, undefined];
  for (const { rank = lowest, lastResort, entry } of written) {
    const move = lastResort ? entry.move / (entry.move + 1) : entry.move;
    if (rank === lowest && move > latest) [latest, held] = [move, entry.value];
  }
  return held;
}

function rowFrom(state: State, { columns = [] }: Cell): Kept | undefined {
  const row = columns.map(([field, cell]) => [field, heldIn(state, cell)]).filter(([, value]) => value !== undefined);
  return row.length > 0 ? ([Object.fromEntries(row)] as Kept) : undefined;
}

/** `shown` is what the cell comes to while it holds nothing. With `blank`, it is left to follow its default again. */
export function changeOf(state: State, cell: Cell, after: Kept, shown: Kept, blank = false): FieldChange[] {
  const held = heldIn(state, cell);
  const [address] = cell.addresses;
  if (!address || (blank ? held === undefined : isSameKept(held, after))) return [];
  const side = blank ? 'after' : held === undefined ? 'before' : undefined;
  return [
    {
      kind: 'set',
      ...idOf(address),
      field: address.field,
      label: cell.label,
      before: held ?? shown,
      after,
      ...(side && { blank: side }),
    },
  ];
}

/** Whether a cell holds a value that is its own, and no last resort. */
export function isWritten(state: State, cell: Cell): boolean {
  return heldIn(state, { ...cell, addresses: cell.addresses.filter(({ lastResort }) => !lastResort) }) !== undefined;
}

/** The names under which some cell holds a value, such as the ports that a tracker knows. `also` are tried too. */
export function namesHolding(state: State, cellFor: (name: string) => Cell, also: string[] = []): string[] {
  const names = [...state.papers.values()].flatMap(({ name }) => name ?? []);
  return distinctNames([...names, ...also]).filter((name) => isWritten(state, cellFor(name)));
}
