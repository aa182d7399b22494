import { expect, test } from 'vitest';
import { writeCampaign } from '../../src/runtime.ts';
import { field, siteOf, soon, words } from '../calculator/browser-support.ts';
import { freebooters, pageOf, played, rulesWith } from './support.ts';

const campaign = played(rulesWith(), [
  ['loot', { points: 7 }],
  ['ram', { target: 'Gull' }, [20, 16]],
]);
const { at, visit, go, pasteIntoWiki } = siteOf({
  'test/index.md': pageOf({ ruleset: { units: { gp: 1 } }, ...freebooters }),
  'our.campaign.json': writeCampaign(campaign),
});
const tiles = (within) => words(within.locator('.tiles .entry-line'));
const published = ['Gold 0 gp', 'Plunder 7', 'Worth 7,000 gp', 'Hull 264'];

test("a player's calculators and sheets start from the GM's campaign, which is fetched once", async () => {
  const page = await visit('embed/test/sell/');
  await soon(() => field(page, 'Plunder').inputValue()).toBe('7');
  await go(page, 'test/sheets/');
  await soon(() => tiles(page)).toEqual(published);
  expect(at.requests.filter((url) => url.endsWith('campaign.json'))).toHaveLength(1);
});

test('a wiki shows it, also in a frame that may neither fetch nor store', async () => {
  const page = await visit('test/');
  const html = `<iframe sandbox="allow-scripts" src="${at.site.url}embed/test/sheets.html"></iframe>
    <script src="${at.site.url}assets/embed.js"></script><sealawyer-sheets ruleset="test"></sealawyer-sheets>`;
  await page.goto(await pasteIntoWiki(html));
  for (const frame of ['iframe[sandbox]', 'sealawyer-sheets iframe']) {
    await soon(() => tiles(page.frameLocator(frame))).toEqual(published);
  }
});
