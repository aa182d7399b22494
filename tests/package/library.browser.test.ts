import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { checkRulebook, compileRulebook } from '../../src/index.ts';
import { launchChromium, serveFolder } from '../support/browser.ts';
import { testFolder } from '../support/command.ts';
import { projectRoot, writeFiles } from '../support/files.ts';

const files = [
  {
    path: 'index.md',
    text: '---\nruleset: { title: Duel }\nrules:\n  attack:\n    steps:\n      hit: d20 >= 15\n---\n',
  },
  { path: 'loot.md', text: '| d6 | Loot |\n|-|-|\n| 1-3 | Rope &amp; tar |\n| 3-6 | Rum |\n' },
  { path: 'slip.md', text: '---\nrules:\n  parry:\n    stpes: { held: d6 }\n---\n' },
];

test.each([
  ['the package', 'sealawyer', 'sealawyer/runtime'],
  ['the source', './src/index.ts', './src/runtime.ts'],
])('bundled for a browser, %s compiles and checks a ruleset where eval is forbidden', async (_, entry, runtime) => {
  const folder = testFolder();
  const contents = `import * as sealawyer from '${entry}';
    import { load } from '${runtime}';
    const rulebook = sealawyer.compileRulebook({ name: 'duel', files: ${JSON.stringify(files)} });
    const { outcomes } = load(rulebook.rulesets[0].published).odds('attack', {}, 'hit');
    const refusal = await sealawyer.rulesetFiles([]).catch(String);
    const evaluation = await Promise.try(() => globalThis.eval('1')).catch(({ name }) => name);
    document.body.textContent = JSON.stringify({ findings: sealawyer.checkRulebook(rulebook), outcomes, refusal, evaluation });`;
  await build({
    stdin: { contents, resolveDir: projectRoot },
    bundle: true,
    format: 'esm',
    outfile: join(folder, 'main.js'),
  });
  await writeFiles(folder, {
    'index.html': `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'self'"><script type="module" src="main.js"></script>`,
  });
  const [served, browser] = await Promise.all([serveFolder(folder), launchChromium()]);
  onTestFinished(() => Promise.all([browser.close(), served.close()]));
  const page = await browser.newPage();
  const errors = [];
  await page.on('pageerror', (error) => errors.push(error)).goto(served.url);
  expect(errors).toEqual([]);

  const shown = JSON.parse(await page.getByText('findings').textContent());
  expect(shown.findings.map(({ code }) => code)).toEqual(expect.arrayContaining(['overlap', 'unknown-key']));
  expect(shown).toEqual({
    findings: JSON.parse(JSON.stringify(checkRulebook(compileRulebook({ name: 'duel', files })))),
    outcomes: [
      { value: false, p: '7/10' },
      { value: true, p: '3/10' },
    ],
    refusal: expect.stringContaining('needs Node'),
    evaluation: 'EvalError',
  });
});
