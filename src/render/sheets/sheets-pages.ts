/* A ruleset that keeps anything gets a page for its sheets and the campaign's log, and an embed of the same. */
import { condensed } from '../../campaign/compare.ts';
import type { Rulebook } from '../../compile/rulebook.ts';
import { known } from '../../diagnostics/rule-error.ts';
import type { Ruleset } from '../../model/bundle.generated.ts';
import { keepsAnything } from '../../model/sheet-parts.ts';
import { hrefOf, slugOf, type AddressBook } from '../addresses.ts';
import type { PlacedCalculator } from '../calculators/calculators.ts';
import { scriptJson } from '../elements.ts';
import type { Embed } from '../embeds.ts';
import { frameBelow } from '../frame.ts';
import { lazy } from '../lazy.ts';
import type { Entry } from '../outline.ts';
import type { PartSummary, SheetsPage } from '../site.ts';
import type { UsedFile } from '../used-files.ts';
import { publishedOn, type CampaignLinks, type Published } from './published.ts';
import { sheetsSlice, type SheetsSlice } from './sheets-slice.ts';

export class SheetsPages {
  readonly #base: string;
  readonly #published: Published | undefined;
  readonly #fronts = new Map<Ruleset, { front: Entry; address: string }>();

  constructor(rulebook: Rulebook, entries: readonly Entry[], addresses: AddressBook, base: string) {
    this.#base = base;
    this.#published = publishedOn(rulebook, addresses, base);
    for (const front of entries) {
      const ruleset = front.ruleset?.published;
      if (!ruleset || this.#fronts.has(ruleset) || !keepsAnything(ruleset)) continue;
      this.#fronts.set(ruleset, { front, address: addresses.claim(`${front.address}sheets`) });
    }
  }

  get files(): UsedFile[] {
    return this.#published ? [this.#published.file] : [];
  }

  linksFor({ ruleset }: Entry): CampaignLinks {
    const found = ruleset && this.#fronts.get(ruleset.published);
    return found ? { sheetsHref: hrefOf(this.#base, found.address), published: this.#published?.link } : {};
  }

  summaryOf(front: Entry): PartSummary['sheets'] {
    const { sheetsHref: href } = this.linksFor(front);
    const hasSample = front.ruleset?.published.sheets?.some(({ samples }) => samples) === true;
    return href === undefined ? undefined : { href, hasSample };
  }

  rendered(
    calculators: readonly PlacedCalculator[],
    partOf: (front: Entry) => PartSummary | undefined,
  ): { page: SheetsPage; embed: Embed }[] {
    const [base, published] = [this.#base, this.#published];
    return [...this.#fronts].map(([ruleset, { front, address }]) => {
      const href = hrefOf(base, address);
      const paths = [ruleset.id, ...(ruleset.formerly ?? []).map(slugOf)].map((id) => `embed/${id}/sheets.html`);
      const own = calculators.filter(({ entry }) => entry.ruleset === front.ruleset);
      const slice = lazy((): SheetsSlice => ({
        ...sheetsSlice(ruleset, own, [...this.#fronts.keys()]),
        base,
        href,
        embedHref: hrefOf(base, known(paths[0])),
        published: published?.link,
      }));
      const title = `${front.title} sheets`;
      const page: SheetsPage = {
        kind: 'sheets',
        address,
        frame: frameBelow(front, base, { title: 'Sheets', href }, partOf(front)),
        get json() {
          return scriptJson(slice());
        },
      };
      const embed: Embed = {
        paths,
        title,
        language: front.language,
        source: { title, href },
        kind: 'sheets',
        html: '<div></div>',
        get json() {
          return scriptJson({ ...slice(), standing: published && condensed(published.campaign) });
        },
      };
      return { page, embed };
    });
  }
}
