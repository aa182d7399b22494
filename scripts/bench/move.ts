import { equal } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { newCampaign, writeCampaign, type Campaign } from '../../src/runtime.ts';
import { buildAndServe, launchChromium, type ServedSite } from '../../tests/support/browser.ts';
import { coldRun, figure, median, timesOf, type Measurement } from './measure.ts';
import { rulesOf } from './rules.ts';

const logLengths = [50, 5000] as const;
const runs = 15;

const ledger = `---
sheets:
  purse:
    fields:
      gold: { range: 0 or more, default: 0 }
rules:
  earn:
    inputs:
      wage: { range: 1 to 100, default: 1 }
    steps:
      pay: wage
    apply:
      purse.gold: purse.gold + pay
---
`;

function campaignOf(length: number): Campaign {
  const rules = rulesOf(ledger);
  let campaign = newCampaign();
  while (campaign.moves.length < length) campaign = rules.record(campaign, 'earn', { wage: 1 }).campaign;
  return campaign;
}

/** Runs in a page: the milliseconds from `start` until something is shown. */
async function timeUntil([selector, tap]: readonly [string, string?]): Promise<number> {
  const start = tap === undefined ? 0 : performance.now();
  if (tap !== undefined) document.querySelector<HTMLElement>(tap)?.click();
  while (!document.querySelector(selector)) await new Promise((resume) => setTimeout(resume));
  return performance.now() - start;
}

async function phoneWith(browser: Browser, site: ServedSite, file: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: 'block' });
  await page.goto(`${site.url}bench/sheets/`);
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: 'Keep it on this device' }).click();
  await page.locator('.undo-bar').waitFor();
  return page;
}

/** Records a move in a calculator, and opens the sheets to see it. */
async function play(page: Page, site: ServedSite, goldAfter: number): Promise<[record: number, open: number]> {
  await page.goto(`${site.url}embed/bench/earn/`);
  await page.locator('.record').waitFor();
  const record = await page.evaluate(timeUntil, ['.recorded', '.record'] as const);
  await page.goto(`${site.url}bench/sheets/`, { waitUntil: 'commit' });
  const open = await page.evaluate(timeUntil, ['.log li'] as const);
  equal(await page.locator('.tiles b').innerText(), goldAfter.toLocaleString('en'));
  return [record, open];
}

function compared(name: string, [short = NaN, long = NaN]: readonly number[]): Measurement {
  const detail = `${figure(long)} ms with ${figure(logLengths[1])} moves; ${figure(short)} ms with ${logLengths[0]}`;
  return { name, ratio: long / short, target: { atMost: 1.5 }, detail };
}

/** Whether a long log slows the next move, in the browser and on the command line. */
export async function move(): Promise<Measurement[]> {
  const [site, browser] = await Promise.all([
    buildAndServe({ 'bench/index.md': '---\nruleset: { title: Ledger }\n---\n', 'bench/ledger.md': ledger }),
    launchChromium(),
  ]);
  try {
    const sides = [];
    for (const length of logLengths) {
      const file = join(site.out, `${length}.json`);
      writeFileSync(file, writeCampaign(campaignOf(length)));
      sides.push({ length, file, page: await phoneWith(browser, site, file), times: [] as [number, number][] });
    }
    for (let run = 1; run <= runs; run++) {
      for (const { length, page, times } of sides) times.push(await play(page, site, length + run));
    }
    const command = [join(import.meta.dirname, '../../dist/cli.js'), 'eval', 'bench/earn', '--record', '--campaign'];
    const commands = sides.map(
      ({ file }) =>
        () =>
          coldRun([...command, file], join(site.rules, '..')),
    );
    return [
      compared(
        'move',
        sides.map(({ times }) => median(times.map(([record]) => record))),
      ),
      compared(
        'move-open',
        sides.map(({ times }) => median(times.map(([, open]) => open))),
      ),
      compared('move-command', await timesOf(commands)),
    ];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
