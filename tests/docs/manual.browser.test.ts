import { expect, onTestFinished, test } from 'vitest';
import { astroBuild } from '../astro/support.ts';
import { faults, soon, verdict } from '../calculator/browser-support.ts';
import { launchChromium, serveFolder } from '../support/browser.ts';
import { testFolder } from '../support/command.ts';
import { projectRoot } from '../support/files.ts';
import { search } from '../support/pages.ts';

test('the shipped site leads to the manual, which can be searched and has calculators for its examples', async () => {
  const out = testFolder();
  const { status, output } = await astroBuild(projectRoot, ['--outDir', out, '--base', '/sea/']);
  expect(status, output).toBe(0);
  expect(output).not.toContain('Published with');
  const [site, browser] = await Promise.all([serveFolder(out, '/sea/'), launchChromium()]);
  onTestFinished(() => browser.close().then(site.close));
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: 'block' });

  await page.goto(`${site.url}officers/pay/`);
  await page.getByRole('link', { name: 'The manual' }).click();
  await page.waitForURL(`${site.url}manual/`);
  expect(await faults(page)).toEqual([]);
  const hits = await search(page, `${site.url}manual/`, 'how do I hide a page');
  expect(hits.slice(0, 3).map(({ address }) => address.split('#')[0])).toContain('secrets/');

  await page.goto(`${site.url}manual/cookbook/`);
  await page.getByRole('link', { name: 'hits-and-glitches', exact: true }).click();
  // Four or more ones on six dice: 406 of 46,656 rolls.
  await soon(() => verdict(page)).toContain('0.87%');
});
