// The one list of what differs between two versions of a ruleset.
import type { Declared, Kind } from '../compile/declarations.ts';
import { pathWithin } from '../compile/find-rulesets.ts';
import type { CompiledRuleset, DeclaredTable } from '../compile/rulebook.ts';
import { spotOf } from '../diagnostics/finding.ts';
import { known } from '../diagnostics/rule-error.ts';
import type { Rule, Ruleset, Sheet, Table } from '../model/bundle.generated.ts';
import { formulaName } from '../model/names.ts';
import { compare, divide } from '../model/rational.ts';
import { restoreNumber, storeNumber } from '../model/stored.ts';
import { nouns } from '../overlay/book.ts';
import { asPublished, originalPage, withAncestors, withSecrets } from '../overlay/versions.ts';
import type { Page } from '../parse/page.ts';
import type { Found } from './found.ts';
import { actionOf, latest, pairUp, type Pair } from './pairs.ts';
import { proseDifferences, type NamedPage } from './prose-differences.ts';
import { ruleDifferences, written, type WrittenRule } from './rule-differences.ts';
import { tableDifferences } from './table-differences.ts';

/** What is compared of one ruleset. */
export interface Version {
  compiled: CompiledRuleset;
  data: Ruleset;
  pages: NamedPage[];
}

/** `ownFolder` is what its own pages are compared under, as inherited ones are under their ruleset's id. */
export function versionOf(ruleset: CompiledRuleset, secrets = false, ownFolder = '.'): Version {
  const compiled = secrets ? withSecrets(ruleset) : asPublished(ruleset);
  const pages = compiled.pages.flatMap((page) => {
    const [original, path] = [originalPage(compiled, page), pathWithin(compiled.folder, page.file)];
    return secrets || page.published
      ? { page, file: original.file, path: original === page ? `${ownFolder}/${path}` : path }
      : [];
  });
  return { compiled, data: secrets ? ruleset.complete : ruleset.published, pages };
}

/** Just what some of its files hold. */
export function partOfVersion(version: Version, isWanted: (file: string) => boolean): Version {
  const { data, pages } = version;
  const holds = (kind: Kind, name: string): boolean => isWanted(declaredIn(version, kind, name).page.file);
  return {
    ...version,
    pages: pages.filter(({ file }) => isWanted(file)),
    data: {
      ...data,
      values: data.values.filter(({ name }) => holds('values', name)),
      tables: data.tables.filter(({ name }) => holds('tables', name)),
      rules: data.rules.filter(({ id }) => holds('rules', id)),
      sheets: data.sheets?.filter(({ id }) => holds('sheets', id)),
    },
  };
}

/** All that the house rules of a ruleset and of its ancestors change, and then all that they add. */
export function houseRuleDifferences(ruleset: CompiledRuleset): Found[] {
  const original = asPublished(ruleset).overlay?.original();
  if (!original) return [];
  const bases = withAncestors(ruleset).filter(({ overlay }) => !overlay);
  const ofBases = new Set(bases.flatMap(({ pages }) => pages.map(({ file }) => file)));
  const unchanged = versionOf(original);
  return [
    ...differencesBetween(unchanged, versionOf(ruleset)),
    ...differencesBetween(
      partOfVersion(unchanged, (file) => ofBases.has(file)),
      unchanged,
    ),
  ];
}

