// The secrets that only a whole rulebook can tell: what lies in a secret folder, and what an attached file holds.
import { Memory } from '../memory.ts';
import type { Page } from '../page.ts';
import { placeAt, sourceOf } from '../source.ts';
import { hiddenElements } from './hidden-html.ts';
import { isSecretFolder, type Secrecy, type Withheld } from './marks.ts';
import { markInName } from './pages.ts';
import type { Passage } from './passage.ts';
import { cutOut } from './passages.ts';
import { partsOf, shownText } from './shown-text.ts';

/** A file that may be published: as it is, or as `text` if it had secrets to lose. */
export interface Attachment {
  text?: string;
}

/** The text of an attached file, unless it is too large to be published at all. */
export type AttachmentReader = (path: string) => string | undefined;

/** The kinds of file that can hold secrets of their own. */
const openers: [ending: RegExp, open: (path: string, text: string) => Opened][] = [
  [/\.(?:mdx|mdown|mdwn|mkdn?|[qr]md|txt)$/i, openMarkdown],
  [/\.(?:x?html?|svg)$/i, openMarkup],
  [/\.css$/i, (_, text) => ({ secrecy: {}, text: text.replace(/\/\*.*?(?:\*\/|$)/gs, '') })],
];

/** As the site saves it, and as a browser names a second download. */
const campaignFile = /(?:^|[/.])campaign(?: ?\(\d+\))?\.json$/i;

/** Every page and every attached file passes through here on its way to any output. */
export class Withholding {
  readonly #read: AttachmentReader | undefined;
  readonly #excludedBy: ((path: string) => string | undefined) | undefined;
  readonly #memory: Memory;
  readonly #fronts = new Map<string, Page>();
  readonly #secrecy = new Map<string, Secrecy>();
  readonly #attachments = new Map<string, Attachment | undefined>();

  constructor(read?: AttachmentReader, excludedBy?: (path: string) => string | undefined, memory = new Memory()) {
    this.#memory = memory;
    this.#excludedBy = excludedBy;
    this.#read = read;
  }

  /** The pages of a folder and all below it, with those that lie in a secret folder unpublished. */
  pages(parsed: readonly Page[]): Page[] {
    for (const page of parsed) {
      const [, folder] = /^(.*\/|)_?index\.md$/i.exec(page.file) ?? [];
      // A home page that is not ready says nothing about the book.
      if (folder || (folder === '' && page.frontmatter.ruleset)) this.#fronts.set(folder, page);
    }
    return parsed.map((page) => {
      const whole = page.secrecy?.whole ?? this.#byFolder(page.file, page.secrecy?.insists);
      const secrecy = { ...page.secrecy, whole };
      this.#secrecy.set(page.file, secrecy);
      for (const csv of page.csvFiles ?? []) this.#asItsPage(csv, whole && page.file);
      if (!whole || !page.published) return page;
      return this.#memory.reuse(Withholding, page, [whole.reason], () => ({ ...page, published: false, secrecy }));
    });
  }

  /** Nothing for a secret. */
  attachment(path: string): Attachment | undefined {
    // It may hold secret sheets, so only what is made of it is published.
    if (campaignFile.test(path)) return undefined;
    if (!this.#attachments.has(path)) {
      const whole = this.#byFolder(path) ?? markInName(path);
      const { secrecy, text }: Opened = whole ? { secrecy: { whole } } : this.#opened(path);
      this.#secrecy.set(path, secrecy);
      this.#attachments.set(path, secrecy.whole ? undefined : { text });
    }
    return this.#attachments.get(path);
  }

  /** The campaigns among some files that are no secret as a whole. */
  campaignFiles(paths: Iterable<string>): string[] {
    return [...paths].filter((path) => campaignFile.test(path) && !(this.#byFolder(path) ?? markInName(path))).sort();
  }

  campaignText(path: string): string {
    return this.#read?.(path) ?? '';
  }

  /** What has been kept back so far. The passages are those of pages and files that are otherwise published. */
  withheld(): { files: Withheld[]; passages: Withheld[] } {
    const all = [...this.#secrecy.values()];
    return {
      files: all.flatMap(({ whole }) => whole ?? []),
      passages: all.flatMap(({ whole, passages = [] }) => (whole ? [] : passages)),
    };
  }

  /** The file behind a table is no download if its page is a secret, or some of its cells are. */
  #asItsPage({ file, secrecy }: Pick<Page, 'file' | 'secrecy'>, secretPage: string | undefined): void {
    const whole =
      secretPage === undefined ? undefined : { place: { file, line: 1, column: 1 }, reason: `as ${secretPage}` };
    if (!whole && !secrecy?.passages?.length) return;
    this.#secrecy.set(file, { ...secrecy, whole: whole ?? this.#secrecy.get(file)?.whole });
    this.#attachments.set(file, undefined);
  }

  #byFolder(file: string, insists = false): Withheld | undefined {
    const place = { file, line: 1, column: 1 };
    for (const end of [0, ...file.matchAll(/\//g).map(({ index }) => index + 1)]) {
      const folder = file.slice(0, end);
      const front = this.#fronts.get(folder);
      if (front?.secrecy?.whole && (front.frontmatter.ruleset || !insists)) {
        return { place, reason: `as ${front.file}` };
      }
      const name = folder.split('/').at(-2) ?? '';
      if (isSecretFolder(name) && !front?.secrecy?.insists) return { place, reason: `the folder "${name}"` };
    }
    const settings = insists ? undefined : this.#excludedBy?.(file);
    return settings === undefined ? undefined : { place, reason: `excluded in ${settings}` };
  }

  #opened(path: string): Opened {
    const [, open] = openers.find(([ending]) => ending.test(path)) ?? [];
    const written = open && this.#read?.(path);
    return open && written !== undefined ? open(path, written) : { secrecy: {} };
  }
}

interface Opened extends Attachment {
  secrecy: Secrecy;
}

/** As of a page, only the prose is published. */
function openMarkdown(path: string, text: string): Opened {
  const parts = partsOf({ path, text }, []);
  const { declared, shown } = shownText(parts, []);
  const unread = declared.published ? undefined : { place: placeAt(parts.file, 0), reason: 'unreadable frontmatter' };
  const { whole = unread, passages } = declared.secrecy ?? {};
  return { secrecy: { whole, passages }, text: shown === parts.file ? undefined : shown.text };
}

function openMarkup(path: string, written: string): Opened {
  const passages: Withheld[] = [];
  const plain = cutOut(sourceOf(path, written), commentsIn(written), passages, []);
  const { text } = cutOut(plain, hiddenElements(plain.text).filter(isNeverShown(plain.text)), passages, []);
  // Jekyll gives HTML pages frontmatter too.
  const { whole } = partsOf({ path, text }, []).declared.secrecy ?? {};
  return { secrecy: { whole, passages }, text: passages.length > 0 ? text : undefined };
}

function commentsIn(text: string): Passage[] {
  return [...text.matchAll(/<!--.*?(?:-->|$)/gs)].map(({ 0: comment, index: from }) => ({
    from,
    reason: 'a comment',
    span: () => [from, from + comment.length],
  }));
}

/** A picture may keep its symbols and gradients in a hidden group, and use them elsewhere. */
function isNeverShown(text: string): (passage: Passage) => boolean {
  return ({ from }) => !/^<(?:defs|symbol)\b|^<[^<>]*>\s*<(?:defs|symbol)\b/.test(text.slice(from, from + 500));
}
