// What is worked out while compiling: values, and the `calc:` spans in prose.
import type { InlineCode } from 'mdast';
import type { Finding, Place } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { placeWithin } from '../diagnostics/source-text.ts';
import { Budget } from '../dice/budget.ts';
import { formulaSolver } from '../evaluate/odds/solver.ts';
import type { Program } from '../evaluate/program.ts';
import { stillFrame } from '../evaluate/run-steps.ts';
import { runnerOf } from '../evaluate/runner.ts';
import { asJson, asText } from '../evaluate/types/all.ts';
import type { Expression, Formula, StoredValue } from '../model/bundle.generated.ts';
import { argumentAt, formulaIn, formulasOfTable, nodesUnder } from '../model/expression.ts';
import { compare, isRational } from '../model/rational.ts';
import type { Value } from '../model/value.ts';
import type { CalcSpan, Page } from '../parse/page.ts';
import { optionally, reporting } from './attempt.ts';
import { compileFormula } from './formula/formula.ts';
import { storedType } from './formula/types.ts';
import { pageScope, type Names, type Scope } from './scope.ts';
import { findMarkdown } from './table/layout.ts';

/** Gives each value that rolls no dice its result, for readers of the data who run no formulas. */
export function workOutValues(program: Program, budget: Budget, findings: Finding[]): void {
  for (const value of program.ruleset.values) {
    const { formula, type } = value;
    if (program.rolls(formula.root) || !['number', 'boolean', 'text'].includes(type.kind)) continue;
    const workOut = (): StoredValue =>
      asJson(valueOf(formula.root, formula, program, budget), type, program) as StoredValue;
    value.value = reporting(findings, formula.place, workOut);
  }
}

export function calculateSpans(
  pages: readonly Page[],
  names: Names,
  program: Program,
  budget: Budget,
  findings: Finding[],
): Map<InlineCode, string> {
  const calculated = new Map<InlineCode, string>();
  const lineOf = ({ file, line }: Place): string => `${line} ${file}`;
  const inCells = new Set(program.ruleset.tables.flatMap(formulasOfTable).map(({ place }) => lineOf(place)));
  const compiled = new Set(program.ruleset.tables.map(({ name }) => name));
  const faulty = [...names.tables.declarations].flatMap(([name, declared]) =>
    compiled.has(name) ? [] : ((declared.markdown ?? optionally(() => findMarkdown(declared)))?.rows ?? []),
  );
  const inFaultyTables = new Set(faulty.map(({ place }) => lineOf(place)));
  for (const page of pages) {
    for (const span of page.calcSpans) {
      if (inFaultyTables.has(lineOf(span.formula.place))) continue;
      const place = placeWithin(span.formula, [0, span.formula.text.length]);
      const shown = reporting(findings, place, () =>
        calculate(span, inCells.has(lineOf(place)), pageScope(names, page), program, budget),
      );
      if (shown !== undefined) calculated.set(span.node, shown);
    }
  }
  return calculated;
}

function valueOf(node: Expression, formula: Formula, program: Program, budget: Budget): Value {
  return runnerOf(node, { program, formula })(stillFrame([], budget));
}

/** What a span shows. `calc: +bonus` always shows its sign, and a value or cell that holds dice shows the dice. */
function calculate(span: CalcSpan, isInCell: boolean, scope: Scope, program: Program, budget: Budget): string {
  const { formula, type } = compileFormula(span.formula, scope);
  if (type.kind === 'result') {
    fail('wrong-type', 'A rule has several results.', { hint: 'Name a step after it, with a dot.' });
  }
  const dice = diceShown(formula.root, formula, program, budget);
  if (dice !== undefined) return dice;
  if (isInCell && program.rolls(formula.root) && !nodesUnder(formula.root).some(({ kind }) => kind === 'call')) {
    return rollShown(formula, program);
  }
  // A step of a rule that rolls dice elsewhere, such as its DC, still has one value.
  const [only, another] = formulaSolver(formula, { program, budget })([]).outcomes;
  if (isInCell && another) return rollShown(formula, program);
  if (!only || another) {
    fail('bad-dice', 'This depends on dice, so it has no one value to show.', {
      hint: 'Write the dice as plain text, or name a value or cell that holds them. In a table, declare the table, with this column under "text".',
    });
  }
  const { value } = only;
  const signed = formula.text.trimStart().startsWith('+') && isRational(value) && compare(value, 0) >= 0;
  const text = asText(value, storedType(type), program);
  if (signed) return `+${text}`;
  return isRational(value) ? text.replace(/^-/, '−') : text;
}

function diceShown(node: Expression, formula: Formula, program: Program, budget: Budget): string | undefined {
  if (!program.rolls(node)) return undefined;
  if (node.kind === 'value') return program.value(node.name).formula.text;
  if (node.kind === 'cell' && !node.combine && !program.rolls(argumentAt(node, 0))) {
    const index = program.table(node.table);
    const row = index.row(valueOf(argumentAt(node, 0), formula, program, budget) as number);
    return formulaIn(row, node.column)?.text;
  }
  return undefined;
}

/** What a cell rolls when it is read, for someone with the page and real dice. */
function rollShown({ root, text }: Formula, program: Program): string {
  const node = root.kind === 'cell' ? argumentAt(root, 0) : root;
  if (node.kind !== 'draw' && node.kind !== 'lookup') return text;
  const { title, die } = program.table(node.table).table;
  const [first, ...others] = node.args.map(({ span }) => text.slice(...span));
  if (node.kind === 'lookup') return `[roll ${[first, ...others].join(', ')} on ${title}]`;
  if (!die) return `[draw ${first ?? '1'} from ${title}]`;
  return first === undefined
    ? `[roll on ${title}]`
    : `[roll ${first} ${node.back ? 'times' : 'different rows'} on ${title}]`;
}
