// A published page, written anew from what was read of it.
import { Document, isScalar } from 'yaml';
import { isInside, pathWithin } from '../../compile/find-rulesets.ts';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { formulaName } from '../../model/names.ts';
import { folderOf } from '../../model/paths.ts';
import { sectionsOn } from '../../overlay/find-section.ts';
import { only, without, yamlOf } from '../../overlay/written.ts';
import { isMap } from '../../parse/frontmatter/locate.ts';
import { itemsOf, type Keyed } from '../../parse/located.ts';
import { pageKey } from '../../parse/page-groups.ts';
import type { Page } from '../../parse/page.ts';
import { markdownWriter, type Lead } from './markdown.ts';

/** A key that is not listed here is never published. */
const publicKeys = ['title', 'description', 'aliases', 'order', 'formerly', 'values', 'sheets'];

export interface Around {
  ruleset?: CompiledRuleset;
  /** The published pages of its folder, and perhaps others. */
  neighbours: () => readonly Page[];
  lead: Lead;
}

export function pageSource(page: Page, around: Around): string {
  const front = frontmatterOf(page, around);
  const body = markdownWriter(page, around.lead)(page.tree.children);
  return [Object.keys(front).length > 0 ? frontmatterText(front) : '', body && `${body}\n`].filter(Boolean).join('\n');
}

export function frontmatterText(front: object): string {
  const document = new Document(front, { schema: 'failsafe', aliasDuplicateObjects: false });
  return `---\n${document.toString({ lineWidth: 0, flowCollectionPadding: false })}---\n`;
}

function frontmatterOf(page: Page, { ruleset, neighbours }: Around): Record<string, unknown> {
  const { frontmatter } = page;
  const each = <Item>(map: Record<string, Item> | undefined, write: (item: Item) => unknown): object | undefined =>
    map && Object.fromEntries(Object.entries(map).map(([name, item]) => [name, write(item)]));
  const sections = ruleset?.overlay ? sectionsOn(page).filter(([, entry]) => isMap(entry)) : [];
  const front = {
    ruleset: frontmatter.ruleset && ruleset && rulesetOf(frontmatter.ruleset, ruleset),
    ...(yamlOf(only(frontmatter, publicKeys)) as object),
    publish: page.secrecy?.insists ? 'yes' : undefined,
    site_look: frontmatter.site_look && yamlOf(only(frontmatter.site_look, ['accent', 'line_breaks'])),
    page_groups: frontmatter.page_groups && groupsOf(page, neighbours()),
    // The rows of a CSV file stand in the page now.
    tables: each(frontmatter.tables, (table) => yamlOf(without(table, ['file']))),
    // Examples are their author's tests, and are shown nowhere.
    rules: each(frontmatter.rules, (rule) => yamlOf(without(rule, ['examples']))),
    sections: sections.length > 0 ? each(Object.fromEntries(sections), yamlOf) : undefined,
  };
  const given = Object.fromEntries(Object.entries(front).filter(([, value]) => value !== undefined));
  if (ruleset) dropSecretClaims(given, secretNamesIn(ruleset));
  return given;
}

function rulesetOf(declaration: Keyed, { overlay, notation }: CompiledRuleset): object {
  const bases = overlay?.parents.filter(({ pages }) => pages.some(({ published }) => published)) ?? [];
  return {
    // It may have come from the command line.
    ...(!overlay && notation.language !== 'en' && { language: notation.language }),
    ...(yamlOf(without(declaration, ['extends'])) as object),
    ...(bases.length > 0 && { extends: bases.map(({ published }) => published.id).join(', ') }),
  };
}

function groupsOf({ file, frontmatter }: Page, neighbours: readonly Page[]): object {
  const folder = folderOf(file);
  const names = neighbours.flatMap((other) =>
    isInside(folder, other.file) ? pathWithin(folder, other.file).split('/').slice(0, 2) : [],
  );
  const keys = new Set(names.map(pageKey));
  const groups = Object.entries(frontmatter.page_groups ?? {}).map(
    ([group, members]) =>
      [group, itemsOf(members).flatMap(({ text }) => (keys.has(pageKey(text)) ? text : []))] as const,
  );
  return Object.fromEntries(groups.filter(([, members]) => members.length > 0));
}

function secretNamesIn({ complete, published }: CompiledRuleset): Set<string> {
  const [all, open] = [complete, published].map(
    ({ values, tables, rules }) =>
      new Set([...[...values, ...tables].map(({ name }) => name), ...rules.map(({ id }) => formulaName(id))]),
  );
  return all?.difference(open ?? all) ?? new Set();
}

/** A table's `expect` and a step's `range` are only checked, so they alone may read a secret. */
function dropSecretClaims(node: unknown, secrets: ReadonlySet<string>): void {
  if (secrets.size === 0 || typeof node !== 'object' || node === null || isScalar(node)) return;
  const map = node as Record<string, unknown>;
  const isOpen = (claim: unknown): boolean =>
    !String(claim)
      .split(/[^\p{L}\p{M}\p{N}_]+/u)
      .some((word) => secrets.has(formulaName(word)));
  for (const [key, inner] of Object.entries(map)) {
    if (key === 'expect' && Array.isArray(inner)) map[key] = inner.filter(isOpen);
    else if ((key === 'expect' || (key === 'range' && 'formula' in map)) && !isOpen(inner)) {
      Reflect.deleteProperty(map, key);
    } else dropSecretClaims(inner, secrets);
  }
}
