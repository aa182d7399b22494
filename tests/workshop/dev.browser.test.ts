import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { previewFiles, tokenHeader } from '../../src/render/preview.ts';
import { field, press, soon } from '../calculator/browser-support.ts';
import { launchChromium } from '../support/browser.ts';
import { startPreview } from '../support/command.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { dues, harbour } from './support.ts';

const onWindows = (page) => page.replaceAll('\n', '\r\n');
let folder, preview, url, browser, page;
const onDisk = () => readFile(join(folder, 'harbour/dues.md'), 'utf8');

beforeAll(async () => {
  folder = await scratchFolder();
  await writeFiles(folder, { ...harbour, 'harbour/dues.md': onWindows(dues()) });
  ({ preview, url } = await startPreview(folder));
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(`${url}harbour/dues/`);
  await page.getByRole('link', { name: 'Make a house rule' }).click();
});

afterAll(async () => {
  preview?.kill();
  await browser?.close();
  await rm(folder, { recursive: true });
});

test('Save changes the edited line of the real file, and keeps an edit made elsewhere meanwhile', async () => {
  await field(page, 'Sloop, Daily').fill('12 gp');
  await page.getByText('1 file to save').waitFor();
  await writeFiles(folder, { 'harbour/dues.md': onWindows(dues().replace('hang', 'swim')) });
  await page.locator('.worksheet').getByText('Smugglers swim').waitFor();
  await press(page, 'Save');
  await soon(onDisk).toBe(onWindows(dues('12 gp').replace('hang', 'swim')));
  await page.getByText('Your files are up to date').waitFor();
});

test('a newer edit of the same line is never written over', async () => {
  await field(page, 'Sloop, Daily').fill('13 gp');
  await page.getByText('1 file to save').waitFor();
  await writeFiles(folder, { 'harbour/dues.md': dues('14 gp') });
  await page.getByText('has changed on the disk').waitFor();
  await press(page, 'Save');
  await page.getByText('Nothing was saved').waitFor();
  expect(await onDisk()).toBe(dues('14 gp'));
  await press(page, 'Take the newer one');
  await soon(() => field(page, 'Sloop, Daily').inputValue()).toBe('14 gp');
});

test('only that page, on this machine, reads or writes the files', async () => {
  async function ask(path, headers, body = undefined) {
    const sent = request(new URL(path, url), { method: body ? 'POST' : 'GET', headers }).end(body);
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, body: await text(response) };
  }
  const token = await page.locator('script[data-token]').getAttribute('data-token');
  const own = { origin: new URL(url).origin, [tokenHeader]: token };
  const edit = JSON.stringify([{ path: 'new.md', was: null, text: 'New' }]);
  const elsewhere = [{ host: 'rules.example' }, { 'x-forwarded-for': '192.0.2.1' }];
  for (const change of [{ [tokenHeader]: 'guess' }, { origin: 'https://wiki.example' }, ...elsewhere]) {
    expect((await ask(previewFiles, { ...own, ...change })).status).toBe(403);
    expect((await ask(previewFiles, { ...own, ...change }, edit)).status).toBe(403);
  }
  for (const headers of elsewhere) expect((await ask('workshop/', headers)).body).not.toContain(token);
  await expect(readFile(join(folder, 'new.md'))).rejects.toThrow('ENOENT');
  expect((await ask(previewFiles, own, edit)).status).toBe(200);
  expect(await readFile(join(folder, 'new.md'), 'utf8')).toBe('New');
});
