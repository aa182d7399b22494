import { pathWithin } from '../compile/find-rulesets.ts';
import type { CompiledRuleset, DeclaredTable } from '../compile/rulebook.ts';
import { known } from '../diagnostics/rule-error.ts';
import type { Rule, Ruleset, Table } from '../model/bundle.generated.ts';
import { formulaName } from '../model/names.ts';
import { asPublished, withAncestors, withSecrets } from '../overlay/versions.ts';
import { effectsOn } from './effects.ts';
import { actionOf, latest, pairUp, type Pair } from './pairs.ts';
import { proseDifferences, type NamedPage } from './prose-differences.ts';
import type { Difference, RulesetReport } from './report.ts';
import { ruleDifferences, written, type WrittenRule } from './rule-differences.ts';
import { tableDifferences } from './table-differences.ts';

export interface CompareOptions {
  /** Whether unpublished pages count. By default they do not, since a report is often posted. */
  secrets?: boolean;
  /** Told before each result is searched, which is nearly all of the work. */
  onProgress?: (done: number, total: number) => void;
}

interface Version {
  compiled: CompiledRuleset;
  data: Ruleset;
}

/** What differs between any two rulesets, whether or not one extends the other, and what that does to their rules. */
export function compareRulesets(
  base: CompiledRuleset,
  house: CompiledRuleset,
  { secrets = false, onProgress }: CompareOptions = {},
): RulesetReport {
  const [before, after] = [versionOf(base, secrets), versionOf(house, secrets)];
  const inBase = new Set(withAncestors(base).map(({ complete }) => complete.id));
  const ancestors = withAncestors(house).slice(1);
  const extendsBase =
    ancestors.some(({ complete }) => complete.id === base.complete.id) &&
    !(base.overlay && base.complete.id === house.complete.id);
  const others = ancestors.filter(({ overlay, complete }) => !overlay && !inBase.has(complete.id));
  const elsewhere = new Set(others.flatMap(({ pages }) => pages.map(({ file }) => file)));
  const isOurs = ({ file }: { file: string }): boolean => !elsewhere.has(file);

  /** Where two parents share a name, the house rules know the base's by a longer one. */
  const paired = <Item>(old: Item[], current: Item[], nameOf: (item: Item) => string): Pair<Item>[] =>
    pairUp(
      old,
      current,
      (item) => formulaName(nameOf(item)),
      ...[...inBase].map(
        (id) => (item: Item, side: string) => formulaName(side === 'before' ? `${id} ${nameOf(item)}` : nameOf(item)),
      ),
    );
  const values = paired(before.data.values, after.data.values, ({ name }) => name);
  const tables = paired(before.data.tables, after.data.tables, ({ name }) => name);
  const rules = paired(before.data.rules, after.data.rules, ({ id }) => id);

  const differences: Difference[] = [
    ...values.flatMap((pair): Difference[] => {
      const [was, now] = [written(pair.before?.formula), written(pair.after?.formula)];
      const { name, formula } = latest(pair);
      if (was === now || !(pair.before || isOurs(formula.place))) return [];
      return [{ kind: 'value', action: actionOf(pair), name, title: 'Values', before: was, after: now }];
    }),
    ...tables.flatMap((pair): Difference[] => {
      if (pair.before && pair.after) {
        return tableDifferences(declaredTable(pair.before, before), declaredTable(pair.after, after));
      }
      const { name, title, place } = latest(pair);
      return pair.before || isOurs(place) ? [{ kind: 'table', action: actionOf(pair), name, title }] : [];
    }),
    ...rules.flatMap((pair): Difference[] => {
      if (pair.before && pair.after) {
        return ruleDifferences(writtenRule(pair.before, before), writtenRule(pair.after, after));
      }
      const { id, title, place } = latest(pair);
      return pair.before || isOurs(place) ? [{ kind: 'rule', action: actionOf(pair), name: id, title }] : [];
    }),
  ];
  const units = unitDifferences(before.data, after.data);
  const prose = proseDifferences(
    namedPages(before.compiled, secrets, extendsBase ? base.complete.id : '.', () => true),
    namedPages(after.compiled, secrets, '.', isOurs),
  );
  return {
    base: base.complete.id,
    house: house.complete.id,
    alsoInherits: others
      .filter(({ pages }) => secrets || pages.some(({ published }) => published))
      .map(({ complete }) => complete.id),
    differences: [...units, ...differences, ...prose],
    effects: effectsOn(rules, before.data, after.data, units.length > 0 ? undefined : differences, onProgress),
  };
}

function versionOf(ruleset: CompiledRuleset, secrets: boolean): Version {
  if (secrets) return { compiled: withSecrets(ruleset), data: ruleset.complete };
  return { compiled: asPublished(ruleset), data: ruleset.published };
}

function declaredTable(table: Table, { compiled }: Version): DeclaredTable {
  return known(compiled.declaredTables.find((declared) => declared.table === table));
}

function writtenRule(rule: Rule, { compiled }: Version): WrittenRule {
  return { rule, declaration: known(compiled.declared.rules.get(formulaName(rule.id))).declaration };
}

function unitDifferences(before: Ruleset, after: Ruleset): Difference[] {
  return pairUp(before.units, after.units, ({ name }) => name).flatMap(({ before: old, after: unit }): Difference[] => {
    if (!old || !unit || (old.base === unit.base && old.size === unit.size)) return [];
    const [was, now] = [old, unit].map(({ size, base }) => `${size} ${base}`);
    return [
      { kind: 'setting', action: 'changed', name: 'units', title: 'Units', part: unit.name, before: was, after: now },
    ];
  });
}

function namedPages(
  { pages, folder, overlay }: CompiledRuleset,
  secrets: boolean,
  ownFolder: string,
  isWanted: (page: { file: string }) => boolean,
): NamedPage[] {
  return pages.flatMap((page) => {
    const original = overlay?.inherited.get(page)?.original;
    const path = pathWithin(folder, page.file);
    return (secrets || page.published) && isWanted(original ?? page)
      ? { page, path: original ? path : `${ownFolder}/${path}` }
      : [];
  });
}
