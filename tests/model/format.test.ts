import { expect, test } from 'vitest';
import { formatRounded } from '../../src/model/format.ts';
import { notationFor } from '../../src/model/quantity.ts';
import { divide } from '../../src/model/rational.ts';

test.each([
  [1000, '0'],
  [100, '-0.01'],
])('a mean of -1/%i shows as %s', (parts, shown) => {
  expect(formatRounded(divide(-1, parts), undefined, notationFor())).toBe(shown);
});
