import { optionally } from '../../compile/attempt.ts';
import { placeOf } from '../../compile/declared-names.ts';
import type { Example } from '../../compile/rulebook.ts';
import { error, type Finding } from '../../diagnostics/finding.ts';
import { limits, type Budget } from '../../dice/budget.ts';
import { plainOf } from '../../parse/located.ts';
import { inEachRuleset } from '../check.ts';
import { Allowance } from '../proof/allowance.ts';
import { fingerprinter, Proven } from '../proven.ts';
import { asChanged } from './changed-example.ts';
import { runExample } from './run-example.ts';

/** For all the examples of a ruleset, each of which also has the limit of one answer. */
export const workForExamples = 2 * limits.work;

/** Runs every example as a test of its rule. */
export const staleExamples = inEachRuleset((ruleset, program, memory) => {
  const budget = new Allowance(workForExamples);
  const findings: Finding[] = [];
  const [fingerprintOf, proven] = [fingerprinter(ruleset, memory), Proven.in(memory)];
  const writing = proven.numberOf(JSON.stringify([ruleset.complete.language, ruleset.complete.units]));

  /** One that is known to hold is paid for all the same, so that the limit falls where it would on a first run. */
  function faultsOf(example: Example): Finding[] {
    const claim = fingerprintOf(example.rule) + JSON.stringify([writing, plainOf(example.declaration)]);
    const [work, before] = [proven.workFor(claim), budget.spent];
    if (work !== undefined) {
      optionally(() => budget.spend(work));
      return [];
    }
    const faults = budget.within(limits.work, () => runExample(example, program, budget));
    if (faults.length === 0) proven.add(claim, budget.spent - before);
    return faults;
  }

  for (const example of ruleset.examples) {
    const faults = faultsOf(example);
    if (isSpent(budget)) return [...findings, tooManyExamples(example)];
    findings.push(...(faults.length > 0 && ruleset.overlay ? asChanged(example, faults, ruleset) : faults));
  }
  return findings;
});

function isSpent(budget: Budget): boolean {
  return !optionally(() => {
    budget.spend(0);
    return true;
  });
}

function tooManyExamples({ declaration }: Example): Finding {
  const message = 'The examples take more work than the limit for one ruleset, so from here on they were not run.';
  return error('too-much-work', message, placeOf(declaration), { hint: 'Give some of them fewer dice or rounds.' });
}
