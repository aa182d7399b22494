// Whatever is typed, the answer is a value or a finding with a place inside what was typed.
// FUZZ_RUNS and FUZZ_SEED make a longer or another run. What a run finds is kept in finds.test.ts.
import * as fc from 'fast-check';
import { test } from 'vitest';
import { addressTargets } from './addresses.ts';
import { cellTargets } from './cells.ts';
import { formulaTargets } from './formulas.ts';
import { frontmatterTargets } from './frontmatter.ts';
import { pageTargets } from './pages.ts';
import { ruleTargets } from './rules.ts';
import { tableTargets } from './tables.ts';

const seed = Number(process.env.FUZZ_SEED ?? 5);
const runs = Number(process.env.FUZZ_RUNS ?? 200);

test.each([
  ...formulaTargets,
  ...cellTargets,
  ...addressTargets,
  ...frontmatterTargets,
  ...tableTargets,
  ...ruleTargets,
  ...pageTargets,
])('$name', { timeout: 3_600_000 }, async ({ property, share = 1 }) => {
  await fc.assert(property, { seed, numRuns: Math.ceil(runs * share) });
});
