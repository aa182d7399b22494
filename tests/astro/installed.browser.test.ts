// The integration as a stranger meets it: from the packed tarball, outside the checkout.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { launchChromium, serveFolder } from '../support/browser.ts';
import { shell, userEnvironment } from '../support/command.ts';
import { filesOf, scratchFolder, writeFiles } from '../support/files.ts';
import { tarball } from '../support/package.ts';
import { search } from '../support/pages.ts';
import { astroBuild, astroIn, configWith, harbour, quiet } from './support.ts';

const home = await scratchFolder();
const browser = await launchChromium();

beforeAll(async () => {
  await writeFiles(home, { 'package.json': '{ "private": true }' });
  const packages = `"${await tarball(home)}" "astro@${manifest.devDependencies.astro}" @astrojs/starlight@0.43`;
  await shell(`npm install --no-audit --no-fund --prefer-offline ${packages}`, home);
});

afterAll(async () => {
  await browser.close();
  await rm(home, { recursive: true });
});

/** The projects share one installation, and each lists only the packages that it uses. */
async function projectWith(name, files, packages = []) {
  const dependencies = Object.fromEntries(['astro', 'sealawyer', ...packages].map((one) => [one, '*']));
  const project = join(home, name);
  await writeFiles(project, { 'package.json': JSON.stringify({ type: 'module', dependencies }), ...harbour, ...files });
  return project;
}

const imports = "import { Calculator, RollTable } from 'sealawyer/astro/components';";
const widgets = `<Calculator rule="harbour/make-port" inputs={{ days: 3, towed: true }} />

<RollTable table="harbour/dues/table-search" />`;
const ownPage = (body) =>
  `---\n${imports}\n---\n<html lang="en"><head><title>Log</title></head><body>${body}</body></html>`;

