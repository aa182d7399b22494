// What longer runs of fuzz.test.ts have found.
import { test } from 'vitest';
import { publishesSafely } from './pages.ts';

test('half a character in a heading', () => publishesSafely('', '# a\n\n## \ud800a', '%% butler %%', ''));
