import { optionally } from '../../compile/attempt.ts';
import type { DeclaredTable, Trend } from '../../compile/rulebook.ts';
import { error, note, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { Budget } from '../../dice/budget.ts';
import { oddsOfStep } from '../../evaluate/odds/step-odds.ts';
import type { Program } from '../../evaluate/program.ts';
import type { Formula, Rule, Step } from '../../model/bundle.generated.ts';
import { formulaIn } from '../../model/expression.ts';
import { compare, isRational, type Rational } from '../../model/rational.ts';
import { cellAt, placeOfCell } from './places.ts';

/** Cells that go against a column's declared direction. Dice count as their mean, and empty cells are passed over. */
export function brokenTrends(declared: DeclaredTable, program: Program): Finding[] {
  return declared.trends.flatMap((trend) => againstTrend(declared, trend, program));
}

function againstTrend(declared: DeclaredTable, { column, direction, place }: Trend, program: Program): Finding[] {
  const { table } = declared;
  const { title } = known(table.columns.find(({ name }) => name === column));
  const shown = (row: number): string => `${cellAt(declared, row, column).text} for ${known(table.rows[row]).label}`;
  const cells = program.table(table.name).column(column);
  const budget = new Budget();
  const findings: Finding[] = [];
  let last: { row: number; value: Rational } | undefined;

  for (const [row, stored] of table.rows.entries()) {
    const formula = formulaIn(stored, column);
    const value = formula ? meanOf(formula, program, budget) : cells[row];
    if (!isRational(value)) {
      if (!formula) continue;
      const message = `Not proven that ${title} is ${direction} in "${table.title}": ${shown(row)} has no exact mean.`;
      findings.push(note('not-proven', message, placeOfCell(declared, row, column)));
      continue;
    }
    if (last && compare(value, last.value) * (direction === 'rising' ? 1 : -1) < 0) {
      const goes = direction === 'rising' ? 'falls' : 'rises';
      const message = `${title} should be ${direction} in "${table.title}", but ${goes} from ${shown(last.row)} to ${shown(row)}.`;
      findings.push(
        error('broken-trend', message, placeOfCell(declared, row, column), {
          hint: 'Mend one of the two cells, or put the rows in order.',
          related: [
            { place: placeOfCell(declared, last.row, column), label: 'The cell before it' },
            { place, label: `Declared ${direction} here` },
          ],
        }),
      );
    }
    last = { row, value };
  }
  return findings;
}

function meanOf(formula: Formula, program: Program, budget: Budget): Rational | undefined {
  const step: Step = { name: 'cell', label: formula.text, slot: 0, type: { kind: 'number' }, formula };
  const rule: Rule = { id: 'cell', title: formula.text, place: formula.place, inputs: [], steps: [step], show: [] };
  return optionally(() => oddsOfStep(program, rule, [], step, budget).mean);
}
