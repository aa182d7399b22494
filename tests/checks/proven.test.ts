import { expect, test } from 'vitest';
import { reviewRulebook } from '../../src/checks/all.ts';
import { compilePages, pageWith } from '../support/rules.ts';

function pageOf({ bonus = 1, most = 2, share = 2, top = 9, range = '0 to top', prose = '' }) {
  const front = {
    values: { bonus, top },
    tables: { loot: { keys: { Roll: '1 to 7' } } },
    rules: { inner: { inputs: { n: { range: `1 to ${most}` } }, steps: { same: 'n' } } },
  };
  const steps = { each: { formula: '6 / loot(d6 + bonus).share', range }, more: 'inner(n = d2).same' };
  return pageWith(steps, { front, body: `${prose}\n## Loot\n\n| Roll | Share |\n|-|-|\n| 1–7 | ${share} |\n` });
}

test.each([{ bonus: 2 }, { most: 1 }, { share: 0 }, { range: '0 to 2' }, { top: 2 }])(
  'a proof is not reused after the edit %j',
  (edit) => {
    const proven = new Set();
    const faultsAfter = (change) => reviewRulebook(compilePages(pageOf(change)).rulebook, proven).findings.length;
    expect([faultsAfter({}), faultsAfter({ prose: 'Moved down.\n\n' }), proven.size, faultsAfter(edit)]).toEqual([
      0, 0, 2, 1,
    ]);
  },
);
