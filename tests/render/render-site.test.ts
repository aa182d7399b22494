import { describe, expect, test } from 'vitest';
import { error } from '../../src/diagnostics/finding.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';
import { renderSite, type SiteOptions } from '../../src/render/render-site.ts';
import type { ProsePage } from '../../src/render/site.ts';
import { sampleRulebook } from '../support/sample-rulebook.ts';

function compiled(texts: Record<string, string>) {
  const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
  return compileRulebook({
    name: 'our-rules',
    files: files.filter(({ path }) => path.endsWith('.md')),
    otherPaths: Object.keys(texts).filter((path) => !path.endsWith('.md')),
  });
}

function rendered(texts: Record<string, string>, options: SiteOptions = {}) {
  const result = renderSite(compiled(texts), { base: '/b/', ...options });
  const at = (address: string) => result.site.pages.find((page) => page.address === address) as ProsePage;
  return { ...result, at, addresses: result.site.pages.map((page) => page.address) };
}

const prose = (text: string, others = {}) => rendered({ 'a.md': `# A\n\n${text}`, ...others }).at('a/').html;
const hrefs = (html: string) => Array.from(html.matchAll(/(?:href|src)="([^"]*)"/g), ([, href]) => href);

describe('the outline', () => {
  test('front pages, order and bare folders', () => {
    const { addresses, site, at } = rendered({
      'README.md': '# Home',
      'monsters.md': '# Bestiary',
      'monsters/Orc 10.md': '',
      'monsters/Orc 9.md': '',
      'spells/light.md': '',
      'z.md': '---\norder: 1\n---',
    });
    expect(site.title).toBe('Our rules');
    expect(addresses).toEqual([
      '',
      'z/',
      'monsters/',
      'monsters/orc-9/',
      'monsters/orc-10/',
      'spells/',
      'spells/light/',
    ]);
    expect(at('').cards[0].items.map((card) => card.title)).toEqual([at('z/').frame.title, 'Bestiary', 'Spells']);
  });

  test('a secret page neither takes an address nor leaves its folder behind', () => {
    const secret = '---\ndraft: true\n---';
    expect(rendered({ 'a-b.md': secret, 'A B.md': '', 'gm/plot.md': secret }).addresses).toEqual(['', 'a-b/']);
  });

  test('a ruleset deep in folders is still one part, with its credit on each page', () => {
    const { at } = rendered({ 'games/sea/index.md': '---\nruleset:\n  credit: By Ann\n---', 'games/sea/x/y.md': '' });
    expect(at('games/sea/x/y/').frame.part).toMatchObject({ title: 'Sea', credit: 'By Ann' });
  });

  test('an old name that a page has today stays with that page', () => {
    const { site } = rendered({ 'a.md': '---\nformerly: [b, c]\n---', 'b.md': '' });
    expect(site.pages.filter((page) => page.kind === 'redirect').map((page) => page.address)).toEqual(['c/']);
  });

  test('ten times the pages in one folder make ten times the site', () => {
    const size = (count: number) => {
      const pages = Array.from({ length: count }, (_, number) => [`page-${1000 + number}.md`, 'Text.']);
      return JSON.stringify(rendered(Object.fromEntries(pages)).site).length;
    };
    expect(size(400) / size(40)).toBeLessThan(11);
  });
});

describe('prose', () => {
  test('the title is shown once and keeps its id, and headings skip no rank', () => {
    const { titleId, html, frame } = rendered({ 'a.md': '# Fire\n\n#### Spread\n\n###### Wind\n\n# Smoke' }).at('a/');
    expect(titleId).toBe('fire');
    expect(html.match(/<h\d id="\w+"/g)).toEqual(['<h2 id="spread"', '<h3 id="wind"', '<h2 id="smoke"']);
    expect(frame.contents.map((link) => link.href)).toEqual(['#spread', '#wind', '#smoke']);
  });

  test('links of every spelling lead under the base', () => {
    const others = { 'x/B c.md': '## Two words', 'x/map.PNG': '' };
    const text = '[1](x/B%20c.md#two-words) [[B c#Two words]] <a href="/x/b c">3</a> [4](x/) ![[map.PNG|200]] [6](#a)';
    const page = '/b/x/b-c/';
    expect(hrefs(prose(text, others))).toEqual([
      `${page}#two-words`,
      `${page}#two-words`,
      page,
      '/b/x/',
      '/b/files/x/map.png',
      '#a',
    ]);
  });

  test('a broken link is its text, and a picture from another host is a link', () => {
    expect(prose('[*gone*](gone.md) ![lost](lost.png)')).toContain('<p><em>gone</em> lost</p>');
    expect(prose('![A map](https://x.example/m.png)')).toContain('rel="noreferrer">Picture: A map</a>');
    expect(hrefs(prose('[![badge](https://x.example/b.svg)](https://x.example/)'))).toEqual(['https://x.example/']);
  });

  test('harmless HTML survives, with the Markdown and the ids inside it', () => {
    const html = prose(
      '<details><summary>More</summary>\n\n## Inner\n\n| A |\n|-|\n| 1 |\n\n</details>\n\n<a name="old"></a>',
    );
    expect(html).toMatch(/<details><summary>More<\/summary>\s*<h2 id="inner">.*<tr id=".*<\/details>.*id="old"/s);
  });

  test('a plain table shows its fault', () => {
    const findings = [error('gap', 'No row for 2.', { file: 'a.md', line: 4, column: 1 }, { table: 1 })];
    const { at } = rendered({ 'a.md': '| d4 | Find |\n|-|-|\n| 1 | x |\n| 3-4 | y |' }, { findings });
    expect(at('a/').html).toContain('No row for 2.');
    expect(at('cheat-sheet/').html).toContain('No row for 2.');
  });
});

describe('a ruleset', () => {
  const { site, at } = rendered(sampleRulebook);

  test('each table links back to the rules that use it', () => {
    const notes = at('harbour/dues/').html.match(/<p class="used-by">.*?<\/p>/g)!;
    expect(notes.map(hrefs)).toEqual([['/b/harbour/dues/#calc-make-port'], ['/b/harbour/dues/#calc-smuggle']]);
  });

  test('the index lists every calculator and table', () => {
    const [group] = site.pages.find((page) => page.kind === 'index')!.groups;
    expect(group.calculators.map(({ title }) => title)).toEqual(['Make port', 'Slip past customs']);
    expect(group.tables.map(({ title }) => title)).toEqual(['Dues', 'Search', 'Guns of the fleet']);
  });

  test('rendering leaves the rulebook as it was', () => {
    const rulebook = compiled(sampleRulebook);
    expect(renderSite(rulebook)).toEqual(renderSite(rulebook));
  });
});

test('the trail names a campaign once, though its site and its ruleset share the name', () => {
  const trails = (title: string) => {
    const { at } = rendered({
      'index.md': `---\ntitle: ${title}\n---`,
      'wasp/index.md': '---\nruleset: { title: Wasp }\n---',
      'wasp/luck.md': '# Luck',
    });
    return ['wasp/', 'wasp/luck/'].map((address) => at(address).frame.trail.map((link) => link.title));
  };
  expect(trails('Wasp')).toEqual([[], ['Wasp']]);
  expect(trails('Our games')).toEqual([['Our games'], ['Our games', 'Wasp']]);
});
