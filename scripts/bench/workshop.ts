import type { Page } from 'playwright-core';
import { shippedRules } from '../../src/cli/read/shelf.ts';
import { buildAndServe, launchChromium } from '../../tests/support/browser.ts';
import { figure, median, type Measurement } from './measure.ts';

const slowdown = 4;
const allowed = 500;

/** A cell of the largest ruleset, and one that many results rest on. */
const cells = [
  { page: 'officers/upgrades/', label: 'Got Your Back, Price', typed: (run: number) => `${601 + run} gp` },
  { page: 'pirate-life/plunder/', label: 'Thorp, DC per step', typed: (run: number) => `+${11 + run}` },
];

/** Runs in the page: the milliseconds until the cell shows what was typed, and until the page and the odds do. */
async function timeEdit([label, text]: readonly [string, string]): Promise<[typing: number, result: number]> {
  const textOf = (selector: string): string => document.querySelector(selector)?.textContent ?? '';
  const soon = (): Promise<unknown> => new Promise((resume) => setTimeout(resume));
  while (document.querySelector('.odds-moved[aria-busy=true]') || textOf('.remarks').includes('Checking')) await soon();
  const cell = document.querySelector<HTMLTextAreaElement>(`[aria-label="${label}"]`);
  if (!cell) throw new Error(`No cell is called ${label}.`);
  const start = performance.now();
  cell.value = text;
  cell.dispatchEvent(new Event('input'));
  await soon();
  const typing = performance.now() - start;
  // The odds come in one message with the page.
  while (!textOf('.page-preview').includes(text)) await soon();
  document.body.getBoundingClientRect();
  return [typing, performance.now() - start];
}

async function timesOn(page: Page, { label, typed }: (typeof cells)[number]): Promise<[number, number]> {
  await page.getByRole('link', { name: 'Make a house rule' }).click();
  await page.getByLabel(label, { exact: true }).focus();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const times = [];
  for (let run = 0; run < 9; run++) times.push(await page.evaluate(timeEdit, [label, typed(run)] as const));
  return [median(times.map(([typing]) => typing)), median(times.map(([, result]) => result))];
}

/** From an edited cell to its page and a first look at the odds. Chromium slows the page, but not its workers. */
export async function workshop(): Promise<Measurement[]> {
  const [site, browser] = await Promise.all([buildAndServe(shippedRules), launchChromium()]);
  try {
    const times: [number, number][] = [];
    for (const cell of cells) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.goto(site.url + cell.page);
      times.push(await timesOn(page, cell));
      await page.close();
    }
    const detail = times.map(([typing, result]) => `${figure(result)} ms, typing ${figure(typing)} ms`).join('; ');
    const slowest = Math.max(...times.map(([, result]) => result));
    return [{ name: 'workshop', ratio: slowest / allowed, target: { atMost: 1 }, detail }];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
