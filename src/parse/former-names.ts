// What `formerly` says: where pages and tables stood before they were renamed.
import { slug } from 'github-slugger';
import { fold, formulaName } from '../model/names.ts';
import { isMarkdown, stemOf } from '../model/paths.ts';
import { itemsOf } from './located.ts';
import type { MarkdownTable, Page } from './page.ts';
import { tableIdWords } from './prose/outline.ts';

const namesIn = (path: string): string[] => path.split(/[/\\]/).filter((name) => name !== '' && name !== '.');
const withoutEnding = (path: string): string => (isMarkdown(path) ? stemOf(path) : path);

/** As they are written, less `.md`. */
export function formerNamesOf(page: Page | undefined): string[] {
  return itemsOf(page?.frontmatter.formerly).map(({ text }) => withoutEnding(text));
}

/**
 * The names on the way to where a page stood. A bare name or a path that starts with a dot is read from the page's
 * folder, a path that starts with a slash from the top of the rulebook, and any other from its ruleset.
 */
export function formerPath(written: string, folder: string, rulesetFolder: string): string[] {
  const path = withoutEnding(written);
  const names = namesIn(path);
  const namesRuleset = names.length > 1 && fold(names[0] ?? '') === fold(namesIn(rulesetFolder).join('/'));
  const isNear = path.startsWith('.') || names.length === 1;
  const way = namesIn(path.startsWith('/') || namesRuleset ? '' : isNear ? folder : rulesetFolder);
  for (const name of names) {
    if (name === '..') way.pop();
    else way.push(name);
  }
  return way;
}

/** Gives the path that a former one has today, through renamed pages and renamed folders alike. */
export function renameFollower(pages: readonly Page[]): (path: string) => string {
  const keyOf = (names: string[]): string => names.map(fold).join('/');
  const rulesets = pages.filter(({ frontmatter }) => frontmatter.ruleset).map(({ file }) => withoutEnding(file));
  const renames = new Map(
    pages.flatMap((page) =>
      formerNamesOf(page).map((name) => {
        const now = namesIn(withoutEnding(page.file));
        const ruleset = rulesets.find((folder) => page.file.startsWith(`${folder}/`)) ?? '';
        return [keyOf(formerPath(name, now.slice(0, -1).join('/'), ruleset)), now] as const;
      }),
    ),
  );
  return (path) =>
    namesIn(withoutEnding(path))
      .reduce<string[]>((way, name) => renames.get(keyOf([...way, name])) ?? [...way, name], [])
      .join('/');
}

export interface FormerTable {
  anchor: string;
  /** The page that it has left, as `formerly` names pages. */
  page?: string;
}

/** A table that takes its name from its page's title was renamed along with the page. */
export function formerTables(page: Page, { title, captioned }: MarkdownTable): FormerTable[] {
  const declared = Object.entries(page.frontmatter.tables ?? {})
    .filter(([key, { name }]) => formulaName(name?.text ?? key) === formulaName(title))
    .flatMap(([, { formerly }]) => itemsOf(formerly).map(({ text }) => text));
  const ofPage =
    !captioned && title === page.title ? formerNamesOf(page).flatMap((name) => namesIn(name).slice(-1)) : [];
  return [...declared, ...ofPage].map((name) => {
    const cut = name.lastIndexOf('/');
    return { anchor: slug(tableIdWords(name.slice(cut + 1))), page: cut > 0 ? name.slice(0, cut) : undefined };
  });
}
