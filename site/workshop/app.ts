import { fail } from '../../src/diagnostics/rule-error.ts';
import { isInside } from '../../src/compile/find-rulesets.ts';
import type { Draft } from '../../src/model/draft.generated.ts';
import { hrefOf } from '../../src/render/addresses.ts';
import type { Book } from '../../src/render/source/book.ts';
import { houseDraft, largest, pagesDraft, readDraft } from '../../src/workshop/draft.ts';
import { base } from '../scripts/base.ts';
import { replaceAddress } from '../widget/link.ts';
import { Observable } from '../widget/observed.ts';
import { unpacked } from '../widget/packed-link.ts';
import type { DevFiles } from './dev-files.ts';
import { OpenDraft } from './open-draft.ts';
import { Session } from './session.ts';
import { newKey, Shelf, type Kept } from './shelf.ts';
import { wordsFor } from './trouble.ts';

export const sharedMark = '#shared=';

/**
 * What the address asks for: `#shared=…` is someone's house rules to read, `?draft=` one of this browser's drafts, and
 * `?from=` the page of the site that the GM came from. With none of them, the workshop offers its ways to start.
 */
export class App extends Observable {
  book: Book;
  readonly dev: DevFiles | undefined;
  /** Missing while the ways to start are shown. */
  session: Session | undefined;
  kept: Kept[] = [];
  trouble: string | undefined;
  isReady = false;
  #shelf: Shelf | undefined;
  #turns = 0;

  constructor(book: Book, dev?: DevFiles) {
    super();
    this.book = book;
    this.dev = dev;
  }

  /** It is not even opened while a stranger's rules are shown. */
  get shelf(): Shelf {
    return (this.#shelf ??= new Shelf(this.dev?.folder ?? base.pathname));
  }

  async followAddress(): Promise<void> {
    const turn = ++this.#turns;
    const query = new URLSearchParams(location.search);
    const [key, page] = [query.get('draft'), query.get('page') ?? undefined];
    const { session } = this;
    const isSame = session?.isShared ? key === null && history.state === 'shared' : session?.open.key === key;
    if (session && isSame && page !== undefined) {
      session.turnTo(page);
      return;
    }
    this.trouble = undefined;
    try {
      if (location.hash.startsWith(sharedMark)) {
        const draft = readDraft(await unpacked(location.hash.slice(sharedMark.length), largest.link));
        if (turn === this.#turns) this.read(draft, page);
        return;
      }
      await this.#show(undefined);
      this.kept = await this.shelf.all();
      if (turn !== this.#turns) return;
      const found = this.kept.find((one) => one.key === key);
      const file = page ?? this.#pageAt(query.get('from'));
      if (found) this.#edit(found, page);
      else if (file !== undefined) this.#editPage(file, key ?? newKey());
    } catch (caught) {
      await this.#show(undefined);
      this.kept = await this.shelf.all();
      this.trouble = wordsFor(caught);
    } finally {
      this.isReady = true;
      this.changed();
    }
  }

  go(query: Record<string, string>): void {
    history.pushState(null, '', `${location.pathname}?${String(new URLSearchParams(query))}`.replace(/\?$/, ''));
    void this.followAddress();
  }

  /** Back leads to the page that was in view before. */
  turnTo(file: string): void {
    history.pushState(history.state, '', location.href);
    this.session?.turnTo(file);
  }

  /** Opens a draft that is new to this browser. */
  begin(draft: Draft, focus?: string): void {
    history.pushState(null, '', location.pathname);
    const open = new OpenDraft(newKey(), draft, this.book, this.shelf);
    void open.save();
    void this.#show(new Session(open, focus));
  }

  read(draft: Draft, page?: string): void {
    if (draft.kind === 'house' && !this.book.rulesets.some(({ id }) => id === draft.base)) {
      fail('unknown-ruleset', `These house rules are for "${draft.base ?? ''}", which this site does not have.`);
    }
    replaceAddress(new URL(location.href), 'shared');
    void this.#show(
      new Session(
        new OpenDraft('', draft, this.book),
        page ?? Object.keys(draft.kind === 'pages' ? draft.files : {})[0],
        true,
      ),
    );
  }

  async remove(key: string): Promise<void> {
    await this.shelf.remove(key);
    this.kept = await this.shelf.all();
    this.changed();
  }

  /** The real files have changed. */
  moveTo(book: Book): void {
    this.book = book;
    this.session?.open.moveTo(book);
    this.changed();
  }

  say(trouble: string | undefined): void {
    this.trouble = trouble;
    this.changed();
  }

  /** A page that only lists the rulesets is no rule to change. */
  #pageAt(href: string | null): string | undefined {
    const { pages, rulesets } = this.book;
    const above = pages.filter(({ address }) => href?.startsWith(hrefOf(base.pathname, address)));
    const page = above.toSorted((a, b) => b.address.length - a.address.length)[0];
    const isCover =
      page?.address === '' && rulesets.length > 0 && !rulesets.some(({ folder }) => isInside(folder, page.file));
    return isCover ? undefined : page?.file;
  }

  /** In the draft that was last made for these rules, or else in a new one. */
  #editPage(file: string, key: string): void {
    const ruleset = this.dev ? undefined : this.book.rulesets.find(({ folder }) => isInside(folder, file));
    if (!this.dev && !this.book.pages.some((page) => page.file === file)) {
      const source = this.book.pages.find((page) => file.endsWith(`/${page.file}`));
      return source && this.#editPage(source.file, key);
    }
    const isFresh = new URLSearchParams(location.search).has('new');
    const found = this.kept.find(({ draft }) => (ruleset ? draft.base === ruleset.id : draft.kind === 'pages'));
    if (found && !isFresh) return this.#edit(found, file);
    const draft = ruleset ? houseDraft(this.book, ruleset) : pagesDraft(this.dev ? 'Your files' : 'House rules');
    void this.#show(new Session(new OpenDraft(key, draft, this.book, this.shelf), file));
  }

  #edit({ key, draft }: Kept, page: string | undefined): void {
    const focus =
      page ?? (draft.kind === 'pages' ? (Object.keys(draft.files)[0] ?? this.book.pages[0]?.file) : undefined);
    void this.#show(new Session(new OpenDraft(key, draft, this.book, this.shelf, true), focus));
  }

  async #show(session: Session | undefined): Promise<void> {
    const old = this.session;
    this.session = session;
    if (session !== old) scrollTo(0, 0);
    session?.subscribe(() => session === this.session && writeAddress(session));
    if (session || old) this.isReady = session !== undefined;
    this.changed();
    await old?.close();
  }
}

function writeAddress({ open, focus, isShared }: Session): void {
  const address = new URL(location.href);
  address.search = String(
    new URLSearchParams({ ...(!isShared && { draft: open.key }), ...(focus && { page: focus }) }),
  );
  if (address.href !== location.href) replaceAddress(address);
}
