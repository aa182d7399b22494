import type { Finding, Place } from '../diagnostics/finding.ts';
import { known } from '../diagnostics/rule-error.ts';
import { Budget } from '../dice/budget.ts';
import { Program } from '../evaluate/program.ts';
import { notationOf } from '../model/stored.ts';
import { reporting } from './attempt.ts';
import { bundleOf } from './bundle.ts';
import { calculateSpans, workOutValues } from './calculate.ts';
import { ChoiceIndex } from './formula/choice-index.ts';
import { Linker } from './linker.ts';
import { misplacedDice } from './misplaced-dice.ts';
import { creditHouseRules } from './overlay/credit.ts';
import type { Merged } from './overlay/merge.ts';
import { declarationsOf, viewsOf } from './overlay/merged-names.ts';
import { compileRule } from './rule/compile-rule.ts';
import type { CompiledRuleset } from './rulebook.ts';
import { namesAt, type Names } from './scope.ts';
import { compileTable } from './table/compile-table.ts';
import { compileValue } from './values.ts';

/** Compiles all that can be compiled, and adds what is wrong with the rest to `findings`. */
export function compileRuleset(merged: Merged, findings: Finding[]): CompiledRuleset {
  const { folder, orphaned } = known(merged.layers.at(-1)).ruleset;
  const names = namesOf(merged, new Linker(findings));
  const compiled = { values: names.values.all(), tables: names.tables.all(), rules: names.rules.all() };

  const complete = bundleOf(merged, compiled, () => true);
  creditHouseRules(complete, merged);
  const program = new Program(complete);
  findings.push(...misplacedDice(program));
  const budget = new Budget();
  workOutValues(program, budget, findings);
  // Without its units or its base, nothing in a ruleset can be read rightly.
  const calculated = calculateSpans(orphaned ? [] : merged.pages, names, program, budget, findings);

  return {
    folder,
    pages: merged.pages,
    notation: names.notation,
    complete,
    published: bundleOf(merged, compiled, (page) => page.published),
    calculated,
    declared: { values: names.values.declarations, tables: names.tables.declarations, rules: names.rules.declarations },
    declaredTables: compiled.tables.map(({ made: { table, markdown, compileClaims } }) => ({
      table,
      markdown,
      ...(reporting(findings, table.place, compileClaims) ?? { conditions: [], trends: [] }),
    })),
    examples: compiled.rules.flatMap(({ made }) => made.examples),
    resultRanges: compiled.rules.flatMap(({ made }) => made.resultRanges),
  };
}

function namesOf({ layers, book, names: mergedNames }: Merged, linker: Linker): Names {
  /** A declaration is read with the names of the ruleset that it was written in. */
  const at = (place: Place): Names => namesAt(names, place);
  const names: Names = {
    notation: notationOf(known(layers.at(-1)).writing),
    unreadable: new Set(layers.flatMap((layer) => [...layer.unreadable])),
    values: linker.namespace(declarationsOf(book.values, mergedNames), (declared) =>
      compileValue(declared, at(declared.declaration.place)),
    ),
    tables: linker.namespace(declarationsOf(book.tables, mergedNames), (declared) =>
      compileTable(declared, at((declared.markdown ?? declared).place)),
    ),
    rules: linker.namespace(declarationsOf(book.rules, mergedNames), (declared) =>
      compileRule(declared, at(declared.place)),
    ),
    choices: new ChoiceIndex(),
    linker,
    seenFrom: (file) => views.get(file),
  };
  const views = viewsOf(layers.length > 1 ? layers : [], book, mergedNames, names);
  return names;
}
