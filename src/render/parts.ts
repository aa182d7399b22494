import { calculatorAnchor } from '../model/names.ts';
import { fragmentOf, hrefOf, indexAddress, slugOf, type AddressBook } from './addresses.ts';
import type { PlacedCalculator } from './calculators/calculators.ts';
import { frameBelow, linkTo } from './frame.ts';
import type { Entry } from './outline.ts';
import type { RenderedProse } from './prose/render-prose.ts';
import type { CheatSheetPage, IndexGroup, IndexPage, PartSummary } from './site.ts';

export interface RenderedEntry {
  entry: Entry;
  calculators: PlacedCalculator[];
  prose: RenderedProse;
}

/** A ruleset or top folder, with what is gathered from all of its pages. */
export interface Part {
  summary: PartSummary;
  group?: IndexGroup;
  cheatSheet?: CheatSheetPage;
}

export function gatherPart(front: Entry, members: RenderedEntry[], addresses: AddressBook, base: string): Part {
  const tables = members.flatMap(({ prose }) => prose.tables);
  const calculators = members
    .flatMap((member) => member.calculators)
    .map(({ calculator: { title, href, description }, rule }) => ({
      title,
      href,
      note: description,
      formerly: (rule.formerly ?? []).map(calculatorAnchor),
    }));
  const summary: PartSummary = { ...linkTo(front, base), id: front.address || '/', ...creditsOf(front) };
  const part: Part = { summary };

  if (calculators.length + tables.length > 0) {
    const id = front.address.slice(0, -1) || `${slugOf(front.name)}.top`;
    part.group = { id, title: front.title, calculators, tables: tables.map((table) => table.listing) };
    summary.index = hrefOf(base, indexAddress, id);
  }
  if (tables.length > 0) {
    const address = addresses.claim(`${front.address}cheat-sheet`);
    summary.cheatSheet = hrefOf(base, address);
    const frame = frameBelow(front, base, { title: `${front.title} cheat sheet`, href: summary.cheatSheet }, summary);
    part.cheatSheet = { kind: 'cheat-sheet', address, frame, html: tables.map((table) => table.html).join('') };
  }
  return part;
}

/** For the front page of a ruleset. */
export function creditsOf({ ruleset, parent }: Entry): Pick<PartSummary, 'game' | 'credit'> {
  if (!ruleset || parent?.ruleset) return {};
  return { game: ruleset.published.game, credit: ruleset.published.credit };
}

export function indexPage(home: Entry, parts: Part[], base: string): IndexPage | undefined {
  const groups = parts.flatMap((part) => part.group ?? []);
  if (groups.length === 0) return undefined;
  const title = groups.some((group) => group.calculators.length > 0) ? 'Calculators and tables' : 'All tables';
  const frame = frameBelow(home, base, { title, href: hrefOf(base, indexAddress) });
  const contents = groups.map(({ id, title }) => ({ title, href: fragmentOf(id) }));
  return { kind: 'index', address: indexAddress, frame: { ...frame, contents }, groups };
}
