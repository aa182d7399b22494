import type { DeclaredTable } from '../../compile/rulebook.ts';
import { error, note, type Finding } from '../../diagnostics/finding.ts';
import { findingsOf, known } from '../../diagnostics/rule-error.ts';
import { placeWithin } from '../../diagnostics/source-text.ts';
import { Budget } from '../../dice/budget.ts';
import type { Program } from '../../evaluate/program.ts';
import { stillFrame } from '../../evaluate/run-steps.ts';
import { runnerOf } from '../../evaluate/runner.ts';
import { asText } from '../../evaluate/types/all.ts';
import type { Column, Expression, Formula } from '../../model/bundle.generated.ts';
import { argumentAt, slotsRead } from '../../model/expression.ts';
import type { Value } from '../../model/value.ts';
import { everyRoll } from '../every-roll.ts';
import { cellAt, placeOfCell } from './places.ts';
import { rowReader } from './row-values.ts';

/** Rows of which a condition under `expect` is not true. Where cells hold dice, it must be true of every roll. */
export function brokenConditions(declared: DeclaredTable, program: Program): Finding[] {
  return declared.conditions.flatMap((condition) => {
    const findings: Finding[] = [];
    const budget = new Budget();
    const trial = { declared, condition, program, budget, slots: [...slotsRead([condition.root])] };
    for (const row of declared.table.rows.keys()) {
      try {
        findings.push(...tryOnRow(trial, row));
      } catch (caught) {
        const problems = findingsOf(caught, condition.place);
        if (problems.some(({ code }) => code === 'too-much-work')) return [...findings, notProven(trial, row)];
        const place = known(declared.table.rows[row]).place;
        for (const problem of problems.filter(({ code }) => code !== 'empty-cell' && code !== 'no-value')) {
          const related = [{ place: problem.place, label: 'In this condition' }, ...(problem.related ?? [])];
          findings.push({ ...problem, place, related });
        }
      }
    }
    return findings;
  });
}

interface Trial {
  declared: DeclaredTable;
  condition: Formula;
  /** The positions of the columns that it reads. */
  slots: number[];
  program: Program;
  budget: Budget;
}

function tryOnRow(trial: Trial, row: number): Finding[] {
  const { declared, condition, slots, program, budget } = trial;
  const read = rowReader(declared.table, program, budget);
  let failing: Value[] | undefined;
  const isExhaustive = everyRoll((dice) => {
    const cells = read(row, slots, dice);
    budget.spend(condition.text.length);
    if (program.runner(condition)({ ...stillFrame(cells, budget), dice }) === false) failing = cells;
    return failing !== undefined;
  });
  if (failing) return [broken(trial, row, failing)];
  return isExhaustive ? [] : [notProven(trial, row)];
}

function notProven({ declared: { table }, condition }: Trial, row: number): Finding {
  const { label, place } = known(table.rows[row]);
  const message = `Not proven for ${label} in "${table.title}": ${condition.text}. It is too much to try.`;
  return note('not-proven', message, place, { related: [{ place: condition.place, label: 'The condition' }] });
}

/** What a comparison asks of its left side, and of its right. */
const demands: Record<string, [string, string] | undefined> = {
  equal: ['', ''],
  unequal: ['anything but ', 'anything but '],
  less: ['under ', 'over '],
  atMost: ['at most ', 'at least '],
  more: ['over ', 'under '],
  atLeast: ['at least ', 'at most '],
};

function broken(trial: Trial, row: number, cells: Value[]): Finding {
  const { declared, condition, program, budget } = trial;
  const { table } = declared;
  const { label } = known(table.rows[row]);
  const work = (node: Expression): Value => runnerOf(node, { program, formula: condition })(stillFrame(cells, budget));
  const part = program.rolls(condition.root) ? undefined : falsePart(condition.root, work);
  const related = [{ place: placeWithin(condition, (part ?? condition.root).span), label: 'The condition' }];
  const shown = ({ name }: Column): string => cellAt(declared, row, name).text;

  const comparison = part?.kind === 'operation' ? part : undefined;
  const side = comparison?.args.findIndex((arg) => arg.kind === 'name') ?? -1;
  const [demand, named] = comparison ? [demands[comparison.name]?.[side], comparison.args[side]] : [];
  if (comparison && named?.kind === 'name' && demand !== undefined) {
    const column = known(table.columns[named.slot]);
    const wanted = demand + asText(work(argumentAt(comparison, 1 - side)), column.type, program);
    const message = `"${table.title}" gives ${column.title} ${shown(column)} for ${label}, but it should be ${wanted}.`;
    const hint = `${demand === '' ? `Write ${wanted} here` : 'Change this cell'}, or mend what it is worked out from.`;
    const isWritten = demand === '' && !cellAt(declared, row, column.name).calc;
    const fixes = isWritten ? [{ kind: 'replace', text: wanted } as const] : [];
    return error('broken-condition', message, placeOfCell(declared, row, column.name), { hint, fixes, related });
  }

  const columns = [...slotsRead([part ?? condition.root])].map((slot) => known(table.columns[slot]));
  const facts = columns.map((column) => ` ${column.title} is ${shown(column) || 'empty'}.`).join('');
  const text = part ? condition.text.slice(...part.span) : condition.text;
  const place = placeOfCell(declared, row, columns[0]?.name ?? known(table.keys[0]).column);
  return error('broken-condition', `In "${table.title}", ${text} is not true for ${label}.${facts}`, place, {
    hint: 'Mend whichever is wrong, the row or the condition.',
    related,
  });
}

/** The comparison to blame in a condition that is false, inside any "and" or "if". */
function falsePart(node: Expression, work: (node: Expression) => Value): Expression {
  if (node.kind !== 'if') return node;
  const holds = work(argumentAt(node, 0)) === true;
  if (node.word === 'and' && !holds) return falsePart(argumentAt(node, 0), work);
  const branch = argumentAt(node, holds ? 1 : 2);
  return branch.kind === 'constant' ? node : falsePart(branch, work);
}
