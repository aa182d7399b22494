import { expect, test } from 'vitest';
import { readDraft } from '../../src/cli/dev/draft.ts';
import { liveSite } from '../../src/cli/dev/live-site.ts';
import { Workspace } from '../../src/language/workspace.ts';
import { writeFiles } from '../support/files.ts';
import { testFolder } from '../support/command.ts';

test('search works in a new version of the preview while the last one is still being indexed', async () => {
  async function versionWith(sections: number) {
    const folder = testFolder();
    const text = Array.from({ length: sections }, (_, number) => `## Part ${number}\n\nWords.\n`).join('\n');
    await writeFiles(folder, { 'index.md': `# Book\n\nWords.\n\n${text}` });
    const { rendered, root } = readDraft(folder, {}, new Workspace()).good!;
    return liveSite(rendered, root, new Map());
  }
  const versions = [await versionWith(1), await versionWith(300)];
  const entries = await Promise.all(versions.map((site) => site('pagefind/pagefind-entry.json')));
  expect(entries.map((entry) => JSON.parse(Buffer.from(entry!).toString()).languages.en.page_count)).toEqual([2, 301]);
});

test('a fault of our own shows in the preview, and does not end it', async () => {
  const folder = testFolder();
  await writeFiles(folder, { 'index.md': '# Book' });
  const parse = () => {
    throw new TypeError('A slip');
  };
  expect(readDraft(folder, { parse }, new Workspace()).problems).toEqual([
    { severity: 'error', text: expect.stringContaining('a fault of its own: TypeError: A slip') },
  ]);
});
