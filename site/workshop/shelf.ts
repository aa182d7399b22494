// The drafts that a browser keeps. They have a database of their own, apart from any campaign.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { optionally } from '../../src/diagnostics/rule-error.ts';
import type { Draft } from '../../src/model/draft.generated.ts';
import { checkedDraft } from '../../src/workshop/draft.ts';
import { mergedDrafts } from '../../src/workshop/fit.ts';

export interface Kept {
  key: string;
  /** When it was last changed, in milliseconds. */
  at: number;
  draft: Draft;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: Kept };
}

export const isSame = (a: Draft | undefined, b: Draft | undefined): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join('');
}

export class Shelf {
  /** Tells of the key of each draft that another tab has saved. */
  readonly news: BroadcastChannel;
  readonly #name: string;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  /** Several sites may share one origin, so each has its own. */
  constructor(site: string) {
    this.#name = `sealawyer-workshop:${site}`;
    this.news = new BroadcastChannel(this.#name);
  }

  /** The newest first. One that a later release wrote is left alone. */
  async all(): Promise<Kept[]> {
    const all = await this.#database()
      .then((database) => database.getAll('drafts'))
      .catch(() => []);
    return all.filter(({ draft }) => optionally(() => checkedDraft(draft))).sort((a, b) => b.at - a.at);
  }

  /**
   * Joins what this tab has made of `was` with what is stored now. Where both changed the same lines, this tab's goes
   * under a new key, so that neither is lost.
   */
  async keep(key: string, was: Draft | undefined, mine: Draft): Promise<Omit<Kept, 'at'>> {
    const { store, done } = (await this.#database()).transaction('drafts', 'readwrite');
    const settled = done.catch(() => undefined);
    const theirs = (await store.get(key))?.draft;
    const isReadable = theirs && optionally(() => checkedDraft(theirs));
    const joined =
      !theirs || isSame(theirs, was) ? mine : isReadable && mergedDrafts(was ?? { ...mine, files: {} }, mine, theirs);
    const kept = joined
      ? { key, draft: joined }
      : { key: newKey(), draft: { ...mine, title: `${mine.title.slice(0, 180)} (second copy)` } };
    if (isSame(kept.draft, theirs ?? was)) return settled.then(() => kept);
    await Promise.all([store.put({ ...kept, at: Date.now() }), done]);
    this.news.postMessage(kept.key);
    return kept;
  }

  async remove(key: string): Promise<void> {
    await (await this.#database()).delete('drafts', key);
  }

  async #database(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.#opening = undefined);
    this.#opening ??= openDB<Schema>(this.#name, 1, {
      upgrade: (database) => void database.createObjectStore('drafts', { keyPath: 'key' }),
      blocking: () => void this.#opening?.then((database) => database.close()).finally(forget),
      terminated: forget,
    });
    return this.#opening;
  }
}