/** `baseIds` are the rulesets whose names a merge may have put in front of those that `before` has. */
export function differencesBetween(before: Version, after: Version, baseIds: readonly string[] = []): Found[] {
  const paired = <Item extends Named>(kind: Kind, of: (data: Ruleset) => Item[]): Pair<Item>[] =>
    pairsOf(kind, of, before, after, baseIds);
  const fileOf = (kind: Kind, pair: Pair<Named>): string =>
    declaredIn(pair.after ? after : before, kind, nameOf(latest(pair))).page.file;
  const pageOf = (version: Version, { name }: Table): Page => declaredIn(version, 'tables', name).page;

  return [
    ...unitDifferences(before.data, after.data),
    ...paired('values', ({ values }) => values).flatMap((pair): Found[] => {
      const [was, now] = [written(pair.before?.formula), written(pair.after?.formula)];
      const [{ name }, at] = [latest(pair), { file: fileOf('values', pair) }];
      return was === now
        ? []
        : [{ kind: 'value', action: actionOf(pair), name, title: 'Values', before: was, after: now, at }];
    }),
    ...paired('tables', ({ tables }) => tables).flatMap((pair): Found[] => {
      const [old, current] = [
        pair.before && declaredTable(pair.before, before),
        pair.after && declaredTable(pair.after, after),
      ];
      if (old && current) {
        return tableDifferences(
          { ...old, page: pageOf(before, old.table) },
          { ...current, page: pageOf(after, current.table) },
        );
      }
      const { name, title } = latest(pair);
      const at = { file: fileOf('tables', pair), anchor: current?.markdown.anchor, was: old && [old.markdown.node] };
      return [{ kind: 'table', action: actionOf(pair), name, title, at }];
    }),
    ...(['rules', 'sheets'] as const).flatMap((kind) =>
      paired<Rule | Sheet>(kind, (data) => data[kind] ?? []).flatMap((pair): Found[] => {
        const [{ id, title }, at] = [latest(pair), { file: fileOf(kind, pair) }];
        if (!pair.before || !pair.after) return [{ kind: nouns[kind], action: actionOf(pair), name: id, title, at }];
        const differences = ruleDifferences(
          writtenRule(kind, pair.before, before),
          writtenRule(kind, pair.after, after),
        );
        return differences.map((one) => ({ ...one, at }));
      }),
    ),
    ...proseDifferences(before.pages, after.pages),
  ];
}

type Named = { name: string } | { id: string };

const nameOf = (item: Named): string => ('id' in item ? item.id : item.name);

export function pairsOf<Item extends Named>(
  kind: Kind,
  of: (data: Ruleset) => Item[],
  before: Version,
  after: Version,
  baseIds: readonly string[],
): Pair<Item>[] {
  // Within one rulebook a declaration keeps its place, whatever a merge calls it.
  const isOneMerge =
    before.compiled.overlay !== undefined && before.compiled.overlay.place === after.compiled.overlay?.place;
  return pairUp(
    of(before.data),
    of(after.data),
    (item, side) =>
      isOneMerge ? spotOf(declaredIn({ before, after }[side], kind, nameOf(item)).place) : formulaName(nameOf(item)),
    // Where two parents share a name, the house rules know the base's by a longer one.
    ...baseIds.map(
      (id) => (item: Item, side: string) => formulaName(side === 'before' ? `${id} ${nameOf(item)}` : nameOf(item)),
    ),
  );
}

function declaredIn({ compiled }: Version, kind: Kind, name: string): Declared<unknown> {
  return known(compiled.declared[kind].get(formulaName(name)));
}

function declaredTable(table: Table, { compiled }: Version): DeclaredTable {
  return known(compiled.declaredTables.find((declared) => declared.table === table));
}

function writtenRule(kind: 'rules' | 'sheets', rule: Rule | Sheet, { compiled }: Version): WrittenRule {
  return { rule, declaration: known(compiled.declared[kind].get(formulaName(rule.id))).declaration };
}

/** The rates that differ. To count in another coin at the same rates is no difference. */
function unitDifferences(before: Ruleset, after: Ruleset): Found[] {
  const units = new Map(after.units.map((unit) => [unit.name, unit]));
  return before.units.flatMap(({ name, base, size }): Found[] => {
    const [unit, measure] = [units.get(name), units.get(base)];
    if (!unit) return [];
    const rate =
      measure?.base === unit.base ? divide(restoreNumber(unit.size), restoreNumber(measure.size)) : undefined;
    if (rate !== undefined && compare(rate, restoreNumber(size)) === 0) return [];
    const now = rate === undefined ? `${unit.size} ${unit.base}` : `${storeNumber(rate)} ${base}`;
    return [
      {
        kind: 'setting',
        action: 'changed',
        name: 'units',
        title: 'Units',
        part: name,
        before: `${size} ${base}`,
        after: now,
        at: {},
      },
    ];
  });
}

export function isUnitDifference({ kind, name, at }: Found): boolean {
  return kind === 'setting' && name === 'units' && at.file === undefined;
}
