import type { Position } from 'vscode-languageserver';
import { records, type Mention } from '../compile/mention.ts';
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import { spotOf } from '../diagnostics/finding.ts';
import { remembered } from '../evaluate/remembered.ts';
import { mentionsIn } from '../overlay/mentions/ruleset-mentions.ts';
import { withAncestors, withSecrets } from '../overlay/versions.ts';
import { filesOf } from '../parse/tables/csv-files.ts';
import type { FileText } from './file-text.ts';

/** The ruleset whose own page, or CSV file, a file is. */
export function rulesetOf({ rulesets }: Rulebook, path: string): CompiledRuleset | undefined {
  return rulesets.flatMap(withAncestors).find((ruleset) => {
    const { pages, overlay } = withSecrets(ruleset);
    return pages.some((page) => !overlay?.inherited.has(page) && filesOf(page).includes(path));
  });
}

/** The name under the cursor, as its own ruleset reads it. */
export function mentionAt(rulebook: Rulebook, path: string, file: FileText, position: Position): Mention | undefined {
  const ruleset = rulesetOf(rulebook, path);
  const { mentions = [] } = ruleset ? mentionsIn(ruleset, rulebook.memory) : {};
  return mentions.findLast(({ place }) => place.file === path && file.covers(place, position));
}

/** Every name of a rulebook, with all the places where it is written. */
export class NameIndex {
  readonly #bySymbol: ReadonlyMap<string, Mention[]>;
  readonly #bySpot: ReadonlyMap<string, Mention[]>;
  readonly #inFormulas: readonly Mention[][];
  readonly #ties = new Map<string, string[]>();

  static of(rulebook: Rulebook): NameIndex {
    return rulebook.memory.reuse(NameIndex, '', rulebook.rulesets, () => new NameIndex(rulebook));
  }

  constructor({ rulesets, memory }: Rulebook) {
    const basesFirst = [...new Set(rulesets.flatMap(withAncestors))].sort(
      (a, b) => withAncestors(a).length - withAncestors(b).length,
    );
    const all = basesFirst.map((ruleset) => mentionsIn(ruleset, memory));
    const mentions = all.flatMap((one) => one.mentions);
    this.#inFormulas = basesFirst.map((ruleset) => withSecrets(ruleset).mentions.flat());
    this.#bySymbol = Map.groupBy(mentions, ({ symbol }) => symbol);
    this.#bySpot = Map.groupBy(mentions, ({ place }) => spotOf(place));
    for (const [a, b] of all.flatMap(({ ties }) => ties)) {
      remembered(this.#ties, a, () => []).push(b);
      remembered(this.#ties, b, () => []).push(a);
    }
  }

  /** One mention for each name that is declared. */
  declarations(): Mention[] {
    return [...this.#bySymbol.values()].flatMap((mentions) => mentions.find(({ declares }) => declares) ?? []);
  }

  /** Which words of the formulas name the same thing, whatever that is called. No rename may change this. */
  meanings(): string {
    const numbered = this.#inFormulas.map((mentions) => {
      const numbers = new Map<string, number>();
      return mentions.map(({ symbol }) => remembered(numbers, symbol, () => numbers.size));
    });
    return numbered.join();
  }

  /** Where it is declared, and then where house rules change it. */
  declarationsOf(symbol: string): Mention[] {
    const mentions = symbol.startsWith(records) ? this.mentionsOf(symbol) : distinct(this.#bySymbol.get(symbol) ?? []);
    return mentions.filter(({ declares }) => declares);
  }

  /**
   * All that has to be renamed with it. House rules may make one word mean something else, as by turning a value into
   * an input, and then the two are one name.
   */
  mentionsOf(symbol: string): Mention[] {
    const symbols = new Set([symbol]);
    for (const one of symbols) {
      for (const tied of this.#ties.get(one) ?? []) symbols.add(tied);
      for (const { place } of this.#bySymbol.get(one) ?? []) {
        for (const other of this.#bySpot.get(spotOf(place)) ?? []) symbols.add(other.symbol);
      }
    }
    return distinct([...symbols].flatMap((one) => this.#bySymbol.get(one) ?? []));
  }
}

/** A formula is compiled once for each ruleset that inherits it. */
function distinct(mentions: readonly Mention[]): Mention[] {
  const bySpot = Map.groupBy(mentions, ({ place }) => spotOf(place));
  return [...bySpot.values()].flatMap((alike) => alike.find(({ declares }) => declares) ?? alike.slice(0, 1));
}
