import type { Declared, DeclarationOf, Kind } from '../compile/declarations.ts';
import type { Namespace } from '../compile/linker.ts';
import type { Names, Scope } from '../compile/scope.ts';
import { known } from '../diagnostics/rule-error.ts';
import { formulaName } from '../model/names.ts';
import { notationOf, restoreNumber } from '../model/stored.ts';
import { kinds, type Definition, type Definitions } from './book.ts';
import type { Layer } from './layers.ts';
import { indexNames, onlyOne, qualifiedName } from './targets.ts';

/**
 * What each definition is called in the merged ruleset, by its key. A name that two rulesets use takes the name of its
 * ruleset in front, in both, so that neither wins.
 */
export function mergedNames(book: Definitions): Map<string, string> {
  const names = new Map<string, string>();
  for (const kind of kinds) {
    const all: Definition[] = [...book[kind].values()];
    const namesakes = Map.groupBy(
      all.filter((definition) => !definition.removedAt),
      (definition) => formulaName(definition.name),
    );
    const taken = new Set(namesakes.keys());
    for (const definition of all) {
      let { name } = definition;
      if (!definition.removedAt && known(namesakes.get(formulaName(name))).length > 1) {
        name = qualifiedName(kind, definition);
        for (let number = 2; taken.has(formulaName(name)); number++) {
          name = `${qualifiedName(kind, definition)}${number}`;
        }
        taken.add(formulaName(name));
      }
      names.set(definition.key, kind === 'tables' ? formulaName(name) : name);
    }
  }
  return names;
}

/** The definitions of one kind that are left, under their merged names. */
export function declarationsOf<Of extends Kind>(
  definitions: ReadonlyMap<string, Definition<Of>>,
  names: ReadonlyMap<string, string>,
): Map<string, Declared<DeclarationOf[Of]>> {
  const left = [...definitions.values()].filter((definition) => !definition.removedAt);
  return new Map(
    left.map((definition) => {
      const name = known(names.get(definition.key));
      return [
        formulaName(name),
        formulaName(name) === formulaName(definition.name) ? definition : { ...definition, name },
      ];
    }),
  );
}

/** For each file: what its formulas can name, which is what its own ruleset declares or inherits and nothing more. */
export function viewsOf(
  layers: readonly Layer[],
  book: Definitions,
  names: ReadonlyMap<string, string>,
  merged: Names,
): Map<string, Pick<Scope, 'names' | 'page'>> {
  function visibleTo<Of extends Kind>(layer: Layer, kind: Of): Definition<Of>[] {
    const definitions: Map<string, Definition<Of>> = book[kind];
    const keys = [...layer.below, layer].flatMap((other) => [...other.definitions[kind].keys()]);
    return keys.map((key) => known(definitions.get(key)));
  }

  const allUnits = layers.at(-1)?.writing.units ?? [];
  const views = new Map<string, Pick<Scope, 'names' | 'page'>>();
  for (const layer of layers) {
    const ownUnits = new Set(layer.writing.units.map(({ name }) => name));
    const units = allUnits.filter(({ name }) => ownUnits.has(name));
    const ownBases = new Set(layer.writing.units.map(({ base }) => base));
    const files = new Set([...layer.below, layer].flatMap(({ pages }) => pages.map(({ file }) => file)));
    const seen: Names = {
      ...merged,
      notation: notationOf({ language: layer.writing.language, units }),
      ownBases: new Map(
        units.filter(({ name }) => ownBases.has(name)).map(({ base, size }) => [base, restoreNumber(size)]),
      ),
      isBase: layer !== layers.at(-1),
      sees: (file) => files.has(file),
      values: narrowed('values', merged.values, visibleTo(layer, 'values'), names),
      tables: narrowed('tables', merged.tables, visibleTo(layer, 'tables'), names),
      rules: narrowed('rules', merged.rules, visibleTo(layer, 'rules'), names),
      sheets: narrowed('sheets', merged.sheets, visibleTo(layer, 'sheets'), names),
      mergedTables: merged.tables,
    };
    for (const page of layer.pages) views.set(page.file, { names: seen, page });
  }
  return views;
}

/** A merged namespace cut down to some definitions, under the names that they have among themselves. */
function narrowed<Of extends Kind, Made>(
  kind: Of,
  whole: Namespace<DeclarationOf[Of], Made>,
  visible: readonly Definition<Of>[],
  names: ReadonlyMap<string, string>,
): Namespace<DeclarationOf[Of], Made> {
  const index = indexNames(kind, visible);
  const mergedName = (definition: Definition<Of>): string => formulaName(known(names.get(definition.key)));
  const declarations = new Map<string, Declared<DeclarationOf[Of]>>();
  for (const definition of visible) {
    const name = formulaName(definition.name);
    const declared = definition.removedAt ? definition : (whole.declarations.get(mergedName(definition)) ?? definition);
    declarations.set(name, declared);
    if (known(index.get(name)).length > 1) declarations.set(formulaName(qualifiedName(kind, definition)), declared);
  }
  return {
    declarations,
    use: (name, use) => {
      const namesakes = index.get(name);
      return namesakes && whole.use(mergedName(onlyOne(kind, name, namesakes, use.place)), use);
    },
    all: whole.all,
    soFar: whole.soFar,
  };
}
