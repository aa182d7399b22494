import type { Declared, DeclarationOf, Kind } from '../compile/declarations.ts';
import type { Namespace } from '../compile/linker.ts';
import type { Names, Scope } from '../compile/scope.ts';
import { known } from '../diagnostics/rule-error.ts';
import { formulaName } from '../model/names.ts';
import { notationOf, restoreNumber } from '../model/stored.ts';
import { kinds, type Thing, type Things } from './book.ts';
import type { Layer } from './layers.ts';
import { indexNames, onlyOne, qualifiedName } from './targets.ts';

/**
 * What each thing is called in the merged ruleset, by its key. A name that two rulesets use takes the name of its
 * ruleset in front, in both, so that neither wins.
 */
export function mergedNames(book: Things): Map<string, string> {
  const names = new Map<string, string>();
  for (const kind of kinds) {
    const all: Thing[] = [...book[kind].values()];
    const namesakes = Map.groupBy(
      all.filter((thing) => !thing.removedAt),
      (thing) => formulaName(thing.name),
    );
    const taken = new Set(namesakes.keys());
    for (const thing of all) {
      let { name } = thing;
      if (!thing.removedAt && known(namesakes.get(formulaName(name))).length > 1) {
        name = qualifiedName(kind, thing);
        for (let number = 2; taken.has(formulaName(name)); number++) name = `${qualifiedName(kind, thing)}${number}`;
        taken.add(formulaName(name));
      }
      names.set(thing.key, kind === 'tables' ? formulaName(name) : name);
    }
  }
  return names;
}

/** The things of one kind that are left, under their merged names. */
export function declarationsOf<Of extends Kind>(
  things: ReadonlyMap<string, Thing<Of>>,
  names: ReadonlyMap<string, string>,
): Map<string, Declared<DeclarationOf[Of]>> {
  const left = [...things.values()].filter((thing) => !thing.removedAt);
  return new Map(
    left.map((thing) => {
      const name = known(names.get(thing.key));
      return [formulaName(name), formulaName(name) === formulaName(thing.name) ? thing : { ...thing, name }];
    }),
  );
}

/** For each file: what its formulas can name, which is what its own ruleset declares or inherits and nothing more. */
export function viewsOf(
  layers: readonly Layer[],
  book: Things,
  names: ReadonlyMap<string, string>,
  merged: Names,
): Map<string, Pick<Scope, 'names' | 'page'>> {
  function visibleTo<Of extends Kind>(layer: Layer, kind: Of): Thing<Of>[] {
    const things: Map<string, Thing<Of>> = book[kind];
    const keys = [...layer.below, layer].flatMap((other) => [...other.things[kind].keys()]);
    return keys.map((key) => known(things.get(key)));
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
      sees: (file) => files.has(file),
      values: narrowed('values', merged.values, visibleTo(layer, 'values'), names),
      tables: narrowed('tables', merged.tables, visibleTo(layer, 'tables'), names),
      rules: narrowed('rules', merged.rules, visibleTo(layer, 'rules'), names),
      mergedTables: merged.tables,
    };
    for (const page of layer.pages) views.set(page.file, { names: seen, page });
  }
  return views;
}

/** A merged namespace cut down to some things, under the names that they have among themselves. */
function narrowed<Of extends Kind, Made>(
  kind: Of,
  whole: Namespace<DeclarationOf[Of], Made>,
  visible: readonly Thing<Of>[],
  names: ReadonlyMap<string, string>,
): Namespace<DeclarationOf[Of], Made> {
  const index = indexNames(kind, visible);
  const mergedName = (thing: Thing<Of>): string => formulaName(known(names.get(thing.key)));
  const declarations = new Map<string, Declared<DeclarationOf[Of]>>();
  for (const thing of visible) {
    const name = formulaName(thing.name);
    const declared = thing.removedAt ? thing : (whole.declarations.get(mergedName(thing)) ?? thing);
    declarations.set(name, declared);
    if (known(index.get(name)).length > 1) declarations.set(formulaName(qualifiedName(kind, thing)), declared);
  }
  return {
    declarations,
    use: (name, use) => {
      const namesakes = index.get(name);
      return namesakes && whole.use(mergedName(onlyOne(kind, name, namesakes, use.place)), use);
    },
    all: whole.all,
  };
}
