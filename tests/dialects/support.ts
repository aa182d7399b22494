import { checkRulebook, compileRulebook } from '../../src/index.ts';
import { renderSite } from '../../src/render/render-site.ts';

/** Renders a book of these files. `html` is the prose of "a.md" without its wrapping. */
export function show(written: string | Record<string, string>, tools = {}) {
  const texts = typeof written === 'string' ? { 'a.md': written } : written;
  const rulebook = compileRulebook({
    name: 'book',
    files: Object.entries(texts).flatMap(([path, text]) => (path.endsWith('.md') ? { path, text } : [])),
    otherPaths: Object.keys(texts),
    readAttachment: (path) => texts[path],
    tools,
  });
  const findings = checkRulebook(rulebook).filter(({ severity }) => severity !== 'note');
  const rendered = renderSite(rulebook, { findings });
  const htmlAt = (address) =>
    rendered.site.pages
      .find((page) => page.address === address)
      ?.html?.replace(/<section class="passage"><div class="prose">|<\/div><\/section>|(?<=>)\n(?=<)/g, '');
  const html = htmlAt('a/');
  const words = html
    ?.replace(/<script.*?<\/script>|<[^>]*>/gs, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return { ...rendered, rulebook, findings, htmlAt, html, words };
}
