import { expect, test } from 'vitest';
import { boundedParser, parseWithinBounds } from '../../src/cli/parser/bounded-parser.ts';
import { parserBounds } from '../../src/cli/parser/line.ts';
import { keyPlace } from '../../src/parse/located.ts';
import { parsePage } from '../../src/parse/parse-page.ts';

const sound = { path: 'a.md', text: '---\nvalues:\n  toll: 5\naliases: [b]\n---\n# A\n\n| d2 | b |\n|-|-|\n| 1 | c |' };
const patient = { timeout: 120_000 };

test('a page comes out of the thread as the parser made it', patient, () => {
  const parsed = parseWithinBounds(sound);
  expect(parsed).toEqual(parsePage(sound));
  const { frontmatter, tables, tree } = parsed.page;
  expect(frontmatter.values.toll[keyPlace]).toMatchObject({ line: 3, column: 3 });
  expect('constructor' in frontmatter.values).toBe(false);
  expect(tables[0].node).toBe(tree.children[1]);
});

test.each([
  ['time', { seconds: 0.5 }, '[a](b ('.repeat(100_000)],
  ['memory', { megabytes: 48, seconds: 100 }, '*a* '.repeat(500_000)],
])('a file past the bound on %s is refused by name, and the next is read', patient, (what, bounds, text) => {
  const parse = boundedParser({ ...parserBounds, ...bounds });
  const { page, findings } = parse({ path: 'slow.md', text });
  expect(findings).toMatchObject([
    { code: 'limit', place: { file: 'slow.md' }, message: expect.stringContaining(what) },
  ]);
  expect(page.published).toBe(false);
  expect(parse(sound).page.title).toBe('A');
});
