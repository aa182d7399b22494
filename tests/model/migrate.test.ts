import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { migrated } from '../../src/model/migrate.ts';
import { load } from '../../src/runtime.ts';
import { validate } from '../../src/validators/bundle.ts';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

// As the first release compiled a rule with several choices, several rows, a kept call, and a column called "type".
const bundle = read('format-1-bundle.json');

test('a bundle of format 1 gives the answers that it gave', () => {
  expect(load(bundle).evaluate('pack', { taken: ['Lamp'] }, { dice: [3] }).values).toEqual({
    rows: ['Rope', 'Lamp'],
    kinds: ['list', 'record'],
    load: 6,
  });
  expect(bundle).toEqual(read('format-1-bundle.json'));
});

test('once migrated, it fits the schema', () => {
  expect([validate({ ...bundle, format: 2 }), validate(migrated(bundle))]).toEqual([false, true]);
});
