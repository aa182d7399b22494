// Faults of real rulebooks, retold in few words. Each folder says what it must give: <!-- finds CODE: words -->.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkRulebook } from '../../src/checks/all.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';

const fixtures = join(import.meta.dirname, 'fixtures');
const filesIn = (folder) =>
  readdirSync(join(fixtures, folder)).map((path) => ({
    path,
    text: readFileSync(join(fixtures, folder, path), 'utf8'),
  }));
const check = (files) => checkRulebook(compileRulebook({ name: 'printed', files }));

test.each(readdirSync(join(fixtures, 'as-printed')))('%s', (name) => {
  const files = filesIn(`as-printed/${name}`);
  const wanted = files.flatMap(({ text }) => [...text.matchAll(/<!-- finds ([a-z-]+): (.*?) ?-->/g)]);
  const found = check(files).map(({ code, message }) => [code, message]);
  expect(wanted).not.toEqual([]);
  for (const [, code, words] of wanted) expect(found).toContainEqual([code, expect.stringContaining(words)]);
  expect(found.filter(([code]) => code === 'not-proven')).toEqual([]);
});

test('sound tables are not flagged, declared or not', () => {
  const [{ path, text }] = filesIn('sound');
  expect(check([{ path, text }])).toEqual([]);
  const plain = check([{ path, text: text.replace(/^---.*?\n---\n/s, '') }]);
  expect(plain.filter(({ severity }) => severity !== 'note')).toEqual([]);
});
