import type { Draft } from '../../src/model/draft.generated.ts';
import type { Book } from '../../src/render/source/book.ts';
import { textIn, withChanges, type Changes } from '../../src/workshop/draft.ts';
import { merged, mergedDrafts, onNewerBook } from '../../src/workshop/fit.ts';
import { Observable } from '../widget/observed.ts';
import { isSame, type Shelf } from './shelf.ts';

interface Step {
  /** What was being typed into. */
  name: string;
  at: number;
  before: Changes;
  after: Changes;
}

/** Typing in one place counts as one step until it pauses for this many milliseconds. */
const pause = 2000;
const mostSteps = 200;

/** A draft in one tab: saved as it changes, with undo, and in step with other tabs. */
export class OpenDraft extends Observable {
  key: string;
  draft: Draft;
  book: Book;
  /** The pages of the site that have changed on the same lines as the draft. */
  clashes: string[];
  saving: 'untouched' | 'saving' | 'saved' | 'failed';
  /** Another tab changed the same lines, so this one went on in a copy. */
  isForked = false;
  /** Goes up when the files change otherwise than by `change`. */
  upheavals = 0;
  readonly #shelf: Shelf | undefined;
  readonly #closing = new AbortController();
  readonly #steps = { undo: [] as Step[], redo: [] as Step[] };
  #stored: Draft | undefined;
  #isSaving = false;
  #isBehind = false;

  /** Without a shelf, as for a stranger's, nothing is stored or read. */
  constructor(key: string, draft: Draft, book: Book, shelf?: Shelf, isStored = false) {
    super();
    [this.key, this.book, this.#shelf] = [key, book, shelf];
    ({ draft: this.draft, clashes: this.clashes } = shelf ? onNewerBook(draft, book) : { draft, clashes: [] });
    this.#stored = isStored ? draft : undefined;
    this.saving = isStored ? 'saved' : 'untouched';
    const hear = ({ data }: MessageEvent): void => void (data === this.key && this.save());
    shelf?.news.addEventListener('message', hear, { signal: this.#closing.signal });
  }

  /** It holds work that storage lacks. A save also runs to hear another tab, and then there is nothing to lose. */
  get isAhead(): boolean {
    const work = (draft?: Draft): string => JSON.stringify([draft?.title, draft?.files]);
    return ['saving', 'failed'].includes(this.saving) && work(this.draft) !== work(this.#stored);
  }

  textOf(path: string): string | null {
    return textIn(this.draft, this.book, path);
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.#steps[way].length > 0;
  }

  change(after: Changes, name = ''): void {
    const before = Object.fromEntries(Object.keys(after).map((path) => [path, this.textOf(path)]));
    if (Object.keys(after).every((path) => after[path] === before[path])) return;
    const { undo, redo } = this.#steps;
    const last = undo.at(-1);
    const goesOn = name !== '' && last?.name === name && Date.now() - last.at < pause && redo.length === 0;
    const earlier = goesOn ? undo.pop() : undefined;
    undo.push({
      name,
      at: Date.now(),
      before: { ...before, ...earlier?.before },
      after: { ...earlier?.after, ...after },
    });
    undo.splice(0, undo.length - mostSteps);
    redo.length = 0;
    this.#set(withChanges(this.draft, this.book, after));
  }

  /** What another tab has done since stays. False if that is in the way. */
  step(way: 'undo' | 'redo'): boolean {
    const step = this.#steps[way].pop();
    if (!step) return true;
    const texts = Object.keys(step.after).map((path) => [
      path,
      merged(step.after[path] ?? null, step.before[path] ?? null, this.textOf(path)),
    ]);
    if (texts.some(([, text]) => text === undefined)) return false;
    this.#steps[way === 'undo' ? 'redo' : 'undo'].push({ name: '', at: 0, before: step.after, after: step.before });
    this.upheavals++;
    this.#set(withChanges(this.draft, this.book, Object.fromEntries(texts) as Changes));
    return true;
  }

  /** What stands beside the files. It is no reason to store a draft that is untouched. */
  note(parts: Partial<Pick<Draft, 'title' | 'footing'>>): void {
    const draft = { ...this.draft, ...parts };
    if (this.saving === 'untouched') this.draft = draft;
    else if (!isSame(draft, this.draft)) this.#set(draft);
  }

  moveTo(book: Book): void {
    const { draft, clashes } = onNewerBook(this.draft, book);
    [this.book, this.clashes, this.draft] = [book, clashes, draft];
    this.upheavals++;
    if (this.saving !== 'untouched') void this.save();
    this.changed();
  }

  close(): void {
    this.#closing.abort();
  }

  #set(draft: Draft): void {
    this.draft = draft;
    this.clashes = this.clashes.filter((path) => path in draft.files);
    void this.save();
    this.changed();
  }

  async save(): Promise<void> {
    this.#isBehind = true;
    if (this.#isSaving || !this.#shelf) return;
    this.#isSaving = true;
    if (this.saving !== 'failed') this.saving = 'saving';
    try {
      while (this.#takeTurn()) await this.#saveOnce(this.#shelf);
      this.saving = 'saved';
    } catch {
      this.saving = 'failed';
    }
    this.#isSaving = false;
    this.changed();
  }

  /** Whether a save has been asked for since the last one began. */
  #takeTurn(): boolean {
    const wasBehind = this.#isBehind;
    this.#isBehind = false;
    return wasBehind;
  }

  async #saveOnce(shelf: Shelf): Promise<void> {
    const sent = this.draft;
    const { key, draft } = await shelf.keep(this.key, this.#stored, sent);
    this.isForked ||= key !== this.key;
    this.key = key;
    const joined = draft === sent ? this.draft : mergedDrafts(sent, this.draft, draft);
    // What was typed meanwhile may clash with what came in. The next round then makes a copy of it.
    this.#stored = joined ? draft : sent;
    if (joined && !isSame(joined, this.draft)) {
      this.draft = joined;
      this.upheavals++;
    }
  }
}
