import type { Kind } from '../../compile/declarations.ts';
import { entriesOf, placeOf } from '../../compile/declared-names.ts';
import { partSymbol, pathOf, records, type Mention } from '../../compile/mention.ts';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { spotOf } from '../../diagnostics/finding.ts';
import { formulaName } from '../../model/names.ts';
import type { Keyed } from '../../parse/located.ts';
import type { Memory } from '../../parse/memory.ts';
import { kinds, nouns, type Definition } from '../book.ts';
import { withAncestors, withSecrets } from '../versions.ts';
import { readRule, readSheet, roleSymbol } from './in-rules.ts';
import { readTable } from './in-tables.ts';
import { keyText, Reader } from './reader.ts';
import { restated } from './restated.ts';

export interface RulesetMentions {
  /** In its formulas, inherited or not, and in the declarations on its own pages. */
  mentions: Mention[];
  /** Symbols that have to keep one name between them. */
  ties: [string, string][];
}

/** Where a ruleset writes each name. It is worked out when first asked for. */
export function mentionsIn(ruleset: CompiledRuleset, memory: Memory): RulesetMentions {
  return memory.reuse(mentionsIn, ruleset, [], () => {
    const inherited = withAncestors(ruleset)
      .slice(1)
      .map((base) => mentionsIn(base, memory).mentions);
    const reader = new Reader(ruleset, inherited);
    const whole = withSecrets(ruleset);
    const inFormulas = whole.mentions.flat();
    readPages(
      whole,
      reader,
      Map.groupBy(inFormulas, ({ place }) => spotOf(place)),
    );
    // The records of one ruleset have nothing to do with those of another, unless it extends that.
    const own = (mention: Mention): Mention => {
      const [owner, name = ''] = pathOf(mention.symbol);
      return owner === records ? { ...mention, symbol: partSymbol(`${records} of ${ruleset.folder}`, name) } : mention;
    };
    const inheritedFields = inherited.flat().filter(({ declares }) => declares?.kind === 'record field');
    const fieldTies = inheritedFields.map(({ symbol }): [string, string] => [
      symbol,
      partSymbol(`${records} of ${ruleset.folder}`, pathOf(symbol)[1] ?? ''),
    ]);
    return {
      mentions: [...reader.mentions, ...inFormulas].map(own),
      ties: [...fieldTies, ...tiesOfRoles(whole, reader), ...tiesOfRemembered(whole, reader)],
    };
  });
}

function readPages({ pages, overlay }: CompiledRuleset, reader: Reader, inFormulas: Map<string, Mention[]>): void {
  for (const page of pages.filter((one) => !overlay?.inherited.has(one))) {
    for (const kind of kinds) {
      for (const [name, declaration] of entriesOf<Keyed>(page.frontmatter[kind])) {
        const merged = reader.find<Kind>(kind, name);
        if (!merged) continue;
        const [path, place] = [[kind, name], placeOf(declaration)];
        const isEdit = merged.place !== place;
        reader.note(keyText(name, declaration), merged.key, {
          declares: { kind: nouns[kind], path, isEdit },
          ...(kind === 'rules' && { form: 'id' }),
        });
        if (isEdit) reader.mentions.push(...restated(declaration, merged.declaration, inFormulas));
        if (kind === 'rules') readRule(path, declaration, merged as Definition<'rules'>, reader);
        if (kind === 'sheets') readSheet(path, declaration, merged as Definition<'sheets'>, reader);
        if (kind === 'tables') readTable({ name, place, page, declaration }, merged as Definition<'tables'>, reader);
      }
    }
  }
}

/** A player's own number is kept by its name, for all the rules of a ruleset. */
function tiesOfRemembered({ complete, folder }: CompiledRuleset, reader: Reader): [string, string][] {
  return complete.rules.flatMap(({ id, inputs }) =>
    inputs
      .filter(({ remember }) => remember)
      .map(({ name }): [string, string] => [
        partSymbol(reader.find('rules', id)?.key ?? '', name),
        partSymbol(`remembered in ${folder}`, name),
      ]),
  );
}

/** A role goes on into the next rule under the same name, and an input that is called as a role picks its sheet. */
function tiesOfRoles({ complete }: CompiledRuleset, reader: Reader): [string, string][] {
  const symbolOf = (role: string, id: string): string | undefined => {
    const rule = reader.find('rules', formulaName(id));
    return rule && roleSymbol(role, rule, reader);
  };
  const isMany = (id: string): boolean => complete.sheets?.some((sheet) => sheet.id === id && sheet.many) ?? false;
  return complete.rules.flatMap(({ id, inputs, roles = [], sequels = [] }) => {
    const carried = sequels.flatMap(({ rule: next, picks }) =>
      Object.keys(picks)
        .filter((role) => picks[role] === role)
        .map((role) => [symbolOf(role, id), symbolOf(role, next)]),
    );
    const picking = roles
      .filter(
        ({ role, sheet }) => isMany(sheet) && inputs.some(({ name, type }) => name === role && type.kind === 'text'),
      )
      .map(({ role }) => [symbolOf(role, id), partSymbol(reader.find('rules', id)?.key ?? '', role)]);
    return [...carried, ...picking].flatMap(([a, b]): [string, string][] => (a && b && a !== b ? [[a, b]] : []));
  });
}
