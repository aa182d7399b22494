// The tags that Jekyll, Hugo and MkDocs fill in when they build a site. Links become plain ones, and the rest go.
import { siteRoot } from '../links.ts';
import type { Rewrite } from './rewrite.ts';

const address = (path: string): string => path.replaceAll(' ', '%20');

function figure(settings: string): string {
  const setting = (name: string): string | undefined => new RegExp(`\\b${name}="([^"]*)"`).exec(settings)?.[1];
  const [source, caption = ''] = [setting('src'), setting('caption') ?? setting('title')];
  return source === undefined ? '' : `![${setting('alt') ?? caption}](${address(source)}) ${caption}`;
}

export const generatorTags: Rewrite[] = [
  [
    /(?:\{\{ *site\.(?:base)?url *\}\})*\/?\{%-? *link +([^%{}]+?) *-?%\}/g,
    ([, path = '']) => address(`/${path.replace(/^\//, '')}`),
  ],
  [
    /(?:\{\{ *site\.(?:base)?url *\}\})*\/?\{%-? *post_url +([^%{}]+?) *-?%\}/g,
    ([, name = '']) => address(`/_posts/${name}`),
  ],
  [/(?:\{\{ *site\.(?:base)?url *\}\})+\/?/g, () => siteRoot],
  [
    /\{\{ *["']\/?([^"'{}]*)["'] *\| *(?:relative_url|absolute_url|prepend: *site\.baseurl) *\}\}/g,
    ([, path = '']) => siteRoot + address(path),
  ],
  [
    /\{\{[<%] *(?:rel)?ref +(?:path=)?"?([^"{}]+?)"? *[>%]\}\}/g,
    ([, path = '']) => (path.startsWith('#') ? path : `/${address(path.replace(/^\//, ''))}`),
  ],
  [/\{\{[<%] *figure\b([^{}]*)\}\}/g, ([, settings = '']) => figure(settings)],
  [/\{\{[<%] *\/? *[a-z][^{}]*[>%]\}\}|\{%-? *[a-z][^{}]*%\}/g, () => ''],
  [/^\[(?:TOC|\[_TOC_\])\][ \t]*$/gm, () => ''],
  // A picture's width, in the attributes of Pandoc, MkDocs, kramdown or the Homebrewery.
  [
    /!\[([^[\]\n]*)\](\([^()\n]*\)) ?\{[^{}\n]*?\bwidth[:=] ?"?(\d{2,4})(?![\d%a-oq-z])[^{}\n]*\}/g,
    ([, words = '', target = '', width = '']) => `![${words}\\|${width}]${target}`,
  ],
  [/(?<=[)*_\]]) ?\{ *(?:\.[a-z][\w-]*|[a-z][\w-]*=)[^{}\n]*\}/gi, () => ''],
];
