import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workForExamples } from '../../src/checks/rules/stale-example.ts';
import { parserBounds } from '../../src/cli/parser/line.ts';
import { typeLimits } from '../../src/compile/formula/lists.ts';
import { deepestChain, mostLevels } from '../../src/compile/linker.ts';
import { mostSlots } from '../../src/compile/rule/block.ts';
import { mostFields } from '../../src/compile/rule/input-rows.ts';
import { mostCells } from '../../src/compile/table/across.ts';
import { mostCopies } from '../../src/compile/table/chance.ts';
import { deepestProcess } from '../../src/compile/rule/process.ts';
import { limits as answer } from '../../src/dice/budget.ts';
import { mostOptions } from '../../src/evaluate/across.ts';
import { mostAncestors } from '../../src/overlay/lineage.ts';
import { mostSpans } from '../../src/parse/formula/phrase.ts';
import { formulaLimits as formula } from '../../src/parse/formula/tokens.ts';
import { limits as file } from '../../src/parse/limits.ts';
import { mostBytesOf } from '../../src/render/used-files.ts';

/** The values in this order. A limit that is not named comes last, and so fails the test until the page has it. */
function inOrder(limits, names) {
  return [...new Set([...names.split(' '), ...Object.keys(limits)])].map((name) => limits[name].most ?? limits[name]);
}

test('the page of limits gives each one as the code has it', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const stated = [...page.matchAll(/\| +([\d,]+) \|$/gm)].map(([, most]) => Number(most.replaceAll(',', '')));
  expect(stated).toEqual([
    ...inOrder(file, 'fileSize lines nesting repeats'),
    parserBounds.megabytes,
    parserBounds.seconds,
    ...['map.png', 'map.svg'].map(mostBytesOf),
    ...inOrder(formula, 'tokens nesting'),
    ...[mostLevels, typeLimits.depth, typeLimits.parts, mostSpans, mostCopies, mostCells],
    ...[mostSlots, mostFields, deepestProcess, mostOptions, deepestChain, mostAncestors, workForExamples],
    ...inOrder(answer, 'dice items letters sides digits rounds states cases work'),
  ]);
});
