import { expect, test } from 'vitest';
import { overlay, page } from '../overlay/support.ts';
import { writeFiles } from '../support/files.ts';
import { sealawyer, testFolder } from '../support/command.ts';

test('a page that house rules take past a limit stops the build with its name and the limit', async () => {
  const folder = testFolder();
  const deep = '<div>'.repeat(200);
  await writeFiles(folder, {
    'base/index.md': page({ ruleset: { title: 'Base' } }, `## One\n\n${deep}`),
    ...overlay('house', 'base', { sections: { Two: { after: 'One' } } }, `## Two\n\n${deep}`),
  });
  const { status, stderr } = await sealawyer(folder, 'build', '.', '--out', 'site');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^\S+\.md: This is past the limit of 300 levels/m)]);
});
