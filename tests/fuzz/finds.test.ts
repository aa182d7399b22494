// What longer runs of fuzz.test.ts have found.
import { test } from 'vitest';
import { keepsSecrets, publishesSafely } from './pages.ts';

test('half a character in a heading', () => publishesSafely('', '# a\n\n## \ud800a', '%% butler %%', ''));

test.each(['cook`s <!--  butler -->%% cook`s  butler %%', '\n\tcook`s %%  butler %%'])(
  'the secret in %j',
  keepsSecrets,
);

test('markup as the text of a title', () =>
  publishesSafely('', '<h2>javascript:run()<textarea><script>run()</script>', '', ''));
