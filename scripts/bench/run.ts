// npm run bench -- [--json] [--book DIR] [GROUP…]
import { parseArgs } from 'node:util';
import { inColumns } from '../../src/cli/columns.ts';
import { build, growth, oneFile } from './build.ts';
import { calculators } from './calculators.ts';
import { check } from './check.ts';
import { explain } from './explain.ts';
import { keystroke } from './keystroke.ts';
import { lookup } from './lookup.ts';
import { figure, type Benchmark, type Measurement } from './measure.ts';
import { move } from './move.ts';
import { odds, pools, processes } from './odds.ts';
import { preview } from './preview.ts';
import { roll } from './roll.ts';
import { sizes } from './sizes.ts';
import { tables } from './tables.ts';
import { workshop } from './workshop.ts';

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, book: { type: 'string' } },
  allowPositionals: true,
});

const groups: Record<string, Benchmark> = {
  lookup,
  explain,
  roll,
  odds,
  pools,
  processes,
  tables,
  check: () => check(values.book),
  build,
  growth,
  'one-file': oneFile,
  preview,
  keystroke,
  calculators,
  move,
  workshop,
  sizes,
};

const measurements: Measurement[] = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(groups)) {
  const measure = groups[name];
  if (!measure) throw new Error(`The groups are ${Object.keys(groups).join(', ')}.`);
  console.error(`Measuring ${name}…`);
  measurements.push(...(await measure()));
}

function rowOf({ name, ratio, target, detail }: Measurement): string[] {
  const [met, wanted] =
    'atLeast' in target
      ? [ratio >= target.atLeast, `≥ ${target.atLeast}`]
      : [ratio <= target.atMost, `≤ ${target.atMost}`];
  return [name, figure(ratio), wanted, met ? 'met' : 'MISSED', detail];
}

const table = inColumns([['Name', 'Ratio', 'Target', '', 'Figures'], ...measurements.map(rowOf)], [1]);
console.log(values.json ? JSON.stringify(measurements.map(({ name, ratio }) => ({ name, ratio }))) : table.join('\n'));
