import { rm } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { chartOf } from '../../site/calculator/chart.ts';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { shippedRules } from '../../src/cli/read/shelf.ts';
import { withEmbeds } from '../../src/cli/site/embed-files.ts';
import { browserFiles } from '../../src/cli/site/package-files.ts';
import { seededDice } from '../../src/dice/source.ts';
import { fillIn, readInputs } from '../../src/evaluate/inputs.ts';
import { oddsOfStep } from '../../src/evaluate/odds/step-odds.ts';
import { play } from '../../src/evaluate/play.ts';
import { Program, stepNamed } from '../../src/evaluate/program.ts';
import { renderSite } from '../../src/render/render-site.ts';
import type { Slice } from '../../src/render/calculators/slice.ts';
import { launchChromium, serveFolder } from '../support/browser.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';

const { rulebook } = loadRulebook(shippedRules);
const { embeds, site } = renderSite(rulebook, { base: '/campaign/rules/' });
const files = withEmbeds(await browserFiles(), embeds);
const bySize = embeds
  .map((embed) => ({ ...embed, path: embed.paths[0]!, size: gzipSync(files.get(embed.paths[0]!)!).length }))
  .sort((a, b) => b.size - a.size);

test('every embed is at most 105 KB gzipped', () => {
  expect(bySize.length).toBeGreaterThan(60);
  expect(bySize.filter(({ size }) => size > 105_000).map(({ path, size }) => `${path}: ${size}`)).toEqual([]);
});

test('what a calculator carries plays as the whole ruleset does', { timeout: 60_000 }, () => {
  for (const [position, { rulesetId, ruleId, json }] of site.calculators.entries()) {
    const slice = JSON.parse(embeds[position]!.json) as Slice;
    expect(slice).toEqual({ ...JSON.parse(json), original: undefined });
    const whole = rulebook.rulesets.find(({ published }) => published.id === rulesetId)!.published;
    const [ours, theirs] = [slice, whole].map((ruleset) => {
      const program = new Program(ruleset);
      const rule = program.rule(ruleId);
      const { fields, problems } = fillIn(program, rule, {});
      const inputs = fields.map(({ value }) => value!);
      return problems.length > 0
        ? problems.length
        : [1, 2, 3].map((seed) => play(program, rule, inputs, seededDice(seed)));
    });
    expect(ours, ruleId).toEqual(theirs);
  }
});

/** The main answer at the defaults, from the evaluator as it is before any bundling. */
function answerOf(slice: Slice) {
  const program = new Program(slice);
  const rule = program.rule(slice.rule);
  const step = stepNamed(rule, rule.show[0]!);
  return chartOf(oddsOfStep(program, rule, readInputs(program, rule, {}), step), step, program, 0).summary;
}

test('the largest embeds work in a sandbox on another origin', { timeout: 120_000 }, async () => {
  const calculators = bySize.filter(({ kind }) => kind === 'calculator');
  const largest = calculators.slice(0, 3);
  const folder = await scratchFolder();
  const [rules, wiki, browser] = await Promise.all([serveFolder(folder), serveFolder(folder), launchChromium()]);
  try {
    const page = await browser.newPage();
    const frame = page.frameLocator('iframe');
    for (const { path, json } of largest) {
      const host = `<iframe sandbox="allow-scripts allow-forms" height="600" src="${rules.url}${path}"></iframe>`;
      await writeFiles(folder, { [path]: files.get(path)!, 'index.html': host });
      await page.goto(wiki.url);
      const answer = answerOf(JSON.parse(json) as Slice);
      await expect.poll(() => frame.locator('.verdict b').innerText(), { timeout: 60_000 }).toBe(answer);
      for (const roll of await frame.locator('.primary').all()) await roll.press('Enter');
      await frame.locator('.turn').waitFor();
      expect(await frame.locator('.problem').allInnerTexts(), path).toEqual([]);
    }
  } finally {
    await Promise.all([browser.close(), rules.close(), wiki.close(), rm(folder, { recursive: true })]);
  }
});
