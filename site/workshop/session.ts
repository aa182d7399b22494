import type { Draft } from '../../src/model/draft.generated.ts';
import type { Remark, View } from '../../src/workshop/bench.ts';
import { merged, misfits } from '../../src/workshop/fit.ts';
import type { Content } from '../../src/workshop/worksheet.ts';
import { Observable } from '../widget/observed.ts';
import { Compiler, patience } from './compiler.ts';
import type { OpenDraft } from './open-draft.ts';
import { wordsFor } from './trouble.ts';
import type { Odds, Standing } from './workers/protocol.ts';

/** The checks and the long search of the odds wait until typing has paused for this many milliseconds. */
const lull = 250;

interface Edit {
  focus?: string;
  field: string;
  content: Content;
  /** Edits with the same one are undone together. */
  step: string;
}

/** One draft on the bench. What is typed shows at once, and the compiler is asked one thing at a time. */
export class Session extends Observable {
  readonly open: OpenDraft;
  readonly compiler: Compiler;
  readonly isShared: boolean;
  focus: string | undefined;
  view: View | undefined;
  odds: Odds = { movements: [], left: 0 };
  /** From the last review, which may be behind. */
  remarks: Remark[] = [];
  /** How far the view and the remarks have caught up with the draft. */
  progress: 'behind' | 'viewed' | 'reviewed' = 'behind';
  misfits: string[] = [];
  trouble: string | undefined;
  /** What fields hold that the view does not show yet, or that are still being typed into. */
  readonly typed = new Map<string, Content>();
  /** The field that was edited last. */
  active: string | undefined;
  readonly #edits: Edit[] = [];
  #seen: Pick<OpenDraft, 'book' | 'upheavals'> & { files: Draft['files'] };
  #run: string | undefined;
  #working: Promise<void> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(open: OpenDraft, focus: string | undefined, isShared = false) {
    super();
    [this.open, this.focus, this.isShared] = [open, focus, isShared];
    this.#seen = { book: open.book, upheavals: open.upheavals, files: open.draft.files };
    this.compiler = new Compiler(open.book, isShared ? patience.shared : patience.own);
    this.compiler.onOdds = (odds) => {
      if (this.progress !== 'behind') this.odds = odds;
      this.changed();
    };
    open.subscribe(() => this.#follow());
    this.#catchUp();
  }

  get standing(): Standing {
    return { draft: this.open.draft, focus: this.focus };
  }

  get errors(): Remark[] {
    return this.remarks.filter(({ blocks }) => blocks);
  }

  /** Something typed has yet to reach the browser's storage. */
  get isUnsaved(): boolean {
    return this.#edits.length > 0 || this.open.isAhead;
  }

  type(field: string, content: Content, step = field): void {
    this.typed.set(field, content);
    this.active = field;
    const last = this.#edits.length > 1 ? this.#edits.at(-1) : undefined;
    if (last?.step === step && last.focus === this.focus) last.content = content;
    else this.#edits.push({ focus: this.focus, field, content, step });
    this.#catchUp();
  }

  /** A change that no field makes. */
  change(...given: Parameters<OpenDraft['change']>): void {
    this.#leaveFields();
    this.open.change(...given);
  }

  turnTo(file: string): void {
    if (file === this.focus) return;
    this.focus = file;
    this.#leaveFields();
    if (this.view) this.view = { ...this.view, worksheet: undefined };
    this.#catchUp();
  }

