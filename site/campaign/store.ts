// The one store of a site's campaigns. Every view follows it, and every move is worked from the newest state inside a
// transaction, which the browser grants to one tab at a time.
import { applyMove, stateOf, type State } from '../../src/campaign/state.ts';
import { RuleError } from '../../src/diagnostics/rule-error.ts';
import { remembered } from '../../src/evaluate/remembered.ts';
import type { Campaign, Move } from '../../src/model/campaign.generated.ts';
import { Observable } from '../widget/observed.ts';
import {
  append,
  isReadable,
  movesOf,
  newHead,
  openDatabase,
  openHead,
  setOpen,
  stores,
  type Database,
  type Head,
  type Transaction,
} from './database.ts';
import { movesFrom, oldEntries, type OldEntries } from './first-release.ts';

export type Trouble = 'blocked' | 'full' | 'unreadable';

/** Makes a move of the campaign as it stands, or none. It may throw a RuleError to refuse. */
export type Work = (state: State, recent: readonly Move[]) => Move | undefined;

const movesAtHand = 50;

export class CampaignStore extends Observable {
  /** The campaign that is open. It is stored only once it has a move. */
  head: Head = newHead();
  /** The end of its log. */
  recent: readonly Move[] = [];
  /** Why moves last only as long as this page. */
  trouble: Trouble | undefined;
  isReady = false;
  readonly ready: Promise<void>;

