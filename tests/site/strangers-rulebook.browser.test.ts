import { gunzipSync } from 'node:zlib';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { buildAndServe, launchChromium, type ServedSite } from '../support/browser.ts';
import { filesOf, projectRoot } from '../support/files.ts';
import { search } from '../support/pages.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 });

const run = 'document.title=/RAN/.source';
const markup = `</script></title><img src=x onerror=${run}>`;
const awkwardNames = [
  'Épée fine',
  'what?',
  '50% off',
  '#1',
  'embed',
  '404',
  'A b',
  'a-b',
  '[slug]',
  '龍',
  'index.html',
];

const picture = await readFile(join(projectRoot, 'site/icons/icon-192.png'));
const rulebook = {
  'index.md': `---
ruleset:
  title: "${markup}"
  credit: "${markup}"
tables:
  loot:
    keys: [Find]
rules:
  haul:
    title: "${markup}"
    description: "${markup}"
    inputs:
      find:
        from: loot
    steps:
      worth: loot(find).worth
---

${awkwardNames.map((name) => `- [to ${name}](${encodeURIComponent(name)}.md)`).join('\n')}

![map](<art/the map é.png>) ![[crest.svg]] [the crest](art/crest.svg) [a handout](art/handout.html)
![elsewhere](https://pictures.invalid/a.png) <img src="//pictures.invalid/b.png" srcset="//pictures.invalid/c.png">
[the plot](gm/zzsecret-plot.md) ![[gm/zzsecret-plot|the twist]] %% zzsecret ![](art/zzsecret-lair.png) %% <!-- zzsecret -->

[one](javascript:${run}) <a href=" JaVaScRiPt:${run}">two</a> [[javascript:${run}|three]]

<script>${run}</script><iframe srcdoc="<script>parent.${run}</script>"></iframe><svg onload="${run}"></svg>
<style>@import "https://pictures.invalid/a.css";</style><p style="background:url(https://pictures.invalid/d.png)">styled</p>
<img name="querySelector" src="art/crest.svg"><base href="https://pictures.invalid/"><meta http-equiv="refresh" content="0">

## Loot

| Find | Worth |
| --- | --- |
| \`${markup}\` trinket | 1 |
`,
  ...Object.fromEntries(awkwardNames.map((name, number) => [`${name}.md`, `# Page ${number}\n\nText.\n`])),
  'gm/zzsecret-plot.md': `---
title: zzsecret title
publish: false
aliases: [zzsecret alias]
formerly: [zzsecret-old]
values:
  zzsecret_value: 1
rules:
  zzsecret-rule:
    steps:
      zzsecret_step: zzsecret_value + d6
---

zzsecret ![](../art/zzsecret-lair.png)
`,
  'art/the map é.png': picture,
  'art/zzsecret-lair.png': picture,
  'art/zzsecret-unused.png': picture,
  'art/handout.html': `<script>${run}</script>`,
  'art/crest.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="${run}"><script>${run}</script>
    <rect width="40" height="20" fill="red"/><image href="https://pictures.invalid/e.png" width="1" height="1"/></svg>`,
};

let browser: Browser;
let site: ServedSite;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), buildAndServe(rulebook)]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));

/** A request to any other host is noted and stopped before it leaves the browser. */
async function visit() {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const strays: string[] = [];
  await page.route(
    (url) => !url.href.startsWith(site.url),
    (route) => (strays.push(route.request().url()), route.abort()),
  );
  await page.goto(site.url);
  return { page, strays };
}

test('no secret reaches any file, the compressed search index included', async () => {
  const files = await filesOf(site.out);
  const texts = [...files].map(([path, bytes]) => [path, path + String(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes)]);
  const holding = (word: string) => texts.filter(([, text]) => text.includes(word)).map(([path]) => path);
  expect(holding('trinket').some((path) => path.endsWith('.pf_fragment'))).toBe(true);
  expect(holding('zzsecret')).toEqual([]);
  expect([...files.keys()].filter((path) => path.startsWith('files/')).sort()).toEqual([
    'files/art/crest.svg',
    'files/art/handout.bin',
    'files/art/the-map-é.png',
  ]);
});

test('no text, HTML or address becomes script or a request to another host', async () => {
  const { page, strays } = await visit();
  expect(await page.title()).toBe(markup);
  expect(await page.locator('main :is(iframe, style, base, meta, [style], [onerror], [onload], [name])').count()).toBe(
    0,
  );
  const protocols = await page.locator('a').evaluateAll((links: HTMLAnchorElement[]) => links.map((a) => a.protocol));
  expect(new Set(protocols)).toEqual(new Set(['http:', 'https:']));
  expect(JSON.parse((await page.locator('#calc-haul script').textContent())!).rules[0].title).toBe(markup);

  expect((await search(page, site.url, 'trinket'))[0]?.title).toContain(markup);
  expect(await page.title()).toBe(markup);
  for (const address of ['calculators/', 'cheat-sheet/', 'files/art/crest.svg']) {
    await page.goto(site.url + address);
    expect(await page.title()).not.toBe('RAN');
  }
  expect(strays).toEqual([]);
});

test('pictures show at their own size, and a sealed SVG keeps its colours', async () => {
  const { page } = await visit();
  const pictures = await page.locator('main img').evaluateAll(async (images: HTMLImageElement[]) => {
    await Promise.all(images.map((image) => ((image.loading = 'eager'), image.decode())));
    const canvas = new OffscreenCanvas(40, 20).getContext('2d')!;
    canvas.drawImage(images[1], 0, 0);
    return { widths: images.map((image) => image.naturalWidth), corner: [...canvas.getImageData(38, 18, 1, 1).data] };
  });
  expect(pictures).toEqual({ widths: [192, 40, 40], corner: [255, 0, 0, 255] });
});

test('every awkward file name gets a page of its own, and links find it', async () => {
  const { page } = await visit();
  for (const [number, name] of awkwardNames.entries()) {
    await page.getByRole('link', { name: `to ${name}`, exact: true }).click();
    await page.getByRole('heading', { level: 1, name: `Page ${number}`, exact: true }).waitFor();
    await page.goBack();
  }
  expect(await page.getByRole('link', { name: 'the plot' }).count()).toBe(0);
});
