import * as fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { treeOf } from '../../src/parse/prose/dialect.ts';

const remark = unified().use(remarkParse).use(remarkGfm);

const addresses =
  'www. WWW. &#119;ww. www\\. http:// HTTPS:// http&colon;// h&#x74;tp:// @ &commat; &#64; mailto: xmpp:';
const others = [
  'a',
  'b.org',
  'c_d',
  ' ',
  '\n',
  '\n\n',
  '*',
  '~~',
  '`',
  '&amp;',
  '[^n]',
  '[^n]: ',
  '- [x] ',
  '|',
  '|-|',
];

test('without wikilinks, a page reads as remark-gfm reads it, whether or not it is searched for addresses', () => {
  const pieces = fc.array(fc.constantFrom(...others), { maxLength: 12 }).map((some) => some.join(''));
  const address = fc.constantFrom('', ...addresses.split(' '));
  fc.assert(
    fc.property(pieces, fc.constantFrom(' ', ' a'), address, pieces, (before, start, middle, after) => {
      for (const text of [before + after, `${before}${start}${middle}b.org${after}`]) {
        expect(treeOf(text)).toEqual(remark.parse(text));
      }
    }),
    { seed: 3, numRuns: 600 },
  );
});
