import type { Ruleset, Unit } from '../model/bundle.generated.ts';
import { bundleFormat } from '../model/migrate.ts';
import { labelOf } from '../model/names.ts';
import type { Page } from '../parse/page.ts';
import type { Kind } from './declarations.ts';
import { formerIds } from './declared-names.ts';
import type { Listed } from './linker.ts';
import type { Manuscript } from './manuscript.ts';
import type { Names } from './scope.ts';

type Compiled = { [Of in Kind]: ReturnType<Names[Of]['all']> };

/** A ruleset as plain data, made from the pages that `includes` picks. */
export function bundleOf(
  { id, index, baseIndexes, pages, writing, inheritance }: Manuscript,
  { values, tables, rules, sheets }: Compiled,
  includes: (page: Page) => boolean,
): Ruleset {
  const about = index && includes(index) ? index.frontmatter.ruleset : undefined;
  const ofBases = (key: 'game' | 'credit'): string[] => [
    ...new Set(baseIndexes.filter(includes).flatMap(({ frontmatter }) => frontmatter.ruleset?.[key]?.text ?? [])),
  ];
  const isIncluded = ({ declared }: Listed<unknown>): boolean => includes(declared.page);
  const shownSheets = sheets.filter(isIncluded).map(({ made }) => made.sheet);
  const formerly = index && includes(index) ? formerIds(index) : [];
  const declared = {
    values: values.filter(isIncluded).map(({ made }) => made.value),
    tables: tables.filter(isIncluded).map(({ made }) => made.table),
    rules: rules.filter(isIncluded).map(({ made }) => made.rule),
    ...(shownSheets.length > 0 && { sheets: shownSheets }),
  };
  const hasSecretIndex = [...baseIndexes, index].some((page) => page && !includes(page));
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
    ...(formerly.length > 0 && { formerly }),
    ...inheritance,
  };
}

/** The units that convert to one which some type or formula has. The others would only give a secret page away. */
function unitsNeeded(units: readonly Unit[], declared: Pick<Ruleset, Kind>): Unit[] {
  const text = JSON.stringify(declared);
  return units.filter(({ base }) => text.includes(`"unit":"${base}"`));
}
