import { expect, test } from 'vitest';
import blackFlag from '../../generated/black-flag/index.js';
import { changesReaching } from '../../src/model/changes.ts';

const reaching = (id, changes = blackFlag.changes) =>
  changesReaching(
    changes,
    blackFlag,
    blackFlag.rules.find((rule) => rule.id === id),
  );

test('a house rule reaches a calculator only through the parts of a sheet that it uses', () => {
  expect(reaching('favor-a-port')).toEqual([]);
  expect(reaching('starting-morale')).toMatchObject([{ name: 'purse', part: 'infamy' }]);
  // The company's sheet reads the speeds, but only to fill "Drive the crew".
  const faster = [{ kind: 'cell', name: 'speeds', part: 'times_the_speed' }];
  expect([reaching('drive-the-crew', faster), reaching('chum-the-waters', faster)]).toEqual([faster, []]);
});
