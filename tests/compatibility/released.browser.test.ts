// Each folder fixtures/format-N holds what users could have stored with one format: rules, their bundles, and links.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { checkRulebook } from '../../src/index.ts';
import { load } from '../../src/runtime.ts';
import { buildSite, launchChromium, serveFolder } from '../support/browser.ts';
import { testFolder } from '../support/command.ts';

const fixtures = join(import.meta.dirname, 'fixtures');

describe.each(readdirSync(fixtures).filter((name) => name.startsWith('format-')))('%s', (format) => {
  const read = (path) => JSON.parse(readFileSync(join(fixtures, format, path), 'utf8'));
  const rules = join(fixtures, format, 'rules');
  const { odds, links } = read('answers.json');

  function expectAnswers(dataOf) {
    for (const { ruleset, rule, inputs, step, value, p } of odds) {
      expect(load(dataOf(ruleset)).odds(rule, inputs, step).outcomes, `${rule} ${step}`).toContainEqual({ value, p });
    }
  }

  test('its bundles give the same answers', () => expectAnswers((id) => read(`bundles/${id}.json`)));

  test('its rules pass, and give the same answers', () => {
    const { rulebook } = loadRulebook(rules);
    expect(checkRulebook(rulebook).filter(({ severity }) => severity !== 'note')).toEqual([]);
    expectAnswers((id) => rulebook.rulesets.find(({ published }) => published.id === id).published);
  });

  test('its links open on the same answers', async () => {
    const out = testFolder();
    await buildSite(rules, out, '/old/');
    const [site, browser] = await Promise.all([serveFolder(out, '/old/'), launchChromium()]);
    onTestFinished(() => browser.close().then(site.close));
    const page = await browser.newPage();
    for (const [link, answer] of Object.entries(links)) {
      await page.goto(site.url + link);
      await expect.poll(() => page.locator('main').innerText(), { message: link, timeout: 30_000 }).toContain(answer);
    }
  });
});
