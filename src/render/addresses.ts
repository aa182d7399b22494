/*
 * An address is a path below the site's base, not yet percent-encoded: "" for the home page, "harbour/dues/" for
 * another page, "files/map.png" for a file.
 */
import { formerPath } from '../parse/former-names.ts';

export const indexAddress = 'calculators/';

/** The site's own top folders, and the names that Astro takes for error pages. */
const reserved = ['assets/', 'dice/', 'embed/', 'files/', 'pagefind/', '404/', '500/', indexAddress];

const longestSlug = 60;

/** A file's name as a part of an address: "Spells (Alt)" is "spells-alt". */
export function slugOf(name: string): string {
  const plain = name.toLowerCase().normalize('NFC').replace(/['’]/g, '');
  const slug = plain.match(/[\p{L}\p{M}\p{N}_]+/gu)?.join('-') ?? 'page';
  return Array.from(slug).slice(0, longestSlug).join('');
}

/** Hands out each address once. */
export class AddressBook {
  readonly #taken = new Set(['', ...reserved]);
  readonly #lastNumber = new Map<string, number>();

  /** The address wanted, or else the same with a number: "dues/", "dues-2/". */
  claim(stem: string, ending = '/'): string {
    let number = this.#lastNumber.get(stem + ending) ?? 1;
    let address = stem + ending;
    while (!this.claimExactly(address)) address = `${stem}-${++number}${ending}`;
    this.#lastNumber.set(stem + ending, number);
    return address;
  }

  claimExactly(address: string): boolean {
    if (this.#taken.has(address)) return false;
    this.#taken.add(address);
    return true;
  }
}

export function hrefOf(base: string, address: string, anchor?: string): string {
  return (
    base + address.toWellFormed().split('/').map(encodeURIComponent).join('/') + (anchor ? fragmentOf(anchor) : '')
  );
}

export function fragmentOf(anchor: string): string {
  // An id that was cut short may end in half a character, which cannot be encoded.
  return `#${encodeURIComponent(anchor.toWellFormed())}`;
}

export function embedAddress(rulesetId: string, ruleId: string): string {
  return `embed/${rulesetId}/${ruleId}/`;
}

/** "rules", "/rules" and "/rules/" are all "/rules/". Of a whole web address, only the path counts. */
export function normalBase(base: string): string {
  const path = base.replace(/^https?:\/\/[^/]*/i, '');
  const segments = path.split(/[/\\]/).filter((segment) => !/^\.{0,2}$/.test(segment));
  const url = new URL('https://localhost/');
  url.pathname = `/${segments.map((segment) => `${segment}/`).join('')}`;
  return url.pathname;
}

/** Where a page stood under a name in its `formerly`, unless the site keeps that address for itself. */
export function formerAddress(name: string, folderAddress: string, rulesetAddress: string): string | undefined {
  const segments = formerPath(name, folderAddress, rulesetAddress).map((segment) => `${slugOf(segment)}/`);
  return reserved.includes(segments[0] ?? '') ? undefined : segments.join('');
}
