// Formulas that run, but almost surely not as their author meant.
import { warning, type Finding } from '../../diagnostics/finding.ts';
import { placeWithin } from '../../diagnostics/source-text.ts';
import type { Program } from '../../evaluate/program.ts';
import type { CellNode, Expression, Formula, Step } from '../../model/bundle.generated.ts';
import { argumentAt, formulaIn, formulasOfStep, formulasOfTable, nodesUnder } from '../../model/expression.ts';
import { inEachRuleset } from '../check.ts';

/** A formula, with the steps that its names can stand for. */
interface Written {
  formula: Formula;
  steps: readonly Step[];
}

export const listSlips = inEachRuleset(({ complete: { rules, values, tables } }, program) => {
  const alone = [...values.map(({ formula }) => formula), ...tables.flatMap(formulasOfTable)];
  const written: Written[] = [
    ...alone.map((formula) => ({ formula, steps: [] })),
    ...rules.flatMap(({ steps }) => writtenIn(steps, [])),
  ];
  return written.flatMap((one) =>
    nodesUnder(one.formula.root).flatMap((node) => [
      ...summedRows(node, one, program),
      ...unworkedSpan(node, one, program),
    ]),
  );
});

function writtenIn(own: readonly Step[], outer: readonly Step[]): Written[] {
  const steps = [...outer, ...own];
  return own.flatMap(formulasOfStep).flatMap((formula) => {
    const { root } = formula;
    return root.kind === 'process' ? writtenIn([...root.start, ...root.round], steps) : { formula, steps };
  });
}

/** One roll for each of a list, to which a column of that whole list is added. With `sum(…)` round it, that is meant. */
function summedRows(node: Expression, { formula, steps }: Written, program: Program): Finding[] {
  if ((node.kind !== 'repeat' && node.kind !== 'each') || !program.rolls(node)) return [];
  const behind = (inner: Expression): Expression =>
    steps.find(({ slot }) => inner.kind === 'name' && slot === inner.slot)?.formula.root ?? inner;
  const isSame = (a: Expression, b: Expression): boolean => meaningOf(behind(a)) === meaningOf(behind(b));
  /** Whether some rows are a list, or were looked up by it. */
  const areOf = (rows: Expression, list: Expression): boolean => {
    const found = behind(rows);
    return [rows, ...(found.kind === 'lookup' ? found.args : [])].some((one) => isSame(one, list));
  };
  const [times, ...body] = node.args.map((arg, at) => (at === 0 && node.kind === 'repeat' ? behind(arg) : arg));
  const list =
    node.kind === 'each' ? times : times?.kind === 'operation' && times.name === 'count' ? times.args[0] : undefined;
  if (!list) return [];
  const textOf = ({ span }: Expression): string => formula.text.slice(...span);
  const isSlip = (inner: Expression): inner is CellNode =>
    inner.kind === 'cell' &&
    inner.combine === 'sum' &&
    !/^sum\b/i.test(textOf(inner)) &&
    areOf(argumentAt(inner, 0), list);
  return body
    .filter((part) => program.rolls(part))
    .flatMap((part) => nodesUnder(part).filter(isSlip))
    .map((cell) => {
      const rows = textOf(argumentAt(cell, 0));
      return warning(
        'summed-rows',
        `"${textOf(cell)}" is the total of all those rows, and each roll gets the whole of it.`,
        placeWithin(formula, cell.span),
        {
          hint: `To give each its own, write count(one in ${rows} where d20 + one.${cell.column} >= 10). If the total is meant, write sum(${textOf(cell)}).`,
        },
      );
    });
}

function meaningOf(node: Expression): string {
  return JSON.stringify(node, (key, value: unknown) => (key === 'span' ? undefined : value));
}

/** A name is taken as it is written, so a span in it would be shown as "calc: …". */
function unworkedSpan(node: Expression, { formula }: Written, program: Program): Finding[] {
  if (node.kind !== 'cell') return [];
  const { rows, columns } = program.table(node.table).table;
  const row = rows.find((one) => !formulaIn(one, node.column) && /\bcalc:/i.test(String(one.cells[node.column])));
  const title = columns.find(({ name }) => name === node.column)?.title ?? node.column;
  if (!row) return [];
  return [
    warning(
      'unworked-span',
      `A cell of "${title}" has a "calc:" span among its words, which this would give as it is written.`,
      placeWithin(formula, node.span),
      {
        hint: `Add "text: [${title}]" where the table is declared.`,
        related: [{ place: row.place, label: 'The row' }],
      },
    ),
  ];
}
