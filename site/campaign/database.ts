// What a browser keeps. Each campaign's state stands beside its log, so neither opening it nor adding a move reads the log.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { applyMoves, emptyState, type State } from '../../src/campaign/state.ts';
import { newCampaign } from '../../src/campaign/moves.ts';
import type { Campaign, Move } from '../../src/model/campaign.generated.ts';

/** A campaign without its log. */
export interface Head extends Omit<Campaign, 'moves'> {
  /** Its own on this device. Two copies that have diverged share their `id`. */
  key: string;
  state: State;
  /** When it was last saved to a file, and how many moves it had then. */
  saved?: { at: string; moves: number };
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  moves: { key: [campaign: string, position: number]; value: Move };
  /** Which campaign is open, and whatever else is no part of one, such as a fight in progress. */
  notes: { key: string; value: unknown };
}

export const stores = ['heads', 'moves', 'notes'] as const;

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<Schema, typeof stores, Mode>;

/** Several sites may share one origin, as on GitHub Pages, so each has its own. `onLost` is called if it is closed. */
export function openDatabase(base: string, onLost: () => void): Promise<Database> {
  const opening: Promise<Database> = openDB<Schema>(`sealawyer:${base}`, 1, {
    upgrade(database) {
      database.createObjectStore('heads', { keyPath: 'key' });
      database.createObjectStore('moves');
      database.createObjectStore('notes');
    },
    blocking() {
      void opening.then((database) => database.close());
      onLost();
    },
    terminated: onLost,
  });
  return opening;
}

export function newHead({ format, id, title }: Omit<Campaign, 'moves'> = newCampaign('Our campaign')): Head {
  return { key: newCampaign().id, format, id, title, state: emptyState };
}

/** The moves from one position up to, but without, another. */
export function movesOf(
  from: Transaction<'readonly' | 'readwrite'>,
  { key, state }: Head,
  start = 0,
  end = state.moves,
): Promise<Move[]> {
  if (start >= end) return Promise.resolve([]);
  return from.objectStore('moves').getAll(IDBKeyRange.bound([key, start], [key, end - 1]));
}

/** Adds moves to a campaign, which need not be stored yet. A position that is taken fails the whole transaction. */
export async function append(to: Transaction, before: Head, moves: readonly Move[]): Promise<Head> {
  const head = { ...before, state: applyMoves(before.state, moves) };
  await Promise.all([
    ...moves.map((move, at) => to.objectStore('moves').add(move, [head.key, before.state.moves + at])),
    to.objectStore('heads').put(head),
  ]);
  return head;
}

export function isReadable({ state }: Head): boolean {
  return state.papers instanceof Map;
}

export async function openHead(from: Transaction<'readonly' | 'readwrite'>): Promise<Head | undefined> {
  const key = await from.objectStore('notes').get('open');
  const head = typeof key === 'string' ? await from.objectStore('heads').get(key) : undefined;
  if (head && !isReadable(head)) throw new TypeError('The stored campaign cannot be read.');
  return head;
}

export async function setOpen(to: Transaction, { key }: Head): Promise<void> {
  await to.objectStore('notes').put(key, 'open');
}
