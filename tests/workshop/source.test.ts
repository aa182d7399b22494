import { expect, test } from 'vitest';
import { renderSite } from '../../src/render/render-site.ts';
import { bookOf, compiled, harbour, shipped } from './support.ts';

const meaningOf = ({ rulesets }) =>
  rulesets.map(({ published }) =>
    JSON.stringify(published, (key, value) => (['place', 'breaks', 'examples'].includes(key) ? undefined : value)),
  );

test('the source that a site publishes compiles to the rules that it shows', () => {
  const rulebook = shipped();
  const again = compiled(bookOf(rulebook).files);
  expect(again.findings).toEqual([]);
  expect(meaningOf(again)).toEqual(meaningOf(rulebook));
});

test('a site with the workshop turned off has neither its page nor the source', () => {
  const on = renderSite(compiled(harbour));
  const off = renderSite(compiled({ ...harbour, 'index.md': '---\nsite_look: { workshop: no }\n---\n' }));
  expect([on.site.workshop, off.site.workshop]).toEqual(['workshop/', undefined]);
  expect(off.book).toBeUndefined();
});
