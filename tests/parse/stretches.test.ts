import * as fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/parse/prose/stretches.ts';
import { sourceOf } from '../../src/parse/source.ts';

const remark = unified().use(remarkParse).use(remarkGfm);

const lines = [
  ...['', '', '', '', ' ', 'text', '# Head', '===', '---', '- item', '2. item', '  more', '    code', '> quote', '>'],
  ...['```', '<div>', '<pre>', '</pre>', '<b>', '| a | [b] |\n|-|-|', '| 1 | 2 |', '| [^n] | [B] |', '|-|-|', 'a | b'],
  ...['[b]: to', '[B  c]:', '"title"', '[x][b]', '> [b\n> c]', '[^n]: note', 'see[^n]', '![b][]', '- [b]: there'],
];

test('read a stretch at a time, a page is what remark makes of the whole', async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 25, size: 'max' }), fc.nat(40), (some, length) => {
      const text = some.join('\n');
      expect(parseMarkdown(sourceOf('a.md', text), length + 1).children).toEqual(remark.parse(text).children);
    }),
    { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
  );
});

test('a long page and a long table both tell of their progress as they are read', () => {
  for (const text of ['Some words.\n\n'.repeat(100), `| a | b |\n|-|-|\n${'| 1 | one |\n'.repeat(100)}`]) {
    const told = [];
    parseMarkdown({ ...sourceOf('a.md', text), onRead: (characters) => told.push(characters) }, 100);
    expect(Math.max(...told)).toBeLessThan(200);
    expect(told.reduce((a, b) => a + b)).toBe(text.length);
  }
});