  readonly #base: string;
  readonly #channel: BroadcastChannel;
  #database: Promise<Database> | undefined;
  #wanted = movesAtHand;
  #hasAsked = false;
  /** The last moves of `recent`, while the browser will not keep them. */
  #unsaved: Move[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(base: string) {
    super();
    this.#base = base;
    this.#channel = new BroadcastChannel(`sealawyer:${base}`);
    this.#channel.onmessage = () => void this.refresh();
    // A page that comes back from Back, or from the background, has missed what was said meanwhile.
    addEventListener('pageshow', ({ persisted }) => void (persisted && this.refresh()));
    document.addEventListener('visibilitychange', () => void (document.hidden || this.refresh()));
    this.ready = this.#inTurn(async () => {
      await this.#takeOverOldEntries().catch(() => undefined);
      await this.#read();
      this.isReady = true;
      this.changed();
    });
  }

  get state(): State {
    return this.head.state;
  }

  /** Whether the log goes back further than `recent`. */
  get hasEarlier(): boolean {
    return this.recent.length < this.state.moves;
  }

  refresh(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  showEarlier(count = movesAtHand): Promise<void> {
    this.#wanted += count;
    return this.refresh();
  }

  /** Gives the move that was made. If the browser will not keep it, it is kept by this page, and `trouble` says why. */
  record(work: Work): Promise<Move | undefined> {
    return this.#inTurn(async () => {
      let made: { move?: Move } | undefined;
      try {
        const kept = await this.#transact(async (transaction) => {
          const { head, recent } = await this.#newest(transaction);
          const { move } = (made = { move: work(head.state, recent) });
          if (!move) return { head, recent };
          await setOpen(transaction, head);
          return { head: await append(transaction, head, [move]), recent: [...recent, move].slice(-this.#wanted) };
        });
        [this.head, this.recent, this.#unsaved, this.trouble] = [kept.head, kept.recent, [], undefined];
        this.#channel.postMessage('changed');
        if (made?.move && made.move.kind !== 'remember') this.#askToBeKept();
      } catch (caught) {
        if (caught instanceof RuleError) throw caught;
        this.trouble = troubleOf(caught);
        made = { move: work(this.state, this.recent) };
        if (made.move) this.#hold(made.move);
      } finally {
        this.changed();
      }
      return made?.move;
    });
  }

  /** The open campaign with all of its log, as a file has it. */
  whole(): Promise<Campaign> {
    return this.#inTurn(async () => {
      const { format, id, title, state } = this.head;
      const before = state.moves - this.recent.length;
      const earlier = before === 0 ? [] : await movesOf((await this.#open()).transaction(stores), this.head, 0, before);
      return { format, id, title, moves: [...earlier, ...this.recent] };
    });
  }

  /** Changes which campaigns there are, or which is open, and tells every view. Throws if the browser refuses. */
  change<Made>(job: (transaction: Transaction) => Promise<Made>): Promise<Made> {
    return this.#inTurn(async () => {
      const made = await this.#transact(job);
      this.#channel.postMessage('changed');
      await this.#read();
      return made;
    });
  }

  /** Shows a campaign where the browser will keep none. It lasts as long as the page, and is stored once that is allowed. */
  borrow(campaign: Campaign): Promise<void> {
    return this.#inTurn(() => {
      [this.head, this.recent, this.#unsaved] = [
        { ...newHead(campaign), state: stateOf(campaign) },
        campaign.moves,
        [...campaign.moves],
      ];
      this.changed();
      return Promise.resolve();
    });
  }

  /** All the campaigns on this device. */
  heads(): Promise<Head[]> {
    return this.#inTurn(async () => (await (await this.#open()).getAll('heads')).filter(isReadable)).catch(() => []);
  }

  /** Something that is kept on this device beside the campaigns. Nothing where storage is blocked. */
  note(key: string): Promise<unknown> {
    return this.#inTurn(async () => (await this.#open()).get('notes', key)).catch(() => undefined);
  }

  /** Gives whether it was kept. Without a value, the note is forgotten. */
  keepNote(key: string, value?: unknown): Promise<boolean> {
    return this.#inTurn(async () => {
      const database = await this.#open();
      await (value === undefined ? database.delete('notes', key) : database.put('notes', value, key));
      return true;
    }).catch(() => false);
  }

  /** One job at a time, so that a slow read never replaces what a later move has left. */
  #inTurn<Made>(job: () => Promise<Made>): Promise<Made> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #open(): Promise<Database> {
    const forget = (): void => (this.#database = undefined);
    try {
      return await (this.#database ??= openDatabase(this.#base, forget));
    } catch (caught) {
      forget();
      throw caught;
    }
  }

  /** All of a job is kept, or none of it. */
  async #transact<Made>(job: (transaction: Transaction) => Promise<Made>): Promise<Made> {
    const transaction = (await this.#open()).transaction(stores, 'readwrite');
    // Whatever ends it is thrown below.
    transaction.done.catch(() => undefined);
    try {
      const made = await job(transaction);
      await transaction.done;
      return made;
    } catch (caught) {
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw caught;
    }
  }

  /** The open campaign as it is stored, after catching up with the moves that could not be kept before. */
  async #newest(transaction: Transaction): Promise<{ head: Head; recent: readonly Move[] }> {
    const stored = await openHead(transaction);
    if (this.#unsaved.length === 0) return this.#withRecent(transaction, stored);
    const before = this.state.moves - this.#unsaved.length;
    if (stored?.key === this.head.key && stored.state.moves === before) {
      return { head: await append(transaction, stored, this.#unsaved), recent: this.recent };
    }
    // Another tab has played on meanwhile, so ours is kept beside it.
    const earlier = await movesOf(transaction, this.head, 0, before);
    const head = await append(transaction, newHead(this.head), [...earlier, ...this.#unsaved]);
    await setOpen(transaction, head);
    return { head, recent: this.recent };
  }

  async #withRecent(
    from: Transaction<'readonly' | 'readwrite'>,
    stored: Head | undefined,
  ): Promise<{ head: Head; recent: readonly Move[] }> {
    if (!stored) return { head: this.state.moves === 0 ? this.head : newHead(), recent: [] };
    const { key, state } = stored;
    const start = Math.max(0, state.moves - this.#wanted);
    const isAtHand =
      key === this.head.key && state.moves === this.state.moves && this.recent.length >= state.moves - start;
    return { head: stored, recent: isAtHand ? this.recent : await movesOf(from, stored, start) };
  }

  /** Once a page. Firefox asks the player, so it waits until there is something worth keeping. */
  #askToBeKept(): void {
    // Plain HTTP has no such thing, and nor have some browsers built on WebKit.
    if (this.#hasAsked || !('storage' in navigator)) return;
    this.#hasAsked = true;
    navigator.storage.persist().catch(() => undefined);
  }

  #hold(move: Move): void {
    this.head = { ...this.head, state: applyMove(this.state, move) };
    this.recent = [...this.recent, move];
    this.#unsaved.push(move);
  }

  async #read(): Promise<void> {
    if (this.#unsaved.length > 0) return;
    try {
      const transaction = (await this.#open()).transaction(stores);
      ({ head: this.head, recent: this.recent } = await this.#withRecent(transaction, await openHead(transaction)));
      this.trouble = undefined;
    } catch (caught) {
      this.trouble = troubleOf(caught);
    }
    this.changed();
  }

  async #takeOverOldEntries(): Promise<void> {
    const entries = oldEntries(this.#base);
    if (entries.size === 0) return;
    await this.#transact(async (transaction) => {
      const notes = transaction.objectStore('notes');
      const moves = movesFrom(entries, ((await notes.get('first release')) as OldEntries | undefined) ?? new Map());
      if (moves.length === 0) return;
      await setOpen(transaction, await append(transaction, (await openHead(transaction)) ?? this.head, moves));
      await notes.put(entries, 'first release');
    });
  }
}

function troubleOf(caught: unknown): Trouble {
  const { name } = caught as Partial<Error>;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'SecurityError' || name === 'ReferenceError' || name === 'InvalidStateError'
    ? 'blocked'
    : 'unreadable';
}

export const troubleWords: Readonly<Record<Trouble, string>> = {
  blocked: 'This browser lets the page keep nothing, so what you record lasts only until you leave it.',
  full: 'This browser has no room left, so what you record lasts only until you leave the page.',
  unreadable:
    'The campaign that this browser keeps cannot be read. It is left as it is, and what you record lasts only until you leave the page.',
};

const opened = new Map<string, CampaignStore>();

export function campaignStore(base: string): CampaignStore {
  return remembered(opened, base, () => new CampaignStore(base));
}
