import type { Rulebook } from '../../compile/rulebook.ts';
import { spotOf, type Finding } from '../../diagnostics/finding.ts';
import { faultFinder, plainTableFaults } from '../../emit/table-faults.ts';
import type { MarkdownTable } from '../../parse/page.ts';
import type { PlacedCalculator } from '../calculators/calculators.ts';
import type { TableNotes } from './tables.ts';

export type TableAnnotator = (table: MarkdownTable, rulesetId?: string) => TableNotes;

export function tableAnnotator(
  rulebook: Rulebook,
  calculators: PlacedCalculator[],
  findings: readonly Finding[],
): TableAnnotator {
  const uses = calculators.flatMap(({ calculator, tables }) => tables.map((table) => ({ calculator, table })));
  const usesAt = Map.groupBy(uses, ({ table }) => spotOf(table.place));
  // A warning is a guess, and is for the author alone.
  const faultsOf = faultFinder(plainTableFaults(rulebook, findings).filter(({ severity }) => severity === 'error'));

  return (markdown, rulesetId) => ({
    markdown,
    // An inherited table is used by the calculators of the book that it stands in.
    usedBy: (usesAt.get(spotOf(markdown.place)) ?? [])
      .map(({ calculator }) => calculator)
      .filter((calculator) => calculator.rulesetId === rulesetId),
    faults: faultsOf(markdown),
  });
}
