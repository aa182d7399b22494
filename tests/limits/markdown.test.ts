import { defaultTreeAdapter } from 'parse5';
import { expect, test } from 'vitest';
import { limits } from '../../src/parse/limits.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { safeTree } from '../../src/render/prose/safe-tree.ts';

const parse = (text) => parsePage({ path: 'a.md', text });
const numbered = (length, textOf) => Array.from({ length }, (_, at) => textOf(at)).join('');
const table = (columns, rows) => `${'|a'.repeat(columns)}\n${'|-'.repeat(columns)}\n${'1\n'.repeat(rows)}`;
const long = 'a'.repeat(100_000);
const deep = limits.openTags.most + 1;

const pastLimit: Record<keyof typeof limits, string[]> = {
  fileSize: ['a'.repeat(limits.fileSize.most + 1)],
  words: ['a! '.repeat(limits.words.most)],
  lines: ['\n'.repeat(limits.lines.most + 1)],
  blocks: ['> a\n\n'.repeat(limits.blocks.most + 1), `> a\n${'b\n'.repeat(limits.blocks.most + 1)}`],
  tableCells: [table(150, 300)],
  tableColumns: [table(limits.tableColumns.most + 1, 1)],
  marks: [`${'\\. '.repeat(3000)}\n\n`.repeat(10)],
  // To Markdown, a no-break space is no blank, and a list that starts at 2 does not end a paragraph.
  paragraphMarks: [
    '*a_ |\n'.repeat(5000),
    '*a_\n\u00a0\n'.repeat(5000),
    ...['*a_ ', 'a~ ', 'a] '].map((marks) => `a\n${`2. ${marks.repeat(1000)}\n`.repeat(5)}`),
  ],
  nesting: [
    `${'- '.repeat(5000)}a`,
    `${'>'.repeat(5000)}a`,
    `${'*'.repeat(400)}a${'*'.repeat(400)}`,
    `---\na: ${'['.repeat(5000)}\n---`,
    `---\ntitle: ${'["]",'.repeat(20_000)}\n---`,
    `---\ntitle:\n${'- '.repeat(20_000)}a\n---`,
    '---\nvalues: &a [*a]\n---',
  ],
  accents: [`# a${'\u0301\u0316'.repeat(51)}`, `---\ntitle: a${'\u0301'.repeat(101)}\n---`],
  rereading: [
    `a ${'<?'.repeat(1000)}${long}`,
    `a\n${'2. <?\n'.repeat(1000)}${long}`,
    '[a](b ('.repeat(1000) + long,
    '[ \\] '.repeat(900) + long + ' ]'.repeat(900),
    `http://a.b/${'.'.repeat(10_000)}a`,
  ],
  repeats: [
    `${table(150, 0)}${'|1'.repeat(149)}|${long}`,
    `[a]: ${long}\n\n${'[a] '.repeat(101)}`,
    `[a]: b "${long}"\n\n${'![a] '.repeat(101)}`,
    `|${long}|\n|-|\n${'1\n'.repeat(100)}`,
    `# ${long}\n\n${`${table(1, 1)}\n`.repeat(51)}`,
  ],
  openTags: [
    '<div>\n\n'.repeat(deep),
    '<span><div></span>\n\n'.repeat(deep),
    '<div title="</div>">'.repeat(deep),
    `<svg><foreignObject>${'<div/>'.repeat(deep)}`,
    `<math><mi>${'<div/>'.repeat(deep)}`,
    '<template><td title="</template>">'.repeat(deep),
    '<div><textarea></div></textarea>'.repeat(deep),
    '<div><? </div>'.repeat(deep),
    '<form><div></form>'.repeat(deep / 2 + 1),
    '<b><div></b>'.repeat(deep),
    '<table><td>'.repeat(deep / 4 + 1),
  ],
  reopenedTags: [
    `<p>${numbered(200, (at) => `<b id=b${at}>`)}${'<p>a'.repeat(1000)}`,
    `<p><b title=${long}>${'<p>a'.repeat(10)}`,
    `<div><b title=${long}>${'<div>'.repeat(10)}</b>`,
  ],
  tangledComments: ['%% ` %% `a`\n\n'.repeat(9), `%% \` %% \`a\`${'\n'.repeat(limits.lines.most - 1)}`],
  frontmatterSize: [`---\na: ${'b'.repeat(limits.frontmatterSize.most)}\n---`, `---\na: &a ${long}\nb: [*a, *a]\n---`],
  yamlAliases: [`---\na: &a [x]\nb: &b [${'*a,'.repeat(20)}]\nc: [${'*b,'.repeat(20)}]\n---`],
  yamlNodes: [`---\na: &a [${'x,'.repeat(1000)}]\nb: [${'*a,'.repeat(60)}]\n---`],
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
  ['HTML just within the limit', `${'<div>'.repeat(limits.openTags.most)}end${'</div>'.repeat(limits.openTags.most)}`],
  ['a long list of links', `- [A](https://a.b/${'c'.repeat(80)}) and [[${'d'.repeat(80)}]]\n`.repeat(900)],
  ['pasted pictures', `![a](data:image/png;base64,${long}) `.repeat(5)],
])('%s is laid out', (_, text) => {
  const { page, findings } = parse(`${text}\n\nend`);
  expect(findings).toEqual([]);
  expect(JSON.stringify(safeTree(page))).toContain('end');
});

test('the tag that is one too deep is pointed at, and the HTML parser is left as it was', () => {
  const { findings } = parse(`%% a\nb %%\n${'<div>\n'.repeat(deep + 5)}`);
  expect(findings[0].place).toMatchObject({ line: 2 + deep, column: 1 });
  expect(defaultTreeAdapter).not.toHaveProperty('onItemPush');
});

test('a page that is put together from several is held to the limit as well', () => {
  const { page } = parse('<div>'.repeat(200));
  const children = [...page.tree.children, ...page.tree.children];
  expect(() => safeTree({ ...page, tree: { type: 'root', children } })).toThrow(limits.openTags.of);
});
