import { optionally } from '../../compile/attempt.ts';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { note, type Finding } from '../../diagnostics/finding.ts';
import { remembered } from '../../evaluate/remembered.ts';
import type { Rule, Table } from '../../model/bundle.generated.ts';
import { inEachRuleset } from '../check.ts';
import { Algebra } from '../proof/algebra.ts';
import { Allowance } from '../proof/allowance.ts';
import { solve } from '../proof/solve.ts';
import { fingerprinter, Proven } from '../proven.ts';
import { axesOf, type Axis } from '../tables/axis.ts';
import { hazardsOf, type RuleHazard } from './hazards.ts';
import { extentOf, type Scope } from './scope.ts';
import { wholeMove } from './whole-move.ts';
import { findWitness } from './witness.ts';
import { confirmed } from './wording.ts';

/** In the units of a Budget. The whole grows with the number of rules, so a long rulebook is not cut short. */
const work = { following: 3_000_000, proving: 1_500_000, ruleset: 40_000_000, perRule: 200_000 };

/**
 * What can go wrong when a rule runs, for any input and any roll. Each hazard is proven impossible, or shown by a run
 * of the real evaluator, or else reported as not proven.
 */
export const reach = inEachRuleset((ruleset, program, memory) => {
  const rules: Rule[] = [...ruleset.complete.rules, ...(ruleset.complete.sheets ?? [])];
  const budget = new Allowance(work.ruleset + work.perRule * rules.length);
  const axes = new Map<Table, Axis[]>();
  const tools = {
    program,
    budget,
    axesOf: (table: Table) => remembered(axes, table, () => axesOf(table, program.notation)),
  };
  const [fingerprintOf, proven] = [fingerprinter(ruleset, memory), Proven.in(memory)];
  const findings = rules.flatMap((rule) =>
    memory.reuse(checkRule, rule, [], () => {
      const claim = fingerprintOf(rule);
      if (proven.workFor(claim) !== undefined) return [];
      const found = checkRule(rule, ruleset, { ...tools, algebra: new Algebra(budget) });
      if (found.length === 0) proven.add(claim);
      return found;
    }),
  );
  return [...Map.groupBy(findings, ({ place }) => extentOf(place)).values()].flatMap(onceEach);
});

/** A value or a cell has one fault, however many rules meet it. Once it is shown, doubts about it add nothing. */
function onceEach(atOnePlace: Finding[]): Finding[] {
  const errors = atOnePlace.filter(({ severity }) => severity === 'error');
  const byCode = Map.groupBy(errors.length > 0 ? errors : atOnePlace, ({ code }) => code);
  return [...byCode.values()].flatMap((alike) => alike.slice(0, 1));
}

type Tools = Pick<Scope, 'algebra' | 'budget' | 'axesOf' | 'program'>;

/** What can go wrong in the changes that a result makes, and in what it gives the next rule. */
function hazardsAfter(rule: Rule, tools: Tools): RuleHazard[] {
  const move = wholeMove(rule, tools.program);
  return move ? hazardsOf(move.rule, [], tools).filter(({ extent }) => extent.steps > move.stepsBefore) : [];
}

function checkRule(rule: Rule, { resultRanges }: CompiledRuleset, tools: Tools): Finding[] {
  const { algebra, budget, program } = tools;
  const ranges = resultRanges.filter((range) => range.rule === rule);
  const hazards = optionally(() =>
    budget.within(work.following, () => [...hazardsOf(rule, ranges, tools), ...hazardsAfter(rule, tools)]),
  );
  if (!hazards) {
    const message = `Not proven that "${rule.title}" always has an answer: it is too large to follow.`;
    return [note('not-proven', message, rule.place)];
  }

  return hazards.flatMap((hazard) => {
    const search = optionally(() =>
      budget.within(work.proving, () => ({ lead: solve(hazard.statement, algebra, true) })),
    );
    if (search && !search.lead) return [];
    const witness = findWitness({ hazard, program, budget }, search?.lead);
    if (witness) return confirmed(hazard, witness, tools);
    const message = `Not proven that ${hazard.promise}, though no input was found that breaks it.`;
    const hint = 'Narrow the ranges of the inputs, or make it plain with "if", min, max or clamp.';
    return note('not-proven', message, hazard.place, { hint });
  });
}
