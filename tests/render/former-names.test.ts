import { describe, expect, test } from 'vitest';
import { renderSite } from '../../src/render/render-site.ts';
import { compile, page, table } from '../overlay/support.ts';

const weather = '| d2 | Sky |\n|-|-|\n| 1 | Fair |\n| 2 | Foul |\n';
const { rulebook, findings } = compile({
  'port/index.md': page({ ruleset: { title: 'Port' }, formerly: ['Harbour'] }),
  'port/skies.md': page({ formerly: ['weather'] }, `# Skies\n\n${weather}`),
  'port/coin/index.md': page({ formerly: ['money'] }),
  'port/coin/dues.md': page(
    {
      formerly: ['tolls'],
      tables: { search: { formerly: ['Customs', '../skies/Boarders'] } },
      rules: { pay: { formerly: ['owe'], steps: { fee: 1 } } },
    },
    table('Search', 'd2 | Found', '1 | Nothing', '2 | Rum'),
  ),
  'port/links.md':
    '[a](weather.md) [[weather]] [c](money/tolls.md#table-customs) [d](/Harbour/money/dues.md) [[tolls]] [f](money/)',
});
const { site, embeds } = renderSite(rulebook, { findings });
const pageAt = (address) => site.pages.find((one) => one.address === address);

describe('what was renamed', () => {
  test.each([
    ['port/weather/', '/port/skies/'],
    ['port/money/dues/', '/port/coin/dues/'],
    ['harbour/skies/', '/port/skies/'],
    ['harbour/money/tolls/', '/port/coin/dues/'],
    ['harbour/cheat-sheet/', '/port/cheat-sheet/'],
  ])('keeps the address %s', (address, href) => {
    expect(pageAt(address)).toMatchObject({ kind: 'redirect', to: { href } });
  });

  test.each([
    ['embed/port/weather/table-weather.html', 'Skies'],
    ['embed/harbour/weather/table-weather.html', 'Skies'],
    ['embed/port/coin/dues/table-customs.html', 'Search'],
    ['embed/port/money/tolls/table-search.html', 'Search'],
    ['embed/port/skies/table-boarders.html', 'Search'],
    ['embed/Harbour/owe/index.html', 'Pay'],
  ])('keeps the embed %s', (path, title) => {
    expect(embeds.filter(({ paths }) => paths.includes(path))).toMatchObject([{ title }]);
  });

  test('is still found by the links inside the rules', () => {
    expect(findings).toEqual([]);
    expect([...pageAt('port/links/').html.matchAll(/href="([^"]*)"/g)].map(([, href]) => href)).toEqual([
      '/port/skies/',
      '/port/skies/',
      '/port/coin/dues/#table-search',
      '/port/coin/dues/',
      '/port/coin/dues/',
      '/port/coin/',
    ]);
  });
});

test.each(['index', '_index', 'README'])('a folder is renamed by its %s.md', (front) => {
  const book = compile({
    [`coin/${front}.md`]: page({ formerly: ['money'] }),
    'coin/dues.md': '',
    'a.md': '[a](money/dues.md)',
  });
  expect(book.findings).toEqual([]);
  const { pages } = renderSite(book.rulebook).site;
  expect(pages.find(({ address }) => address === 'money/dues/')).toMatchObject({ to: { href: '/coin/dues/' } });
});