/** Uses both components on the project's page, and then the rulebook. */
async function play(pageUrl, rulesUrl) {
  const page = await browser.newPage();
  // The first page of `astro dev` waits for Vite to bundle its dependencies.
  page.setDefaultTimeout(120_000);
  await page.goto(pageUrl);
  await page.frameLocator('sealawyer-calculator iframe').getByText('121').first().waitFor();
  const table = page.frameLocator('sealawyer-table iframe');
  await page.evaluate(() => addEventListener('sealawyer-result', ({ detail }) => (window.rolls ??= detail.rolls)));
  await table.getByRole('button', { name: 'Roll d4' }).press('Enter');
  const rolls = await (await page.waitForFunction('window.rolls')).jsonValue();
  expect(rolls[0].results[0].text).toMatch(/^(Nothing|Contraband)$/);

  await page.goto(`${rulesUrl}harbour/${encodeURIComponent('überfall-東')}/`);
  expect(await page.locator('main').textContent()).toContain('A raid.');
  const [hit] = await search(page, rulesUrl, 'harbourmaster');
  await page.goto(rulesUrl + hit.address);
  expect(await page.locator('main').textContent()).toContain('import.meta.env.TOKEN and process.env.TOKEN');
  expect(await page.getByAltText('The quay').evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(
    9,
  );
  return page;
}

async function builtAndServed(project, base) {
  const { status, output } = await astroBuild(project, [], home, { TOKEN: 'kraken' });
  expect(status, output).toBe(0);
  const files = await filesOf(join(project, 'dist'));
  expect([...files].filter(([path, content]) => /kraken|lair/.test(path) || content.includes('kraken'))).toEqual([]);
  const served = await serveFolder(join(project, 'dist'), base);
  onTestFinished(served.close);
  return served.url;
}

test('a bare project, whose own pages are files under a base, gains the rulebook, which works offline', async () => {
  const project = await projectWith('bare', {
    'astro.config.js': configWith({ rules: 'rules', base: 'book' }, "base: '/ship', build: { format: 'file' },"),
    'src/pages/log.astro': ownPage(widgets),
  });
  const url = await builtAndServed(project, '/ship/');
  const page = await play(`${url}log.html`, `${url}book/`);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(`${url}book/`);
  await page.context().setOffline(true);
  await page.goto(`${url}book/harbour/`);
  expect(await page.locator('main').textContent()).toContain('A quay.');
});

test('a Starlight project keeps its own search beside that of the rules', async () => {
  const project = await projectWith(
    'starlight',
    {
      'astro.config.js': configWith({}, '', "starlight({ title: 'Wiki' })"),
      'src/content.config.js': `import { defineCollection } from 'astro:content';
        import { docsLoader } from '@astrojs/starlight/loaders';
        import { docsSchema } from '@astrojs/starlight/schema';
        export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
      'src/content/docs/index.mdx': `---\ntitle: Log\n---\n${imports}\n\nWe sighted an albatross.\n\n${widgets}\n`,
    },
    ['@astrojs/starlight'],
  );
  const url = await builtAndServed(project, '/');
  const page = await play(url, `${url}rules/`);
  await page.goto(url);
  const count = (word) =>
    page.evaluate(
      `import('/pagefind/pagefind.js').then(({ search }) => search('${word}')).then(({ results }) => results.length)`,
    );
  expect([await count('albatross'), await count('harbourmaster')]).toEqual([1, 0]);
});

test.each([
  [
    'a misspelt rule',
    { 'src/pages/index.astro': ownPage('<Calculator rule="harbour/make-prot" />') },
    'Did you mean "harbour/make-port"?',
  ],
  [
    'a secret rule',
    { 'src/pages/index.astro': ownPage('<Calculator rule="harbour/wake" />') },
    'no calculator called "harbour/wake"',
  ],
  ['an error in the rules', { 'rules/harbour/tide.md': '---\nvalues: { tide: moon + 1 }\n---\n' }, 'tide.md:2:'],
  [
    'a folder of rules that Astro publishes',
    { 'astro.config.js': configWith({ rules: 'public/rules' }) },
    'secrets and all',
  ],
  ['a file of the same name', { 'public/rules/sw.js': '' }, 'both have a file "sw.js"'],
])('%s stops the build', async (name, files, message) => {
  const project = await projectWith(name.replaceAll(' ', '-'), { 'astro.config.js': configWith({}), ...files });
  expect(await astroBuild(project, [], home)).toEqual({ status: 1, output: expect.stringContaining(message) });
});

test('`astro dev` shows the rules, follows edits, outlasts an error and keeps secrets', async () => {
  const project = await projectWith('dev (1)', {
    'astro.config.js': configWith({}),
    'src/pages/index.astro': ownPage(widgets),
  });
  const server = spawn(astroIn(home), ['dev', '--ignore-lock', '--host', '127.0.0.1', '--port', '0'], {
    cwd: project,
    env: { ...userEnvironment, ...quiet },
  });
  onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
  let printed = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (printed += text));
  const patiently = { timeout: 120_000 };
  await expect.poll(() => printed, patiently).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
  const url = `${/http:\/\/127\.0\.0\.1:\d+/.exec(printed)[0]}/`;
  const page = await play(url, `${url}rules/`);

  const secret = 'rules/harbour/lair.md';
  for (const path of [
    secret,
    `${secret}?raw`,
    `@fs${project}/${secret}`,
    'rules/harbour/lair/',
    'rules/harbour/quay.svg',
  ]) {
    expect(await (await fetch(url + path)).text(), path).not.toContain('kraken');
  }

  const dues = harbour['rules/harbour/dues.md'];
  await writeFiles(project, {
    'rules/harbour/dues.md': dues.replace('takes a fee', 'takes a bribe'),
    'rules/new.md': 'Fresh.',
  });
  await page.getByText('takes a bribe').waitFor();
  await expect.poll(async () => (await fetch(`${url}rules/new/`)).text(), patiently).toContain('Fresh.');
  await writeFiles(project, { 'rules/harbour/dues.md': dues.replace('days * 7', 'dais * 7') });
  await expect.poll(() => printed, patiently).toContain('Did you mean "days"?');
  expect(await (await fetch(`${url}rules/harbour/dues/`)).text()).toContain('takes a bribe');
});
