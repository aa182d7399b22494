import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { parsePage } from '../../src/parse/parse-page.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { compilePages } from '../support/rules.ts';
import { assertSound, filled, oneOf, soup, type Target } from './fuzzing.ts';

const blocks = ['\n', '\n', '\n\n', '# ', '## T\n', '> ', '- ', '1. ', '    ', '---\n', 'Table: T\n', '> [!ruling] '];
const tables = ['\n\n| d6 | A |\n|-|-|\n', '| 1–3 | ', '| 4+ | ', ' |\n', '|', '2d6', 'constructor', '__proto__'];
const marks = ['*', '~~', '[', ']', '](', ')', '[[', ']]', '![', '#', '%', '[^1]', '[^1]: ', '[a]: ', '{#a}', ' ^b'];
const names = ['page', 'index.md', '../', 'a', '`calc: 1`', '`calc: t(2).a`', '&#0;', 'javascript:run()', '\ud800'];
const html = ['<b>', '</b>', '<table>', '<td>', '<svg>', '<h2>', '<a href="', '">', '<a id=a>', '<template>', '<tr>'];
const oddHtml = [
  '</table>',
  '</template>',
  '</svg>',
  '</p>',
  '<math>',
  '<select>',
  '<textarea>',
  '<frameset>',
  '<col>',
];
const scripts = ['<script>run()</script>', '<img src=x onerror=run()>', '[a](javascript:run())'];
const script = /<script>run|<\w[^<>]* (onerror|(href|src)="javascript)/;
/** What stands in the quotes of an attribute is text, unless it is the address of a script. */
const inertValue = /(?<! href| src)="[^"]*"|="(?!javascript)[^"]*"/g;
const fronts = ['', '---\ntables: { t: { keys: [d6] } }\n---\n', '---\nrules: { r: { steps: { x: d6 } } }\n---\n'];

const prose = soup([...blocks, ...tables, ...marks, ...names, ...html, ...oddHtml, ...scripts], 25);
const comment = oneOf(['%% butler %%', '<!-- butler -->', '%%\nbutler\n\nbutler\n%%']);

export function publishesSafely(front: string, before: string, secret: string, after: string): void {
  const files = { 'index.md': '---\nruleset: {}\n---\n', 'page.md': front + before + secret + after };
  const { rulebook, check } = compilePages(files);
  const findings = check();
  assertSound(findings, files);
  const { site, searchRecords } = renderSite(rulebook, { base: '/', findings });
  const published = JSON.stringify([site, searchRecords]);
  // A title is plain text, which the layout escapes. Markup is what stands under a key named for it.
  JSON.parse(published, (key, value) => {
    if (/html$/i.test(key)) assert.doesNotMatch(value.replace(inertValue, ''), script);
    return value;
  });
  // Code shows its marks as they are, and a mark before the comment may pair with it or escape it.
  if (!/ {4}|\t|[%`\\]|~~~/.test(front + before)) assert.doesNotMatch(published, /butler/);
}

// Backticks as apostrophes, in and around whole comments. No code here is meant as code.
const strays = ['cook`s ', 'cook`s ', 'a ', '\n', '\n\n', '\n> ', '\n- ', '\n\t', '\n\n    ', '|', '\n|-|-|\n'];
const runOf = (pieces: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(pieces, { maxLength, size: 'max' }).map((all) => all.join(''));
const secret = filled(['%% <inside> butler <inside>%%', '<!-- <inside> butler <inside>-->'], {
  inside: runOf(oneOf(strays), 2),
});
const withSlips = runOf(fc.oneof(oneOf(strays), oneOf(strays), secret), 12);

export function keepsSecrets(text: string): void {
  const { page, findings } = parsePage({ path: 'page.md', text });
  assertSound(findings, { 'page.md': text });
  assert.doesNotMatch(JSON.stringify(page), /butler/);
}

export const pageTargets: Target[] = [
  { name: 'comments among stray backticks', share: 3, property: fc.property(withSlips, keepsSecrets) },
  {
    name: 'pages, published with no script and no secret',
    property: fc.property(oneOf(fronts), prose, comment, prose, publishesSafely),
  },
];
