// What longer runs of fuzz.test.ts have found.
import { expect, test } from 'vitest';
import { compilePages } from '../support/rules.ts';
import { keepsSecrets, publishesSafely } from './pages.ts';

test('half a character in a heading', () => publishesSafely('', '# a\n\n## \ud800a', '%% butler %%', ''));

test.each(['cook`s <!--  butler -->%% cook`s  butler %%', '\n\tcook`s %%  butler %%'])(
  'the secret in %j',
  keepsSecrets,
);

test('markup as the text of a title', () =>
  publishesSafely('', '<h2>javascript:run()<textarea><script>run()</script>', '', ''));

test('a formula that breaks off before a folded line break is pointed at where it ends', () => {
  const findings = compilePages("---\nvalues:\n  a: '1 +\n    '\n---\n").check();
  expect(findings).toMatchObject([{ code: 'bad-formula', place: { line: 3, column: 10 } }]);
});
