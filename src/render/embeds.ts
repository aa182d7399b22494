import { toHtml } from 'hast-util-to-html';
import { h, type Child } from 'hastscript';

/** A calculator, a roll table or a page of sheets that also stands alone, in one file. */
export interface Embed {
  /** Its own file, then those of the names that it had before. */
  paths: string[];
  title: string;
  description?: string;
  language: string;
  /** Where it stands among the rules, and the title of that page. */
  source: { title: string; href: string };
  /** Names its script and its style sheet, of those in `dist/browser/inline/`. */
  kind: 'calculator' | 'sheets' | 'table';
  /** What its script starts from. */
  html: string;
  /** Safe inside a script element. */
  json: string;
}

/** The whole file. It asks for nothing else, so it works in a sandboxed frame and from a host without CORS headers. */
export function embedPage(embed: Embed, script: string, style: string): string {
  const { title, description, language, source, html, json } = embed;
  const content: Child = [{ type: 'raw', value: html }];
  const page = h(
    'html',
    { lang: language },
    h(
      'head',
      h('meta', { charSet: 'utf-8' }),
      h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
      h('title', title),
      h('link', { rel: 'icon', href: 'data:,' }),
      h('style', style),
    ),
    h(
      'body',
      h('header', h('h1', title), description),
      h('main', content, h('noscript', 'This needs JavaScript to roll.')),
      h('footer', h('a', { href: source.href, target: '_blank' }, `From the rules: ${source.title}`)),
      h('script', { type: 'application/json' }, json),
      h('script', script),
    ),
  );
  return `<!doctype html>${toHtml(page, { allowDangerousHtml: true })}`;
}
