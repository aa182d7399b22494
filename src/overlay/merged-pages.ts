import type { RootContent } from 'mdast';
import { pathWithin } from '../compile/find-rulesets.ts';
import type { Overlay } from '../compile/rulebook.ts';
import { known } from '../diagnostics/rule-error.ts';
import type { Change } from '../model/bundle.generated.ts';
import { folderOf } from '../model/paths.ts';
import type { Memory } from '../parse/memory.ts';
import type { Page } from '../parse/page.ts';
import { filesOf } from '../parse/tables/csv-files.ts';
import type { Book, Prose, Touch } from './book.ts';
import type { Lineage } from './lineage.ts';
import { rebuildPage } from './rebuild-page.ts';

export interface Recorded {
  touch: Touch;
  change: Change;
}

/**
 * A ruleset's own pages, and those that it inherits as house rules have left them. An inherited page stands in a folder
 * named after its ruleset, so that no two meet and the links between them keep working. Places stay as they were.
 */
export function mergedPages(
  ruleset: Lineage,
  book: Book,
  recorded: readonly Recorded[],
  moved: ReadonlySet<RootContent>,
  memory: Memory,
): { pages: Page[] } & Pick<Overlay, 'inherited' | 'folders'> {
  const tablesOn = Map.groupBy(book.tables.values(), ({ page }) => page);
  const withRules = new Set([...book.rules.values()].filter(({ removedAt }) => !removedAt).map(({ page }) => page));
  const pageOf = (key: string): Page | undefined =>
    (book.tables.get(key) ?? book.rules.get(key) ?? book.values.get(key) ?? book.sheets.get(key) ?? book.pages.get(key))
      ?.page;
  const changesOn = Map.groupBy(recorded, ({ touch }) => pageOf(touch.path[0]));
  const folders = foldersFor(ruleset, book);
  const fileOf = ({ home, page: { file } }: Prose): string =>
    home === ruleset ? file : `${known(folders.get(home.folder))}/${pathWithin(home.folder, file)}`;
  const written = new Map(
    book.pages.values().flatMap((prose) => filesOf(prose.page).map((file) => [file, prose] as const)),
  );
  const inherited = new Map<Page, Page>();

  const pages = [...book.pages.values()].flatMap((prose) => {
    const { home, page: original } = prose;
    const changes = changesOn.get(original) ?? [];
    const blocks = prose.blocks.filter((block) => !moved.has(block) || !original.tree.children.includes(block));
    const donors = [...new Set(changes.map(({ change }) => known(written.get(change.place.file))))];
    const rebuilt =
      changes.length === 0 && blocks.length === prose.blocks.length
        ? original
        : rebuildPage(
            original,
            blocks,
            tablesOn.get(original) ?? [],
            donors.map((donor) => ({ page: donor.page, folder: folderOf(fileOf(donor)) })),
          );
    if (home === ruleset) return rebuilt;

    const isRemoved = changes.some(
      ({ touch, change }) => change.kind === 'section' && change.action === 'removed' && touch.path.length === 1,
    );
    if (isRemoved && rebuilt.tables.length === 0 && !withRules.has(original)) return [];
    // Its links are checked where it was written, and its old addresses belong to its own ruleset.
    const file = fileOf(prose);
    const shown = memory.reuse(mergedPages, rebuilt, [file], () => ({ ...rebuilt, file, links: [], permalinks: [] }));
    inherited.set(shown, original);
    return shown;
  });
  return { pages, inherited, folders };
}

function foldersFor(ruleset: Lineage, book: Book): Map<string, string> {
  const prefix = ruleset.folder === '' ? '' : `${ruleset.folder}/`;
  const homes = Map.groupBy(book.pages.values(), ({ home }) => home);
  const own = homes.get(ruleset) ?? [];
  const taken = new Set(own.map(({ page }) => pathWithin(ruleset.folder, page.file).split('/')[0]?.toLowerCase()));
  const bases = ruleset.line.filter((home) => home !== ruleset && homes.has(home));
  return new Map(
    bases.toReversed().map(({ id, folder }) => {
      let name = id;
      while (taken.has(name.toLowerCase())) name += '-base';
      taken.add(name.toLowerCase());
      return [folder, prefix + name];
    }),
  );
}
