import { error, warning, type Finding, type Place } from '../diagnostics/finding.ts';
import { fold } from '../model/names.ts';
import { folderOf } from '../model/paths.ts';
import type { Page } from '../parse/page.ts';
import { placeOf } from './declared-names.ts';

/** The pages that make up one ruleset. */
export interface RulesetSource {
  id: string;
  folder: string;
  /** The page that holds `ruleset`, if one does. */
  index?: Page;
  pages: Page[];
}

/** Whether a file is where a ruleset would be declared. */
export function isIndex(path: string): boolean {
  return /(^|\/)index\.md$/i.test(path);
}

export function isInside(folder: string, path: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`);
}

/** The path of something inside a folder, from that folder. */
export function pathWithin(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

export function declaresRuleset({ file, frontmatter, unreadable }: Page): boolean {
  return isIndex(file) && (frontmatter.ruleset !== undefined || unreadable.has('ruleset'));
}

/** Sorts a rulebook's pages into rulesets. `name` is the id of one that fills the whole rulebook. */
export function findRulesets(
  pages: readonly Page[],
  name: string,
  findings: Finding[],
): { rulesets: RulesetSource[]; loosePages: Page[] } {
  const rulesets: RulesetSource[] = [];
  for (const index of pages.filter(declaresRuleset).sort((a, b) => a.file.length - b.file.length)) {
    if (rulesets.some(({ folder }) => isInside(folder, index.file))) continue;
    const folder = folderOf(index.file);
    const id = folder.split('/').at(-1) || name;
    const namesake = rulesets.find((other) => fold(other.id) === fold(id))?.index;
    if (namesake) findings.push(namedTwice(id, index, namesake));
    rulesets.push({ id, folder, index, pages: pages.filter((page) => isInside(folder, page.file)) });
  }
  rulesets.sort((a, b) => (a.folder < b.folder ? -1 : 1));

  for (const page of pages) {
    const { ruleset } = page.frontmatter;
    if (!ruleset || rulesets.some(({ index }) => index === page)) continue;
    const message = isIndex(page.file)
      ? 'A ruleset cannot lie inside another.'
      : '"ruleset" belongs in the index.md of its folder.';
    findings.push(
      error('misplaced-declaration', message, placeOf(ruleset), {
        hint: 'Give each ruleset a folder of its own, with an index.md.',
      }),
    );
  }

  const loosePages = pages.filter((page) => !rulesets.some(({ folder }) => isInside(folder, page.file)));
  // A GM's first page of rules works before there is an index.md.
  if (rulesets.length === 0 && loosePages.some(firstDeclaration)) {
    return { rulesets: [{ id: name, folder: '', pages: loosePages }], loosePages: [] };
  }
  findings.push(...loosePages.flatMap(strayDeclarations));
  return { rulesets, loosePages };
}

function namedTwice(id: string, index: Page, other: Page): Finding {
  const topOf = ({ file }: Page): Place => ({ file, line: 1, column: 1 });
  return error('defined-twice', `There are two rulesets called "${id}".`, topOf(index), {
    related: [{ place: topOf(other), label: 'The other one' }],
    hint: 'A ruleset is named after its folder. Rename one of them.',
  });
}

function firstDeclaration({ frontmatter: { values, tables, rules } }: Page): Place | undefined {
  const declared = values ?? tables ?? rules;
  return declared && placeOf(declared);
}

function strayDeclarations(page: Page): Finding[] {
  const hint = 'Move the page into the folder of a ruleset, or add an index.md that holds "ruleset".';
  const place = firstDeclaration(page);
  if (place) {
    return [error('misplaced-declaration', 'This page declares rules, but belongs to no ruleset.', place, { hint })];
  }
  return page.calcSpans.map(({ formula }) =>
    warning('misplaced-declaration', 'This is not worked out, because its page belongs to no ruleset.', formula.place, {
      hint,
    }),
  );
}
