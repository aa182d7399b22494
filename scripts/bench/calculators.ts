import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { shippedRules } from '../../src/cli/read/shelf.ts';
import { buildAndServe, launchChromium } from '../../tests/support/browser.ts';
import { figure, type Measurement } from './measure.ts';

const slowdown = 4;
const allowed = 100;

/** Runs in an embed: the middle of three times from a tap on its first stepper to the main answer, laid out. */
async function timeChange(): Promise<number | undefined> {
  const times: number[] = [];
  for (let change = 0; change < 3; change++) {
    while (!document.querySelector('.verdict') || document.querySelector('.working')) {
      await new Promise((resume) => setTimeout(resume));
    }
    const arrow = document.querySelector<HTMLElement>('.stepper [aria-disabled=false]');
    if (!arrow) return undefined;
    const start = performance.now();
    arrow.click();
    // The views are drawn in a microtask.
    await Promise.resolve();
    while (document.querySelector('.odds .working')) await new Promise((resume) => setTimeout(resume));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[1];
}

/** How long each shipped calculator takes to answer a change in Chromium, on a slowed processor. */
export async function calculators(): Promise<Measurement[]> {
  const [site, browser] = await Promise.all([buildAndServe(shippedRules), launchChromium()]);
  const times: [time: number, path: string][] = [];
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const paths = readdirSync(join(site.out, 'embed'), { recursive: true, encoding: 'utf8' });
    for (const path of paths.filter((file) => file.endsWith('index.html'))) {
      await page.goto(`${site.url}embed/${path}`);
      const time = await page.evaluate(timeChange);
      // What one calculator remembered must not be where the next starts.
      await session.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'indexeddb' });
      if (time !== undefined) times.push([time, path.replace('/index.html', '')]);
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
  times.sort(([a], [b]) => b - a);
  const [slowest = NaN, name = ''] = times[0] ?? [];
  const over = times.filter(([time]) => time > allowed).length;
  const median = times[times.length >> 1]?.[0] ?? NaN;
  const detail = `${name} ${figure(slowest)} ms; median ${figure(median)} ms; ${over} of ${times.length} over ${allowed} ms`;
  return [{ name: 'calculator-change', ratio: slowest / allowed, target: { atMost: 1 }, detail }];
}
