import { expect, test } from 'vitest';
import { limits } from '../../src/parse/limits.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { safeTree } from '../../src/render/prose/safe-tree.ts';

const parse = (text) => parsePage({ path: 'a.md', text });
const table = (columns, rows) => `${'|a'.repeat(columns)}\n${'|-'.repeat(columns)}\n${'1\n'.repeat(rows)}`;
const long = 'a'.repeat(100_000);
const deep = limits.nesting.most + 1;

const pastLimit: Record<keyof typeof limits, string[]> = {
  fileSize: ['a'.repeat(limits.fileSize.most + 1)],
  lines: ['\n'.repeat(limits.lines.most + 1)],
  nesting: [
    `${'- '.repeat(5000)}a`,
    `${'>'.repeat(5000)}a`,
    `${'*'.repeat(700)}a${'*'.repeat(700)}`,
    `---\na: ${'['.repeat(5000)}\n---`,
    `---\ntitle:\n${'- '.repeat(20_000)}a\n---`,
    '---\nvalues: &a [*a]\n---',
    `# a${'\u0301\u0316'.repeat(deep)}`,
    `---\ntitle: a${'\u0301'.repeat(deep)}\n---`,
    '<div>\n\n'.repeat(deep),
    '<span>'.repeat(10_000),
    '<div title="</div>">'.repeat(deep),
    '<form><div></form>'.repeat(deep / 2 + 1),
    '<table><td>'.repeat(deep / 4 + 1),
  ],
  repeats: [
    `${table(600, 0)}${'|1'.repeat(599)}|${long}`,
    table(1000, 600),
    `[a]: ${long}\n\n${'[a] '.repeat(501)}`,
    `|${long}|\n|-|\n${'1\n'.repeat(500)}`,
    `<p><b title=${long}>${'<p>a'.repeat(510)}`,
    `---\na: &a ${long}\nb: &b [${'*a,'.repeat(30)}]\nc: [${'*b,'.repeat(30)}]\n---`,
  ],
};

test.each(Object.entries(pastLimit).flatMap(([limit, texts]) => texts.map((text, way) => ({ limit, way, text }))))(
  'past $limit, a page is refused ($way)',
  ({ limit, text }) => {
    const { page, findings } = parse(text);
    expect(findings).toMatchObject([
      { code: 'limit', severity: 'error', message: expect.stringContaining(limits[limit].of) },
    ]);
    expect(page.published).toBe(false);
  },
);

test.each([
  ['closed HTML', `<table>${'<tr><td><b>a</b><br>'.repeat(400)}</table>`],
  ['HTML that needs no closing', `<ul>${'<li>a'.repeat(400)}</ul><svg>${'<path/>'.repeat(400)}</svg>`],
  ['HTML just within the limit', `${'<div>'.repeat(limits.nesting.most)}end${'</div>'.repeat(limits.nesting.most)}`],
  ['a long list of links', `- [A](https://a.b/${'c'.repeat(80)}) and [[${'d'.repeat(80)}]]\n`.repeat(300)],
  ['pasted pictures', `![a](data:image/png;base64,${long}) `.repeat(5)],
])('%s is laid out', (_, text) => {
  const { page, findings } = parse(`${text}\n\nend`);
  expect(findings).toEqual([]);
  expect(JSON.stringify(safeTree(page))).toContain('end');
});

test('the tag that is one too deep is pointed at', () => {
  const { findings } = parse(`%% a\nb %%\n${'<div>\n'.repeat(deep + 5)}`);
  expect(findings[0].place).toMatchObject({ line: 2 + deep, column: 1 });
});

test('a page that is put together from several is held to the limit as well', () => {
  const { page } = parse('<div>'.repeat(200));
  const children = [...page.tree.children, ...page.tree.children];
  expect(() => safeTree({ ...page, tree: { type: 'root', children } })).toThrow(limits.nesting.of);
});
