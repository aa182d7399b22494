// Version 0.1 kept remembered numbers and trackers' logs in localStorage. They become moves, whatever the rules now say;
// a sheet takes them over through `formerly`. The old entries stay, so nothing is lost if this never gets to be saved.
import { rememberedSheet } from '../../src/campaign/cells.ts';
import { newMove } from '../../src/campaign/moves.ts';
import type { FieldChange, Move } from '../../src/model/campaign.generated.ts';
import { fold, formulaName, labelOf } from '../../src/model/names.ts';

interface Carried {
  input: string;
  per?: string;
  value: string;
}

/** The entries of one site, by "RULESET" or "RULESET/RULE". */
export type OldEntries = ReadonlyMap<string, string>;

export function oldEntries(base: string): OldEntries {
  const prefix = `sealawyer:${base}`;
  const entries = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
  return new Map(entries.map(([key, text]) => [key.slice(prefix.length), text]));
}

/** The moves for what has been stored since `taken`, as by a tab that was left open. A remembered number is the later word. */
export function movesFrom(entries: OldEntries, taken: OldEntries): Move[] {
  const moves = [...entries].flatMap(([key, text]) => {
    const [ruleset = '', rule, more] = key.split('/');
    if (more !== undefined || text === taken.get(key)) return [];
    const [items, before] = [itemsIn(text), itemsIn(taken.get(key))];
    return rule === undefined ? rememberedMoves(ruleset, items, before) : trackerMoves(ruleset, rule, items, before);
  });
  return [...moves.filter(({ kind }) => kind !== 'remember'), ...moves.filter(({ kind }) => kind === 'remember')];
}

function itemsIn(text = '[]'): unknown[] {
  try {
    return [JSON.parse(text) as unknown].flat();
  } catch {
    return [];
  }
}

function rememberedMoves(ruleset: string, items: unknown[], before: unknown[]): Move[] {
  const carried = (pairs: unknown[]): Carried[] =>
    pairs.flatMap((pair) => (Array.isArray(pair) ? { input: String(pair[0]), value: String(pair[1]) } : []));
  const changes = changesBetween(carried(before), carried(items), ruleset, rememberedSheet);
  return changes.length > 0 ? [newMove({ kind: 'remember', ruleset, title: 'Remembered numbers', changes })] : [];
}

function isLogged(item: unknown): item is { note: string; memory: Carried[] } {
  const { note, memory } = (item ?? {}) as Record<string, unknown>;
  const isCarried = (kept: Partial<Carried> | null): boolean =>
    typeof kept?.input === 'string' && typeof kept.value === 'string';
  return typeof note === 'string' && Array.isArray(memory) && (memory as Carried[]).every(isCarried);
}

function trackerMoves(ruleset: string, rule: string, items: unknown[], before: unknown[]): Move[] {
  const [log, known] = [items.filter(isLogged), before.filter(isLogged)];
  const goesOn = known.every((entry, at) => JSON.stringify(entry) === JSON.stringify(log[at]));
  // A log that was undone, or cut at its start, gives only where it now stands.
  const fresh = goesOn ? log.slice(known.length) : [log.at(-1) ?? { note: 'Started afresh', memory: [] }];
  return fresh.map(({ note, memory }, at) => {
    const changes = changesBetween((fresh[at - 1] ?? known.at(-1))?.memory ?? [], memory, ruleset, formulaName(rule));
    return newMove({ kind: 'rule', ruleset, rule, title: labelOf(rule), result: note, changes });
  });
}

function changesBetween(before: Carried[], after: Carried[], ruleset: string, sheet: string): FieldChange[] {
  const keyOf = ({ input, per }: Carried): string => `${input} ${fold(per ?? '')}`;
  const [old, now] = [new Map(before.map((one) => [keyOf(one), one])), new Map(after.map((one) => [keyOf(one), one]))];
  return [...new Map([...old, ...now])].flatMap(([key, { input, per }]): FieldChange[] => {
    const [was = null, is = null] = [old.get(key)?.value, now.get(key)?.value];
    if (was === is) return [];
    const blank = was === null ? 'before' : is === null ? 'after' : undefined;
    const address = { ruleset, sheet, ...(per !== undefined && { name: per }), field: input };
    return [{ kind: 'set', ...address, label: labelOf(input), before: was, after: is, ...(blank && { blank }) }];
  });
}
