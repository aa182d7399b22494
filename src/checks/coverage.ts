import type { Declared, DeclarationOf } from '../compile/declarations.ts';
import { placeOf } from '../compile/declared-names.ts';
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import { spotOf, type Finding, type Place } from '../diagnostics/finding.ts';
import type { MarkdownTable } from '../parse/page.ts';
import { pagesOf } from './pages-in-book.ts';

/** How much the checks looked at, so that no findings is never mistaken for no checks. */
export interface Coverage {
  tables: {
    checked: number;
    /** In whole or in part, each with a finding that says why. */
    notChecked: number;
    /** Undeclared tables with no dice or ranges, in which nothing can overlap or be missing. */
    withoutKeys: number;
  };
  rules: number;
  examples: number;
  /** Rules that an error kept from compiling whole, and their examples. Unreadable frontmatter cannot be counted. */
  notCompiled: { rules: number; examples: number };
}

/** Things are counted by where they stand, so that what several rulesets inherit counts once. */
type Spots = (places: Place[]) => Set<string>;

/** `findings` are all that there are, accepted or not. */
export function coverageOf(
  rulebook: Rulebook,
  findings: readonly Finding[],
  includes: (file: string) => boolean,
): Coverage {
  const spots: Spots = (places) =>
    new Set(places.filter(({ file }) => rulebook.paths.has(file) && includes(file)).map(spotOf));
  const { rulesets } = rulebook;
  const rules = spots(rulesets.flatMap(({ complete }) => complete.rules.map(({ place }) => place)));
  const examples = spots(rulesets.flatMap(({ examples }) => examples.map(({ declaration }) => placeOf(declaration))));
  const failed = rulesets.flatMap(rulesNotCompiled);
  const failedRules = spots(failed.map(({ place }) => place));
  const failedExamples = spots(failed.flatMap(({ declaration: { examples = [] } }) => examples.map(placeOf)));
  return {
    tables: tableCoverage(rulebook, findings, spots),
    rules: rules.difference(failedRules).size,
    examples: examples.difference(failedExamples).size,
    notCompiled: { rules: failedRules.size, examples: failedExamples.size },
  };
}

function rulesNotCompiled({ declared, complete, partialRules }: CompiledRuleset): Declared<DeclarationOf['rules']>[] {
  const compiled = new Set(complete.rules.filter((rule) => !partialRules.has(rule)).map(({ id }) => id));
  return [...declared.rules.values()].filter(({ name }) => !compiled.has(name));
}

function tableCoverage(rulebook: Rulebook, findings: readonly Finding[], spots: Spots): Coverage['tables'] {
  // A finding names its table by the line alone.
  const lines = (tables: readonly { place: Place }[]): Set<string> =>
    spots(tables.map(({ place }) => ({ ...place, column: 1 })));
  const pages = [...new Map(pagesOf(rulebook).map((inBook) => [inBook.page, inBook])).values()];
  const plain = pages.flatMap((inBook) => inBook.undeclared());
  const takenFor = (kind: string): MarkdownTable[] =>
    plain.filter((one) => one.kind === kind).map(({ table }) => table);
  const declared = rulebook.rulesets.flatMap(({ declaredTables }) =>
    declaredTables.flatMap(({ markdown }) => [markdown, ...(markdown.continuedIn ?? [])]),
  );
  const changes = changingTables(rulebook, new Set(plain.map(({ table }) => table)));
  const doubted = findings.flatMap(({ code, place, table }) =>
    table !== undefined && (code === 'table-not-checked' || code === 'not-proven')
      ? [{ place: { ...place, line: table } }]
      : [],
  );

  const all = lines(pages.flatMap(({ page }) => [...page.tables, ...page.unreadTables]));
  const checked = lines([...declared, ...changes, ...takenFor('keyed')])
    .intersection(all)
    .difference(lines(doubted));
  const withoutKeys = lines(takenFor('data')).difference(checked);
  return {
    checked: checked.size,
    notChecked: all.size - checked.size - withoutKeys.size,
    withoutKeys: withoutKeys.size,
  };
}

/** A house rule's table is checked as part of the one that it changes, unless the change did not compile. */
function changingTables({ rulesets, findings }: Rulebook, undeclared: ReadonlySet<MarkdownTable>): MarkdownTable[] {
  const faulty = new Set(findings.filter(({ severity }) => severity === 'error').map(({ place }) => place.file));
  return rulesets
    .filter(({ overlay }) => overlay)
    .flatMap(({ folder, pages }) => pages.filter(({ file }) => folder === '' || file.startsWith(`${folder}/`)))
    .filter(({ file }) => !faulty.has(file))
    .flatMap(({ tables }) => tables.filter((table) => !undeclared.has(table)));
}
