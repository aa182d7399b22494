import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftsOf } from '../../src/cli/dev/drafts.ts';
import { testFolder } from '../support/command.ts';
import { writeFiles } from '../support/files.ts';

const plot = 'The butler did it.';
const broken = { 'doors.md': '---\nvalues: [\n---\nNew doors.' };

async function previewAfter(edit) {
  const folder = testFolder();
  await writeFiles(folder, { 'index.md': '# Book', 'doors.md': 'Old doors.', 'plot.md': plot });
  const next = draftsOf(folder, {});
  next();
  await edit(folder);
  const { good, behind, changed } = next();
  return { behind, changed, site: JSON.stringify(good?.rendered) };
}

test.each([
  ['a mistyped key', { 'plot.md': `---\npubilsh: no\n---\n${plot}` }],
  ['a key without its colon', { 'plot.md': `---\npublish no\n---\n${plot}` }],
  ['a key, beside an error elsewhere', { ...broken, 'plot.md': `---\nPublish: no\n---\n${plot}` }],
  ['a comment, beside an error elsewhere', { ...broken, 'plot.md': `%%${plot}%%` }],
  ['an ignore file, beside an error elsewhere', { ...broken, '.sealawyerignore': 'plot.md' }],
  ['deletion, beside an error elsewhere', broken, 'plot.md'],
])('%s withdraws a page from the last good version', async (_, files, deleted?) => {
  const { site, ...state } = await previewAfter(async (folder) => {
    await writeFiles(folder, files);
    if (deleted) await rm(join(folder, deleted));
  });
  expect(state).toEqual({ behind: true, changed: true });
  expect(site).toContain('Old doors');
  expect(site).not.toContain('butler');
});

test('an error alone withdraws nothing, and shows nothing new', async () => {
  const { site, changed } = await previewAfter((folder) => writeFiles(folder, { ...broken, 'new.md': 'Ghosts.' }));
  expect([changed, ...['Old doors', 'butler', 'Ghosts'].map((words) => site.includes(words))]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});
