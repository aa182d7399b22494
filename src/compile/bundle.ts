import { known } from '../diagnostics/rule-error.ts';
import { bundleFormat } from '../evaluate/program.ts';
import type { Ruleset, Unit } from '../model/bundle.generated.ts';
import { labelOf } from '../model/names.ts';
import type { Page } from '../parse/page.ts';
import type { Kind } from './overlay/book.ts';
import type { Merged } from './overlay/merge.ts';
import type { Names } from './scope.ts';

type Compiled = { [Of in Kind]: ReturnType<Names[Of]['all']> };

/** A ruleset as plain data, made from the pages that `includes` picks. */
export function bundleOf(
  { layers, pages, changes }: Merged,
  { values, tables, rules }: Compiled,
  includes: (page: Page) => boolean,
): Ruleset {
  const { ruleset, writing, below } = known(layers.at(-1));
  const { id, index } = ruleset;
  const about = index && includes(index) ? index.frontmatter.ruleset : undefined;
  const parents = below.filter((layer) => ruleset.parents.has(layer.ruleset) && layer.pages.length > 0);
  const baseIndexes = below.flatMap((layer) => layer.ruleset.index ?? []).filter(includes);
  const ofBases = (key: 'game' | 'credit'): string[] => [
    ...new Set(baseIndexes.flatMap(({ frontmatter }) => frontmatter.ruleset?.[key]?.text ?? [])),
  ];
  const declared = {
    values: values.filter(({ page }) => includes(page)).map(({ made }) => made.value),
    tables: tables.filter(({ page }) => includes(page)).map(({ made }) => made.table),
    rules: rules.filter(({ page }) => includes(page)).map(({ made }) => made.rule),
  };
  const hasSecretIndex = layers.some((layer) => layer.ruleset.index && !includes(layer.ruleset.index));
  return {
    format: bundleFormat,
    id,
    title: about?.title?.text ?? labelOf(id),
    game: about?.game?.text ?? (ofBases('game').join('; ') || undefined),
    credit: [about?.credit?.text, ...ofBases('credit')].filter(Boolean).join(' ') || undefined,
    language: writing.language,
    units: hasSecretIndex ? unitsNeeded(writing.units, declared) : writing.units,
    ...declared,
    rulings: pages.filter(includes).flatMap((page) => page.rulings),
    ...(parents.length > 0 && { extends: parents.map((parent) => parent.ruleset.id), changes }),
  };
}

/** The units that convert to one which some type or formula has. The others would only give a secret page away. */
function unitsNeeded(units: readonly Unit[], declared: Pick<Ruleset, Kind>): Unit[] {
  const text = JSON.stringify(declared);
  return units.filter(({ base }) => text.includes(`"unit":"${base}"`));
}
