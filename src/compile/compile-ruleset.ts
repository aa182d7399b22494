import type { Finding, Place } from '../diagnostics/finding.ts';
import { Budget } from '../dice/budget.ts';
import { Program } from '../evaluate/program.ts';
import { notationOf } from '../model/stored.ts';
import { reporting } from './attempt.ts';
import { bundleOf } from './bundle.ts';
import { calculateSpans, workOutValues } from './calculate.ts';
import { ChoiceIndex } from './formula/choice-index.ts';
import { Linker } from './linker.ts';
import type { Manuscript } from './manuscript.ts';
import { misplacedDice } from './misplaced-dice.ts';
import { compileRule } from './rule/compile-rule.ts';
import type { CompiledRuleset } from './rulebook.ts';
import { namesAt, type Names } from './scope.ts';
import { compileSheet } from './sheet/compile-sheet.ts';
import { compileTable } from './table/compile-table.ts';
import { compileValue } from './values.ts';

/** Compiles all that can be compiled, and adds what is wrong with the rest to `findings`. */
export function compileRuleset(manuscript: Manuscript, findings: Finding[]): CompiledRuleset {
  const { folder, orphaned, pages, declared } = manuscript;
  const names = namesOf(manuscript, new Linker(findings));
  const { values, tables, rules, sheets } = names;
  const compiled = { values: values.all(), tables: tables.all(), rules: rules.all(), sheets: sheets.all() };
  const sheetRanges = compiled.sheets.flatMap(({ made }) => reporting(findings, made.sheet.place, made.finish) ?? []);
  for (const { made } of compiled.rules) findings.push(...made.compileApply());
  for (const { made } of compiled.rules) reporting(findings, made.rule.place, made.compileSequels);

  const complete = bundleOf(manuscript, compiled, () => true);
  manuscript.credit(complete);
  const program = new Program(complete);
  findings.push(...misplacedDice(program));
  const budget = new Budget();
  workOutValues(program, budget, findings);
  // Without its units or its base, nothing in a ruleset can be read rightly.
  const calculated = calculateSpans(orphaned ? [] : pages, names, program, budget, findings);

  return {
    folder,
    pages,
    notation: names.notation,
    complete,
    published: bundleOf(manuscript, compiled, (page) => page.published),
    calculated,
    declared,
    declaredTables: compiled.tables.map(({ made: { table, markdown, lines, compileClaims } }) => ({
      table,
      markdown,
      lines,
      ...(reporting(findings, table.place, compileClaims) ?? { conditions: [], trends: [] }),
    })),
    examples: compiled.rules.flatMap(({ made }) => made.examples),
    resultRanges: [...compiled.rules.flatMap(({ made }) => made.resultRanges), ...sheetRanges],
  };
}

function namesOf(manuscript: Manuscript, linker: Linker): Names {
  const { writing, unreadable, viewsOf } = manuscript;
  const { values, tables, rules, sheets } = manuscript.declared;
  /** A declaration is read with the names of the ruleset that it was written in. */
  const at = (place: Place): Names => namesAt(names, place);
  const names: Names = {
    notation: notationOf(writing),
    unreadable,
    values: linker.namespace(values, (declared) => compileValue(declared, at(declared.declaration.place))),
    tables: linker.namespace(tables, (declared) => compileTable(declared, at((declared.markdown ?? declared).place))),
    rules: linker.namespace(rules, (declared) => compileRule(declared, at(declared.place))),
    sheets: linker.namespace(sheets, (declared) => compileSheet(declared, at(declared.place))),
    programSoFar: () => {
      const made = {
        values: names.values.soFar(),
        tables: names.tables.soFar(),
        rules: names.rules.soFar(),
        sheets: names.sheets.soFar(),
      };
      return new Program(bundleOf(manuscript, made, () => true));
    },
    choices: new ChoiceIndex(),
    linker,
    seenFrom: (file) => views.get(file),
  };
  const views = viewsOf(names);
  return names;
}
