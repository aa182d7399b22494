// What a rename has to add, so that links, campaigns and the headings that players read stay as they are.
import type { TextEdit } from 'vscode-languageserver';
import { optionally } from '../compile/attempt.ts';
import type { Mention } from '../compile/mention.ts';
import { findMarkdown } from '../compile/table/layout.ts';
import { spotOf } from '../diagnostics/finding.ts';
import { known } from '../diagnostics/rule-error.ts';
import { fold, formulaName, labelOf } from '../model/names.ts';
import { withSecrets } from '../overlay/versions.ts';
import type { EntryMap } from '../parse/frontmatter/locate.ts';
import { itemsOf, type Scalar } from '../parse/located.ts';
import type { Page } from '../parse/page.ts';
import { readLabel } from '../parse/plain/die-label.ts';
import { filesOf } from '../parse/tables/csv-files.ts';
import { asYaml, FrontmatterEdits } from './frontmatter-edits.ts';
import { rulesetOf } from './name-index.ts';
import type { Renaming } from './rename.ts';

function pageOf({ place }: Mention, { workspace }: Renaming): Page {
  const { pages } = withSecrets(known(rulesetOf(workspace.rulebook, place.file)));
  return known(pages.find((page) => filesOf(page).includes(place.file)));
}

/** A column's heading changes with its name, unless it says more than that: a die, a unit in brackets, a sign. */
export function keepsHeading({ mentions, old, fileOf }: Renaming): boolean {
  return mentions.some(({ declares, form, place }) => {
    const text = declares && form === 'heading' ? fileOf(place.file).textAt(place) : undefined;
    return (
      text !== undefined &&
      (formulaName(text) !== old || !/^[\p{L}\p{M}\p{N} _'’-]+$/u.test(text) || readLabel(text).die !== undefined)
    );
  });
}

export function keepingEdits(renaming: Renaming): { path: string; edit: TextEdit }[] {
  return renaming.mentions.flatMap((mention) => {
    if (!mention.declares || mention.declares.path.length === 0) return [];
    const page = pageOf(mention, renaming);
    const edits = editsFor(mention, page, new FrontmatterEdits(renaming.fileOf(page.file)), renaming);
    return edits.map((edit) => ({ path: page.file, edit }));
  });
}

function editsFor(mention: Mention, page: Page, frontmatter: FrontmatterEdits, renaming: Renaming): TextEdit[] {
  const { kind, path, isEdit } = known(mention.declares);
  const written = known(path.at(-1));
  const entry = path.reduce((map, key) => map[key] as EntryMap, page.frontmatter as EntryMap);
  const formerly = (): TextEdit[] => {
    const isListed = itemsOf(entry.formerly as Scalar | undefined).some(({ text }) => text === written);
    // An input that is written in short has been read as its one key.
    return isEdit === true || isListed ? [] : frontmatter.list([...path, 'formerly'], written, Object.keys(entry)[0]);
  };
  switch (kind) {
    case 'rule': {
      // Its calculator stands under the heading that matches its title.
      const heading = page.headings.find(({ text }) => fold(text) === fold(labelOf(written)));
      const staysPut = heading && !isEdit && !entry.title && !entry.section;
      return [...formerly(), ...(staysPut ? frontmatter.set([...path, 'section'], asYaml(heading.text)) : [])];
    }
    case 'sheet':
    case 'input':
    case 'field':
    case 'record field':
      return formerly();
    case 'table': {
      const declaration = known(page.frontmatter.tables?.[written]);
      const table = optionally(() => findMarkdown({ name: written, place: mention.place, page, declaration }));
      return table && !declaration.name ? frontmatter.set([...path, 'name'], asYaml(table.title)) : [];
    }
    case 'column':
      return mention.form === 'heading' ? aliasFor(mention, path, frontmatter, renaming) : [];
    default:
      return [];
  }
}

/** Gives a heading that stays its new name under "columns", unless it has one there, which is then what changes. */
function aliasFor(mention: Mention, path: string[], frontmatter: FrontmatterEdits, renaming: Renaming): TextEdit[] {
  const declarations = renaming.mentions.filter(({ declares }) => declares);
  const first = declarations.find(({ declares }) => !declares?.isEdit);
  if (mention !== first || !keepsHeading(renaming) || declarations.some(({ form }) => form !== 'heading')) return [];
  const page = pageOf(mention, renaming);
  const heading = page.tables
    .flatMap(({ header }) => header)
    .find(({ place }) => spotOf(place) === spotOf(mention.place));
  return heading ? frontmatter.set([...path, 'columns', renaming.name], asYaml(heading.text)) : [];
}
