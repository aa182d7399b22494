import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Rulebook } from '../../compile/rulebook.ts';
import { readYesOrNo } from '../../model/names.ts';
import { shippedFolder } from '../../overlay/lineage.ts';
import type { Destination, LinkResolver } from '../../parse/links.ts';
import type { Page } from '../../parse/page.ts';
import { fragmentOf, hrefOf, type AddressBook } from '../addresses.ts';
import { replaceElements } from '../elements.ts';
import { sourceFileOf } from '../house-rules/versions.ts';
import type { Entry } from '../outline.ts';
import { usedFile, type UsedFile } from '../used-files.ts';

/** Leads a page's links and images to the site's addresses, and notes the files that they use. */
export class Linker {
  readonly #resolve: LinkResolver;
  readonly #pages = new Map<Page | undefined, Entry>();
  readonly #folders = new Map<string, Entry>();
  readonly #files = new Map<string, UsedFile>();
  readonly #addresses: AddressBook;
  readonly #base: string;
  readonly #rulebook: Rulebook;
  readonly #breaksLines: boolean;

  constructor(rulebook: Rulebook, entries: Entry[], addresses: AddressBook, base: string) {
    this.#resolve = rulebook.destinationOf;
    this.#addresses = addresses;
    this.#base = base;
    this.#rulebook = rulebook;
    this.#breaksLines =
      readYesOrNo(entries[0]?.page?.frontmatter.site_look?.line_breaks?.text ?? '') ?? rulebook.breaksLines;
    for (const entry of entries) {
      this.#pages.set(entry.page, entry);
      if (entry.folder !== undefined) this.#folders.set(entry.folder.toLowerCase(), entry);
    }
  }

  usedFiles(): UsedFile[] {
    return [...this.#files.values()];
  }

  /** A link that leads nowhere, or to a secret page, is left as its text. */
  link(element: Element, from: Entry): ElementContent | ElementContent[] {
    const { href, dataWiki, name, id = name, ...kept } = element.properties;
    replaceElements(element, (inner) => (inner.tagName === 'a' ? inner.children : undefined));
    const isFootnote = 'dataFootnoteRef' in kept || 'dataFootnoteBackref' in kept;
    if (isFootnote && typeof href === 'string' && href.startsWith('#')) return element;

    const written = targetOf(href, dataWiki);
    const leads = written && this.#linkProperties(this.#destination(from, written), written.target, from);
    if (leads) return { ...element, properties: { ...kept, id, ...leads } };
    return id === undefined ? element.children : { ...element, tagName: 'span', properties: { id } };
  }

  /** Where a wikilink leads and, if that is a published page, its entry and address. */
  follow(from: Entry, target: string): { destination: Destination; entry?: Entry; href: string } {
    const destination = this.#destination(from, { target, wiki: true });
    const entry = destination.kind === 'page' ? this.#pages.get(destination.page) : undefined;
    return { destination, entry, href: hrefOf(this.#base, entry?.address ?? '') };
  }

  /** The shipped rules are wrapped to a width, whatever the book that inherits them does. */
  breaksLines(entry: Entry): boolean {
    return this.#breaksLines && sourceFileOf(entry)?.startsWith(shippedFolder) !== true;
  }

  /** Only a picture from the rulebook is shown. One from another host would tell that host who reads the page. */
  image(element: Element, from: Entry): ElementContent {
    const { src, dataWiki, alt, ...kept } = element.properties;
    const written = targetOf(src, dataWiki);
    // Obsidian writes a width after the description: "A map|300".
    const [, text = '', width] =
      /^(.*?)(?:(?:^|\|)(\d{2,4})(?:x\d+)?)?$/s.exec(typeof alt === 'string' ? alt : '') ?? [];
    const shown = (address: string): Element => h('img', { width, ...kept, src: address, alt: text, loading: 'lazy' });
    if (!written) return { type: 'text', value: text };
    if (/^data:image\//i.test(written.target)) return shown(written.target);

    const destination = this.#destination(from, written);
    const file = destination.kind === 'file' ? this.use(destination.path) : undefined;
    if (file?.kind === 'image' || file?.kind === 'svg') return shown(hrefOf(this.#base, file.address));
    const leads = this.#linkProperties(destination, written.target, from);
    if (!leads) return { type: 'text', value: text };
    return h(
      'a',
      leads,
      destination.kind === 'external' ? `Picture: ${text || written.target}` : text || written.target,
    );
  }

  /** An inherited page may link to something that was not inherited with it. */
  #destination(from: Entry, written: { target: string; wiki: boolean }): Destination {
    const found = this.#resolve(from.page?.file ?? '', written);
    return found.kind === 'missing' && from.ruleset?.overlay ? this.#resolve(sourceFileOf(from) ?? '', written) : found;
  }

  #linkProperties(destination: Destination, target: string, from: Entry): LinkProperties | undefined {
    switch (destination.kind) {
      case 'external':
        return /^(https?:\/\/|mailto:|\/\/)/i.test(target) ? { href: target, rel: ['noreferrer'] } : undefined;
      case 'page': {
        const { page, anchor } = destination;
        const entry = this.#pages.get(page);
        return (
          entry && { href: entry === from && anchor ? fragmentOf(anchor) : hrefOf(this.#base, entry.address, anchor) }
        );
      }
      case 'file': {
        const file = this.use(destination.path);
        if (!file) return undefined;
        const { address, kind, path } = file;
        return {
          href: hrefOf(this.#base, address),
          download: kind === 'download' ? path.split('/').at(-1) : undefined,
        };
      }
      case 'missing': {
        const entry = destination.reason === 'folder' ? this.#folders.get(destination.path.toLowerCase()) : undefined;
        return entry && { href: hrefOf(this.#base, entry.address) };
      }
    }
  }

  /** Publishes a style sheet as it has been rewritten. As the book has it, it is at most a download. */
  useStyleSheet(path: string, text: string): UsedFile {
    const sheet: UsedFile = { path, kind: 'document', text, address: this.#addresses.claim('files/style', '.css') };
    this.#files.set(`/${sheet.address}`, sheet);
    return sheet;
  }

  /** Has a file of the rulebook published. Nothing for a secret. */
  use(path: string): UsedFile | undefined {
    const real = this.#rulebook.inheritedFiles?.get(path) ?? path;
    const attachment = this.#rulebook.withholding.attachment(real);
    if (!attachment) return undefined;
    const file = this.#files.get(path) ?? { ...usedFile(path, this.#addresses), ...attachment, path: real };
    this.#files.set(path, file);
    return file;
  }
}

type LinkProperties = Element['properties'];

function targetOf(address: unknown, wikiName: unknown): { target: string; wiki: boolean } | undefined {
  if (typeof wikiName === 'string') return { target: wikiName, wiki: true };
  return typeof address === 'string' ? { target: address, wiki: false } : undefined;
}
