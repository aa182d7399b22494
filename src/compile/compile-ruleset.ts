import type { Finding, Place } from '../diagnostics/finding.ts';
import { Budget } from '../dice/budget.ts';
import { Program } from '../evaluate/program.ts';
import type { Notation } from '../model/quantity.ts';
import { notationOf } from '../model/stored.ts';
import { Memory } from '../parse/memory.ts';
import { reporting } from './attempt.ts';
import { bundleOf } from './bundle.ts';
import { calculateSpans, workOutValues } from './calculate.ts';
import { ChoiceIndex } from './formula/choice-index.ts';
import { Ledger, type Entries } from './ledger.ts';
import { Linker, type Listed } from './linker.ts';
import type { Manuscript } from './manuscript.ts';
import { misplacedDice } from './misplaced-dice.ts';
import { compileRule } from './rule/compile-rule.ts';
import type { CompiledRuleset } from './rulebook.ts';
import { namesAt, type Names } from './scope.ts';
import { compileSheet } from './sheet/compile-sheet.ts';
import { compileTable } from './table/compile-table.ts';
import { compileValue } from './values.ts';

/**
 * Compiles all that can be compiled, and adds what is wrong with the rest to `findings`. What `memory` holds of an
 * earlier version is taken over, as far as no edit reaches it.
 */
export function compileRuleset(manuscript: Manuscript, findings: Finding[], memory = new Memory()): CompiledRuleset {
  const last = memory.reuse(compileRuleset, '', [manuscript.outline], (): { entries?: Entries } => ({}));
  function compileAfter(earlier: Entries | undefined): [CompiledRuleset, Finding[]] {
    const found: Finding[] = [];
    const ledger = new Ledger(manuscript.declared, found, earlier);
    const ruleset = link(manuscript, new Linker(found, ledger), found, memory);
    last.entries = ledger.close();
    // Where a chain is found too long depends on which of its links were compiled already.
    return earlier && found.some(({ code }) => code === 'too-deep') ? compileAfter(undefined) : [ruleset, found];
  }
  const [ruleset, found] = compileAfter(last.entries);
  for (const finding of found) findings.push(finding);
  return ruleset;
}

function link(manuscript: Manuscript, linker: Linker, findings: Finding[], memory: Memory): CompiledRuleset {
  const { folder, orphaned, pages, declared, writing } = manuscript;
  const notation = memory.reuse(notationOf, '', [JSON.stringify(writing)], () => notationOf(writing));
  const names = namesOf(manuscript, linker, notation);
  const { values, tables, rules, sheets } = names;
  const compiled = { values: values.all(), tables: tables.all(), rules: rules.all(), sheets: sheets.all() };

  /** A part of each declaration that waits until all have been compiled. One that is taken over has it already. */
  const finish = <Made extends object, Part>(part: string, all: Listed<Made>[], job: (made: Made) => Part): Part[] =>
    all.map(({ declared, made }) =>
      memory.reuse(part, made, [], () => linker.ledger.onBehalfOf(declared, () => job(made))),
    );
  const sheetRanges = finish(
    'steps',
    compiled.sheets,
    (made) => reporting(findings, made.sheet.place, made.finish) ?? [],
  );
  finish('apply', compiled.rules, (made) => findings.push(...made.compileApply()));
  finish('then', compiled.rules, (made) => reporting(findings, made.rule.place, made.compileSequels));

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
    notation,
    complete,
    published: bundleOf(
      manuscript,
      { ...compiled, rules: compiled.rules.filter(({ made }) => !made.isPartial) },
      (page) => page.published,
    ),
    partialRules: new Set(compiled.rules.flatMap(({ made }) => (made.isPartial ? made.rule : []))),
    calculated,
    declared,
    declaredTables: finish('claims', compiled.tables, ({ table, markdown, lines, compileClaims }) => ({
      table,
      markdown,
      lines,
      ...(reporting(findings, table.place, compileClaims) ?? { conditions: [], trends: [] }),
    })),
    examples: compiled.rules.flatMap(({ made }) => made.examples),
    resultRanges: [...compiled.rules.flatMap(({ made }) => made.resultRanges), ...sheetRanges.flat()],
    mentions: linker.ledger.mentions(),
  };
}

function namesOf(manuscript: Manuscript, linker: Linker, notation: Notation): Names {
  const { unreadable, viewsOf } = manuscript;
  const { values, tables, rules, sheets } = manuscript.declared;
  /** A declaration is read with the names of the ruleset that it was written in. */
  const at = (place: Place): Names => namesAt(names, place);
  const names: Names = {
    notation,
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
