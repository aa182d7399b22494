import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { launchChromium, serveFolder, type Served } from '../support/browser.ts';
import { sealawyer } from '../support/command.ts';
import { filesOf } from '../support/files.ts';
import { duesOfBrig, oddRows, oddTitle } from './rulebook.ts';
import { onOtherSite } from './servers.ts';
import { base } from './site.ts';
import { wikis } from './wikis.ts';

const folder = inject('folder');
let browser: Browser, site: Served, exported: [path: string, content: Buffer][];

beforeAll(async () => {
  expect(await sealawyer(folder, 'export', 'rules', '--out', 'tables')).toMatchObject({ status: 0 });
  exported = [...(await filesOf(join(folder, 'tables')))];
  [browser, site] = await Promise.all([launchChromium(), serveFolder(join(folder, 'site'), base)]);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

describe.each(wikis)('$name', ({ name, formats, hasRollTable, start, addressOf }) => {
  let wiki: Served, page: Page;
  const open = (title: string) => page.goto(wiki.url + addressOf(title));

  beforeAll(async () => {
    const tableIn = (format: string) => String(exported.find(([path]) => path.startsWith(`${format}/odd/`))![1]);
    const tables = Object.fromEntries(formats.map((format) => [format, tableIn(format)]));
    await mkdir(join(folder, name));
    wiki = await start(join(folder, name), onOtherSite(site.url), tables);
    page = await browser.newPage({ viewport: { width: 1000, height: 1400 } });
    page.setDefaultTimeout(120_000);
  });
  afterAll(async () => {
    await page?.close();
    await wiki?.close();
  });

  test.each(formats)('shows each cell of the %s export as text', async (format) => {
    await open(format);
    const table = page.locator('table', { hasText: 'Plain' });
    await table.waitFor();
    const shown = await table.evaluate(({ rows }: HTMLTableElement) =>
      // MediaWiki keeps ! and % on the line of the word before.
      [...rows].map(({ cells }) => [...cells].map(({ innerText }) => innerText.replaceAll('\u00a0', ' ').trim())),
    );
    expect(shown).toEqual(oddRows);
    expect(await table.locator(':is(th, td) :not(br)').count()).toBe(0);
    expect(await page.locator('body').innerText()).toContain(oddTitle);
  });

  test("rolls what the manual's steps have embedded", async () => {
    await open('play');
    const calculator = page.frameLocator('iframe[title="Make port"]');
    await expect.poll(() => calculator.locator('.verdict b').first().innerText()).toBe(duesOfBrig.mean);
    await calculator.getByRole('button', { name: 'Roll', exact: true }).click();
    expect(await calculator.locator('.turn').innerText()).toMatch(duesOfBrig.rolled);
    if (hasRollTable) {
      const table = page.frameLocator('iframe[title="Search"]');
      await table.getByRole('button', { name: 'Roll d6' }).click();
      expect(await table.locator('.roll').innerText()).toMatch(/^([1-4]\s+d6\s+Waved through|[56]\s+d6\s+Seized)$/);
    }
    expect(await page.locator('a[href*="/embed/"]:visible').count()).toBe(0);
  });
});