  async step(way: 'undo' | 'redo'): Promise<void> {
    while (this.#edits.length > 0 && this.#working) await this.#working;
    if (!this.open.step(way)) {
      this.say('That cannot be taken back, because the same lines have been changed elsewhere since.');
    }
  }

  /** Waits until all that was typed has been checked. */
  async settled(): Promise<void> {
    do await this.#work(true);
    while (this.progress !== 'reviewed' && this.trouble === undefined && !this.#isClosed);
  }

  acceptBase(): void {
    this.misfits = [];
    this.open.note({ footing: this.view?.footing });
    this.changed();
  }

  say(trouble: string | undefined): void {
    this.trouble = trouble;
    this.changed();
  }

  /** What has been typed is written first. */
  async close(): Promise<void> {
    while (this.#edits.length > 0 && this.#working) await this.#working;
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.compiler.close();
    this.open.close();
  }

  #leaveFields(): void {
    this.active = this.#run = undefined;
    this.typed.clear();
  }

  #follow(): void {
    const [seen, { book, upheavals, draft }] = [this.#seen, this.open];
    this.#seen = { book, upheavals, files: draft.files };
    if (book !== seen.book) this.compiler.load(book);
    if (upheavals !== seen.upheavals) this.#run = undefined;
    if (upheavals !== seen.upheavals || draft.files !== seen.files) this.#catchUp();
    else this.changed();
  }

  #catchUp(): void {
    [this.progress, this.trouble] = ['behind', undefined];
    clearTimeout(this.#timer);
    void this.#work(false);
    this.changed();
  }

  #work(reviews: boolean): Promise<void> {
    return (this.#working ??= this.#workOff(reviews)
      .catch((caught: unknown) => {
        this.#edits.length = 0;
        this.#run = undefined;
        this.trouble = wordsFor(caught);
      })
      .finally(() => {
        this.#working = undefined;
        if (this.#isClosed) return;
        if (this.trouble === undefined && this.progress === 'behind') void this.#work(false);
        else if (this.trouble === undefined && this.progress === 'viewed') {
          this.#timer = setTimeout(() => void this.#work(true), lull);
        }
        this.changed();
      }));
  }

  async #workOff(reviews: boolean): Promise<void> {
    for (let [edit] = this.#edits; edit; [edit] = this.#edits) {
      await this.#write(edit);
      this.#edits.shift();
    }
    if (this.progress === 'behind') await this.#look();
    // A reader sees nothing that has not been checked.
    if (this.progress !== 'viewed' || !(reviews || this.isShared)) return;
    const { remarks, preview } = await this.compiler.ask('review', [this.standing]);
    if ((this.progress as string) !== 'viewed') return;
    [this.remarks, this.progress] = [remarks, 'reviewed'];
    if (preview && this.view) this.view = { ...this.view, preview };
  }

  async #write({ focus, field, content, step }: Edit): Promise<void> {
    const { open } = this;
    const [draft, run] = [open.draft, `${focus ?? ''} ${field}`];
    const goesOn = this.#run === run;
    this.#run = run;
    const changes = await this.compiler.ask('edit', [{ draft, focus }, field, content, goesOn]);
    // Another tab may have been heard from meanwhile.
    const joined = Object.entries(changes).map(([path, text]) => {
      const sent = path in draft.files ? (draft.files[path] ?? null) : open.textOf(path);
      return [path, (text !== null && merged(sent, text, open.textOf(path))) || text] as const;
    });
    open.change(Object.fromEntries(joined), step);
  }

  async #look(): Promise<void> {
    const asked = this.standing;
    const [book, upheavals] = [this.open.book, this.open.upheavals];
    const { view, odds } = await this.compiler.ask('view', [asked, !this.isShared]);
    if (asked.focus !== this.focus) return;
    [this.view, this.odds, this.focus] = [view, odds, view.focus];
    const { open } = this;
    if (
      this.#edits.length > 0 ||
      asked.draft.files !== open.draft.files ||
      book !== open.book ||
      upheavals !== open.upheavals
    ) {
      return;
    }

    this.progress = 'viewed';
    if (this.#run !== undefined) this.#run = `${view.focus ?? ''} ${this.active ?? ''}`;
    for (const field of this.typed.keys()) {
      if (this.#run === undefined || field !== this.active) this.typed.delete(field);
    }
    this.misfits = misfits(open.draft.footing, view.footing);
    if (this.misfits.length === 0 && !this.isShared) open.note({ footing: view.footing });
  }
}
