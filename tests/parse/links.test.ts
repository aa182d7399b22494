import { expect, test } from 'vitest';
import { linkDestinations } from '../../src/parse/links.ts';
import { parsePage } from '../../src/parse/parse-page.ts';

const files = {
  'index.md': '# Home',
  'sea/index.md': '# Sea',
  'sea/Long guns.md': '---\naliases: Cannon\n---\n# Range & reach\n\n<a name="old"></a>\n\n|Gun|\n|-|\n|Saker|',
  'sea/crew.md': '# Crew',
  'sea/crew/cook.md': '# Cook',
  'land/README.md': '---\npermalink: /ashore/\n---',
  'land/crew.md': '',
  'land/Cafe\u0301.md': '',
};
const pages = Object.entries(files).map(([path, text]) => parsePage({ path, text }).page);
const resolve = linkDestinations(pages, new Set([...Object.keys(files), 'img/50% map.png', 'skipped.md']));

function follow(target, wiki) {
  const found = resolve('sea/crew.md', { target, wiki });
  if (found.kind !== 'page') return found.reason ?? found.path ?? found.kind;
  return found.page.file + (found.anchor ? `#${found.anchor}` : '') + (found.anchorFound ? '' : '?');
}

test.each([
  ['Long%20guns.md', 'sea/Long guns.md'],
  ['./long guns', 'sea/Long guns.md'],
  ['/sea/Long%20guns.html?a=b#range--reach', 'sea/Long guns.md#range--reach'],
  ['Long guns.md#Range%20&%20reach', 'sea/Long guns.md#range--reach'],
  ['Long guns.md#old', 'sea/Long guns.md#old'],
  ['Long guns.md#saker', 'sea/Long guns.md#table-range-reach-saker'],
  ['#mess', 'sea/crew.md#mess?'],
  ['.', 'sea/index.md'],
  ['/', 'index.md'],
  ['../land/', 'land/README.md'],
  ['/land/index.html', 'land/README.md'],
  ['/ashore', 'land/README.md'],
  ['cook', 'sea/crew/cook.md'],
  ['../land/Caf%C3%A9.md', 'land/Cafe\u0301.md'],
  ['../img/50% map.png', 'img/50% map.png'],
  ['https://example.org', 'external'],
  ['//example.org/index.md', 'external'],
  ['cook.md', 'absent'],
  ['/img', 'folder'],
  ['/skipped.md', 'unread'],
  ['../../index.md', 'outside'],
  ['%2e%2e/%2e%2e/index.md', 'outside'],
  ['..\\..\\index.md', 'outside'],
])('the link %j leads to %s', (target, expected) => expect(follow(target, false)).toBe(expected));

test.each([
  ['long guns#Range & reach', 'sea/Long guns.md#range--reach'],
  ['Cannon', 'sea/Long guns.md'],
  ['crew', 'sea/crew.md'],
  ['land/crew', 'land/crew.md'],
  ['crew/cook', 'sea/crew/cook.md'],
  ['50% map.png', 'img/50% map.png'],
  ['Rule: one', 'absent'],
])('the wikilink %j leads to %s', (target, expected) => expect(follow(target, true)).toBe(expected));
