import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { accentOf } from '../../src/parse/site-look.ts';
import { testFolder } from '../support/command.ts';
import { writeFiles } from '../support/files.ts';
import { show } from './support.ts';

const home = (look) => ({ 'index.md': `---\nsite_look: ${look}\n---\n` });

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((part) => ((parseInt(part, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

test.each(['yellow', 'navy', '#fff', '000', 'teal'])('the accent %s can be read in both themes', (colour) => {
  const { light, dark } = accentOf(colour);
  expect(luminance('#faf7f0') / luminance(light)).toBeGreaterThan(4.5);
  expect(luminance(dark) / luminance('#17181b')).toBeGreaterThan(4.5);
});

test('a book has its icon, and a style sheet that asks nothing of another host', () => {
  const { site, usedFiles, findings } = show({
    ...home('{ accent: navy, icon: flag.png, style: ours.css }'),
    'art/flag.png': '',
    'secret/map.png': '',
    'art/ours.css': String.raw`@import "https://far.example/a.css"; @\69mport "//far.example"; /* far */
      h1 { color: red; background: url(flag.png); cursor: url(//far.example/a); --a: url(https://far.example) }
      p { margin: 0; background: image-set("//far.example" 1x); mask: \75rl(//far.example); fill: url(../secret/map.png) }`,
  });
  expect(findings).toEqual([]);
  expect(site.look).toEqual({
    colours: expect.stringContaining('#000080'),
    icon: '/files/art/flag.png',
    style: '/files/style.css',
  });
  expect(usedFiles.map(({ text }) => text)).toEqual([
    undefined,
    'h1{color:red;background:url(/files/art/flag.png)}p{margin:0}',
  ]);
});

test('a look that cannot be had is reported', () => {
  const { findings } = show(home('{ accent: "red;x:y", icon: none.png, line_breaks: often }'));
  expect(findings.map(({ code }) => code)).toEqual(['bad-setting', 'broken-link', 'bad-setting']);
});

test.each([
  ['.', { '_config.yml': 'exclude: [docs/plot.md]', '_site/a.md': '', '_includes/a.md': '' }],
  ['docs', { 'mkdocs.yml': 'emoji: !!python/name:a.b\ndraft_docs: |\n  plot.md  # later' }],
  ['.', { '_config.yml': 'exclude: [docs/plot.md]', 'hugo.toml': '', 'themes/a/README.md': '' }],
  [
    '.',
    { '_config.yml': 'exclude: [docs/plot.md]', '.obsidian/templates.json': '{"folder":"Forms"}', 'Forms/a.md': '' },
  ],
])("in %j, a tool's own files are no pages, and what it excludes is withheld: %j", async (root, files) => {
  const folder = testFolder();
  await writeFiles(folder, { ...files, 'docs/open.md': '', 'docs/plot.md': '' });
  const { loosePages } = loadRulebook(join(folder, root)).rulebook;
  expect(loosePages.map(({ title, published }) => [title, published])).toEqual([
    ['open', true],
    ['plot', false],
  ]);
});

test.each([
  ['{}', true],
  ['{"strictLineBreaks": true}', false],
])('a vault with the settings %s', async (settings, breaks) => {
  const folder = testFolder();
  await writeFiles(folder, { '.obsidian/app.json': settings, 'rules/a.md': '' });
  expect(loadRulebook(join(folder, 'rules')).rulebook.breaksLines).toBe(breaks);
});
