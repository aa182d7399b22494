// A fault in a declared table stops a build. One in a plain table does not: that table is published, but not rolled.
import type { Rulebook } from '../compile/rulebook.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { tablesOfHouseRules } from '../overlay/blocks.ts';
import type { MarkdownTable } from '../parse/page.ts';

/** Finds the errors and warnings about a table. */
export function faultFinder(findings: readonly Finding[]): (table: MarkdownTable) => Finding[] {
  const inFile = Map.groupBy(findings.filter(isTableFault), ({ place }) => place.file);
  return ({ place }) => inFile.get(place.file)?.filter(({ table }) => table === place.line) ?? [];
}

function isTableFault({ severity, table }: Finding): boolean {
  return severity !== 'note' && table !== undefined;
}

/** What is wrong with tables that nothing declares. No rule reads these, so they are published with their faults shown. */
export function plainTableFaults({ rulesets, findings: compiling }: Rulebook, findings: readonly Finding[]): Finding[] {
  const declared = rulesets.flatMap((ruleset) => [
    ...ruleset.declaredTables.map(({ markdown }) => markdown),
    ...tablesOfHouseRules(ruleset),
  ]);
  // A declared table that did not compile is not among those, but its faults are the compiler's.
  const ofDeclared = new Set([...declared.flatMap(faultFinder(findings)), ...compiling]);
  return findings.filter((finding) => isTableFault(finding) && !ofDeclared.has(finding));
}

/** The errors that nothing is published with. */
export function blockingErrors(rulebook: Rulebook, findings: readonly Finding[]): Finding[] {
  const shown = new Set(plainTableFaults(rulebook, findings));
  return findings.filter((finding) => finding.severity === 'error' && !shown.has(finding));
}
