// What a campaign's moves add up to. It knows no rules, so it holds all that was ever recorded, whatever they now say.
import { remembered } from '../evaluate/remembered.ts';
import type { Campaign, FieldChange, Kept, Move, SheetChange } from '../model/campaign.generated.ts';
import { fold } from '../model/names.ts';

export type PaperId = Pick<FieldChange, 'ruleset' | 'sheet' | 'name'>;

/** All that is written under one name: a sheet, what one tracker carries, or a ruleset's remembered numbers. */
export interface Paper extends PaperId {
  entries: ReadonlyMap<string, Entry>;
}

export interface Entry {
  label: string;
  /** Missing once the field has gone back to its default. */
  value?: Kept;
  /** The number of the move that wrote it. */
  move: number;
}

/** Never changed in place, and fit for `structuredClone`, so a store can keep it beside the log. */
export interface State {
  /** How many moves it follows from. */
  moves: number;
  papers: ReadonlyMap<string, Paper>;
}

export const emptyState: State = { moves: 0, papers: new Map() };

export function paperKey({ ruleset, sheet, name }: PaperId): string {
  return JSON.stringify([ruleset, sheet, name === undefined ? null : fold(name)]);
}

export function idOf({ ruleset, sheet, name }: PaperId): PaperId {
  return name === undefined ? { ruleset, sheet } : { ruleset, sheet, name };
}

/** The state after one more move. This is the only way in which a campaign changes. */
export function applyMove(state: State, move: Pick<Move, 'changes'>): State {
  return applyMoves(state, [move]);
}

export function stateOf({ moves }: Pick<Campaign, 'moves'>): State {
  return applyMoves(emptyState, moves);
}

/** Each paper is copied once, when it is first written on. `inspect` is shown it as each change finds it. */
export function applyMoves(
  state: State,
  moves: readonly Pick<Move, 'changes'>[],
  inspect?: (change: SheetChange, paper: Paper | undefined) => void,
): State {
  const papers = new Map(state.papers);
  const copies = new Map<string, Map<string, Entry>>();
  moves.forEach(({ changes }, before) => {
    for (const change of changes) {
      const key = paperKey(change);
      const paper = papers.get(key);
      inspect?.(change, paper);
      if (change.kind === 'remove') {
        papers.delete(key);
        copies.delete(key);
        continue;
      }
      const entries = remembered(copies, key, () => new Map(paper?.entries));
      if (paper?.entries !== entries) papers.set(key, { ...idOf(paper ?? change), entries });
      if (change.kind !== 'set') continue;
      const { field, label, after, blank } = change;
      entries.set(field, { label, ...(blank !== 'after' && { value: after }), move: state.moves + before + 1 });
    }
  });
  return { moves: state.moves + moves.length, papers };
}

/** The entries of a paper that hold a value. */
export function valuesOn({ entries }: Paper): { field: string; label: string; value: Kept }[] {
  return [...entries].flatMap(([field, { label, value }]) => (value === undefined ? [] : { field, label, value }));
}
