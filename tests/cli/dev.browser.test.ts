import { once } from 'node:events';
import { rename, rm } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { startPreview } from '../support/command.ts';

const doors = (strength) => `---
tables:
  doors: { keys: Door }
rules:
  force-a-door:
    steps:
      opens: d20 >= doors(iron).strength
---
## Doors

| Door | Strength |
|------|----------|
| Iron | ${strength} |
| Oak  | 10 |
`;

let top, folder, preview, url, browser, page;

beforeAll(async () => {
  top = await scratchFolder();
  folder = join(top, 'delve');
  await writeFiles(folder, {
    'index.md': '---\nruleset: { title: Delve }\n---\nGoing down.',
    'doors.md': doors(18),
    'plot.md': '---\npublish: no\n---\nThe butler did it.',
  });
  ({ preview, url } = await startPreview(folder));
  browser = await launchChromium();
  page = await browser.newPage();
});

afterAll(async () => {
  preview?.kill();
  await browser?.close();
  await rm(top, { recursive: true });
});

const statusOf = async (path) => (await fetch(url + path)).status;
const eventually = (job) => expect.poll(job, { timeout: 30_000 });

test('a saved edit shows, and a mistake shows over the last good version until it is mended', async () => {
  await page.goto(`${url}doors`);
  await page.getByRole('cell', { name: '18' }).waitFor();
  await writeFiles(folder, { 'doors.md': doors(19) });
  await page.getByRole('cell', { name: '19' }).waitFor();

  await writeFiles(folder, { 'doors.md': doors('<b>2O</b>') });
  await page.getByRole('alert').getByText('"2O" is not a plain number').waitFor();
  expect(await page.getByRole('alert').locator('pre').first().innerText()).toContain('<b>2O</b>');
  expect(await page.getByRole('cell', { name: '19' }).isVisible()).toBe(true);

  await writeFiles(folder, { 'doors.md': doors(16) });
  await page.getByRole('cell', { name: '16' }).waitFor();
  expect(await page.locator('sealawyer-findings').count()).toBe(0);
});

test('the calculator and search follow the edit', async () => {
  await writeFiles(folder, { 'doors.md': `${doors(14)}\nBring a portcullis.\n` });
  await page.getByText('portcullis').waitFor();
  await page.goto(`${url}embed/delve/force-a-door/`);
  await page.getByText('35%').first().waitFor();
  await page.goto(url);
  await page.getByRole('button', { name: 'Search' }).first().click();
  await page.keyboard.type('portcullis');
  await page.getByRole('dialog').getByText('Doors').first().waitFor();
});

test('new, renamed and deleted files are noticed', async () => {
  await writeFiles(folder, { 'more/traps.md': 'Mind the pit.' });
  await eventually(() => statusOf('more/traps/')).toBe(200);
  await rename(join(folder, 'more/traps.md'), join(folder, 'more/pits.md'));
  await eventually(async () => [await statusOf('more/traps/'), await statusOf('more/pits/')]).toEqual([404, 200]);
  await rm(join(folder, 'more'), { recursive: true });
  await eventually(() => statusOf('more/pits/')).toBe(404);
});

test('an edit to a base beside the folder is noticed', async () => {
  await writeFiles(top, {
    'base/index.md': '---\nruleset: { title: Base }\n---\nOld words.',
    'delve/index.md': '---\nruleset: { title: Delve, extends: base }\n---\nGoing down.',
  });
  const inherited = async () => (await fetch(`${url}base/`)).text();
  await eventually(inherited).toContain('Old words.');
  await eventually(async () => {
    await writeFiles(top, { 'base/index.md': '---\nruleset: { title: Base }\n---\nNew words.' });
    await setTimeout(200);
    return inherited();
  }).toContain('New words.');
});

test('it serves the site alone, on loopback, and not under the name of another site', async () => {
  expect(new URL(url).hostname).toBe('127.0.0.1');
  for (const path of ['plot/', 'plot.md', 'doors.md', '%2e%2e/package.json', '%', 'sw.js']) {
    expect(await statusOf(path), path).toBe(404);
  }
  const [response] = await once(get(url, { headers: { host: 'example.com' } }), 'response');
  expect(response.resume().statusCode).toBe(403);
});

test('it follows a folder that takes the place of its own', async () => {
  await writeFiles(join(top, 'new'), { 'index.md': '# Anew', 'a/b.md': '# B' });
  await rename(folder, join(top, 'old'));
  await rename(join(top, 'new'), folder);
  await eventually(() => statusOf('a/b/')).toBe(200);
  await writeFiles(folder, { 'a/c.md': '# C' });
  await eventually(() => statusOf('a/c/')).toBe(200);
});
