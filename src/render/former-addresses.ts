// Links and pasted embeds outlive a renaming.
import { remembered } from '../evaluate/remembered.ts';
import { formerNamesOf, formerTables, type FormerTable } from '../parse/former-names.ts';
import { embedAddress, formerAddress, hrefOf, slugOf, type AddressBook } from './addresses.ts';
import type { PlacedCalculator } from './calculators/calculators.ts';
import type { Embed } from './embeds.ts';
import { linkTo } from './frame.ts';
import { partOf, type Entry } from './outline.ts';
import type { Redirect, SitePage } from './site.ts';

/** Each renamed folder above a page multiplies its addresses. */
const mostAddresses = 50;

export class FormerAddresses {
  readonly #entries: readonly Entry[];
  readonly #base: string;
  readonly #addresses = new Map<Entry, string[]>();

  constructor(entries: readonly Entry[], base: string) {
    this.#entries = entries;
    this.#base = base;
  }

  /** For the entries, and for the pages that the site adds beside them. A page that has an address today keeps it. */
  redirects(added: readonly SitePage[], addresses: AddressBook): Redirect[] {
    const byAddress = new Map(this.#entries.map((entry) => [entry.address, entry]));
    const ofEntries = this.#entries.flatMap((entry) =>
      this.#addressesOf(entry).map((address) => ({ address, to: linkTo(entry, this.#base) })),
    );
    const ofAdded = added.flatMap((page) => {
      const front = byAddress.get(page.address.replace(/[^/]+\/$/, ''));
      if (!front || !('frame' in page)) return [];
      const to = { title: page.frame.title, href: hrefOf(this.#base, page.address) };
      return this.#addressesOf(front).map((folder) => ({
        address: folder + page.address.slice(front.address.length),
        to,
      }));
    });
    return [...ofEntries, ...ofAdded]
      .filter(({ address }) => addresses.claimExactly(address))
      .map((redirect) => ({ kind: 'redirect', ...redirect }));
  }

  /** Gives each embed the paths that it had, after its own. */
  keepEmbeds(calculators: readonly PlacedCalculator[], tables: readonly Embed[]): void {
    for (const { entry, rule, embed } of calculators) {
      const rulesets = formerNamesOf(partOf(entry).page).map(idOfFolder);
      const rules = [rule.id, ...(rule.formerly ?? []).map(slugOf)];
      keep(
        embed,
        rulesets.flatMap((ruleset) => rules.map((id) => `${embedAddress(ruleset, id)}index.html`)),
      );
    }
    const byHref = new Map(tables.map((embed) => [embed.source.href, embed]));
    for (const entry of this.#entries) {
      const { page, address } = entry;
      if (!page) continue;
      for (const table of page.tables) {
        const embed = byHref.get(hrefOf(this.#base, address, table.anchor));
        if (!embed) continue;
        const names: FormerTable[] = [{ anchor: table.anchor }, ...formerTables(page, table)];
        for (const { anchor, page: left } of names) {
          const file = anchor === table.anchor ? embed.paths[0]?.split('/').at(-1) : `${slugOf(anchor)}.html`;
          const pages = left === undefined ? this.#addressesOf(entry) : this.#addressesNamed(left, entry);
          keep(
            embed,
            pages.map((former) => `embed/${former}${file ?? ''}`),
          );
        }
      }
    }
  }

  /** Today's first. */
  #addressesOf(entry: Entry): string[] {
    return remembered(this.#addresses, entry, () => {
      const { parent, address, page } = entry;
      const name = address.slice(parent?.address.length);
      const kept = parent ? this.#addressesOf(parent).map((folder) => folder + name) : [address];
      const former = formerNamesOf(page).flatMap((written) => this.#addressesNamed(written, entry));
      return [...new Set([address, ...former, ...kept])].slice(0, mostAddresses);
    });
  }

  /** A former name of an entry may have been in use while its folder, or its ruleset, had any of theirs. */
  #addressesNamed(written: string, entry: Entry): string[] {
    const { parent, ruleset } = entry;
    const front = ruleset && partOf(entry);
    const rulesets = front && front !== entry ? this.#addressesOf(front) : [front?.address ?? ''];
    return (parent ? this.#addressesOf(parent) : ['']).flatMap((folder) =>
      rulesets.flatMap((top) => formerAddress(written, folder, top) ?? []),
    );
  }
}

/** A ruleset's id is its folder's name as it was spelt. */
function idOfFolder(path: string): string {
  const name = path.split('/').findLast(Boolean) ?? '';
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_-]{0,59}$/u.test(name) ? name : slugOf(name);
}

function keep(embed: Embed, paths: readonly string[]): void {
  embed.paths = [...new Set([...embed.paths, ...paths])];
}
