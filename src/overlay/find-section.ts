// The sections that a house rule names: the inherited one that it changes, and its own that gives the new prose.
import type { Heading, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { entriesOf, placeOfText } from '../compile/declared-names.ts';
import { pathWithin } from '../compile/find-rulesets.ts';
import { advise } from '../diagnostics/advice.ts';
import type { Place } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { listed } from '../diagnostics/wording.ts';
import { remembered } from '../evaluate/remembered.ts';
import { fold } from '../model/names.ts';
import { isMap, type Entry } from '../parse/frontmatter/locate.ts';
import type { Scalar } from '../parse/located.ts';
import type { Page } from '../parse/page.ts';
import { sectionAt } from './blocks.ts';
import type { Prose } from './book.ts';
import type { Lineage } from './lineage.ts';
import { missingTarget, type Inheritance } from './targets.ts';

/** An inherited section, or with no heading a whole page. */
export interface Section {
  name: string;
  place: Place;
  prose: Prose;
  heading?: Heading;
}

export function placeOfHeading(heading: Heading, page: Page): Place {
  const { line = 1, column = 1 } = heading.position?.start ?? {};
  return { file: page.file, line, column, length: toString(heading).length + heading.depth + 1 };
}

function headingsOf(blocks: readonly RootContent[]): Heading[] {
  return blocks.filter((block) => block.type === 'heading');
}

/** Other tools keep lists under "sections"; ours is a map. */
export function sectionsOn({ frontmatter }: Page): [string, Entry][] {
  const sections = frontmatter.sections as Entry | undefined;
  return isMap(sections) ? entriesOf(sections) : [];
}

/** Without the sections that a house rule's page gives to another, where they are found instead. */
function ownBlocks({ page, blocks }: Prose): RootContent[] {
  const names = new Set(sectionsOn(page).map(([name]) => fold(name)));
  const { children } = page.tree;
  const given = headingsOf(children).filter((heading) => names.has(fold(toString(heading))));
  const gone = new Set(given.flatMap((heading) => children.slice(...sectionAt(children, heading))));
  return blocks.filter((block) => !gone.has(block));
}

/** "officers/mutiny.md" */
function pathOf({ home, page }: Prose): string {
  return `${home.id}/${pathWithin(home.folder, page.file)}`;
}

/** The ways to write a page's path, in the form of `pathKey`: "officers/mutiny" and "mutiny". */
function endingsOf(prose: Prose): string[] {
  const parts = pathOf(prose)
    .toLowerCase()
    .replace(/\.\w+$/, '')
    .split('/');
  return parts.map((_, at) => parts.slice(at).join('/'));
}

function pathKey(name: string): string {
  return name.replace(/\.md$/i, '').toLowerCase();
}

function topOf(prose: Prose): Section {
  return { name: prose.page.title, place: { file: prose.page.file, line: 1, column: 1 }, prose };
}

/** The inherited pages and sections, by all that a house rule can call them. */
export class SectionFinder {
  readonly #heir: Lineage;
  readonly #pages: Prose[];
  readonly #sections: Section[];
  readonly #byHeading: Map<string, Section[]>;
  readonly #byTitle: Map<string, Prose[]>;
  readonly #byFormerTitle: Map<string, Prose[]>;
  readonly #byPath = new Map<string, Prose[]>();

  constructor({ book, heir }: Inheritance) {
    this.#heir = heir;
    this.#pages = [...book.pages.values()];
    // A heading that an earlier house rule put on a page was written on that house rule's.
    const writers = new Map(
      this.#pages.flatMap(({ page }) =>
        headingsOf(page.tree.children).map(({ position }) => [position, page] as const),
      ),
    );
    this.#sections = this.#pages.flatMap((prose) =>
      headingsOf(ownBlocks(prose)).map((heading): Section => {
        const place = placeOfHeading(heading, writers.get(heading.position) ?? prose.page);
        return { name: toString(heading), place, prose, heading };
      }),
    );
    this.#byHeading = Map.groupBy(this.#sections, ({ name }) => fold(name));
    this.#byTitle = Map.groupBy(this.#pages, ({ page }) => fold(page.title));
    this.#byFormerTitle = Map.groupBy(this.#pages, ({ page }) => fold(page.formerTitle ?? page.title));
    for (const prose of this.#pages) {
      for (const ending of endingsOf(prose)) remembered(this.#byPath, ending, () => []).push(prose);
    }
  }

  /** `where` narrows the search to a page or a ruleset. */
  find(name: string, where: Scalar | undefined, place: Place): Section {
    const isThere = where ? this.#within(where) : () => true;
    const headed = this.#byHeading.get(fold(name))?.filter(isThere) ?? [];
    const found = headed.length > 0 ? headed : [...this.#pagesCalled(name)].map(topOf).filter(isThere);
    const [section, another] = found;
    if (!section) {
      const ifNew = 'For a new section, write "after:" and the heading that it follows.';
      return missingTarget(`section called "${name}"`, name, this.#sections.filter(isThere), place, this.#heir, ifNew);
    }
    if (!another) return section;
    const paths = [...new Set(found.map(({ prose }) => `"page: ${pathOf(prose)}"`))];
    return fail('ambiguous-name', `Several inherited sections are called "${name}".`, {
      place,
      related: found.map((other) => ({ place: other.place, label: `In "${other.prose.home.id}"` })),
      hint: paths.length > 1 ? `Add ${listed(paths, 'or')} under it.` : 'Change the section that holds them.',
    });
  }

  #pagesCalled(name: string): Set<Prose> {
    const titled = this.#byTitle.get(fold(name)) ?? this.#byFormerTitle.get(fold(name)) ?? [];
    return new Set([...(this.#byPath.get(pathKey(name)) ?? []), ...titled]);
  }

  #within(where: Scalar): (section: Section) => boolean {
    const pages = this.#pagesCalled(where.text);
    const homes = this.#heir.line.filter(({ id }) => fold(id) === fold(where.text));
    const holds = (prose: Prose): boolean => pages.has(prose) || homes.includes(prose.home);
    if (pages.size === 0 && !this.#pages.some(holds)) {
      const candidates = this.#pages.map((prose) => ({ ...topOf(prose), name: pathOf(prose) }));
      missingTarget(`page called "${where.text}"`, where.text, candidates, placeOfText(where), this.#heir, '');
    }
    return ({ prose }) => holds(prose);
  }
}

/** The prose that a house rule gives: under a heading of that name or, in place of a whole page, all of its own. */
export function ownSection(
  name: string,
  page: Page,
  place: Place,
  wholePage: boolean,
): { heading?: Heading; blocks: RootContent[] } {
  const { children } = page.tree;
  const headings = headingsOf(children);
  const heading = headings.find((candidate) => fold(toString(candidate)) === fold(name));
  if (!heading && wholePage) return { blocks: children };
  if (!heading) {
    const titles = headings.map((other) => toString(other));
    const advice = advise(name, titles, { also: `Write the new text below the frontmatter, under "## ${name}".` });
    fail('unknown-section', `This page has no heading "${name}".`, { place, ...advice });
  }
  const [from, to] = sectionAt(children, heading);
  return { heading, blocks: children.slice(from + 1, to) };
}
