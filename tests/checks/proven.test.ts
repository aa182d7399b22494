import { expect, test } from 'vitest';
import { Proven } from '../../src/checks/proven.ts';
import { Workspace } from '../../src/language/workspace.ts';
import { pageWith } from '../support/rules.ts';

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
    const workspace = new Workspace();
    function faultsAfter(change) {
      workspace.set('page.md', pageOf(change));
      return workspace.review().findings.length;
    }
    const proofs = () => Proven.in(workspace.rulebook.memory).size;
    expect([faultsAfter({}), faultsAfter({ prose: 'Moved down.\n\n' }), proofs(), faultsAfter(edit)]).toEqual([
      0, 0, 2, 1,
    ]);
  },
);
