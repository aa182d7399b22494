// The tags that Jekyll, Hugo and MkDocs fill in when they build a site. Links become plain ones, and the rest go.
import { siteRoot } from '../links.ts';
import type { Rewrite } from './rewrite.ts';

const address = (path: string): string => path.replaceAll(' ', '%20');

function figure(settings: string): string {
  const setting = (name: string): string | undefined => new RegExp(`\\b${name}="([^"]*)"`).exec(settings)?.[1];
  const [source, caption = ''] = [setting('src'), setting('caption') ?? setting('title')];
  return source === undefined ? '' : `![${setting('alt') ?? caption}](${address(source)}) ${caption}`;
}

const paperCommands =
  'newpage|clearpage|cleardoublepage|pagebreak|columnbreak|vspace|vfill|noindent|tableofcontents|(?:small|med|big)skip';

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
  [/\{\{-? *(?:site|include)\.[^{}\n]*\}\}/g, () => ''],
  // A folded table of contents, which kramdown would fill.
  [/^<details\b[^<>]*>\s*<summary\b[^]{0,300}?\{:toc\}\s*<\/details>/gm, () => ''],
  // An abbreviation's meaning, MDX's imports, and the commands with which Pandoc has LaTeX lay out paper.
  [/^\*\[[^[\]\n]+\]:.*$/gm, () => ''],
  [/^import [\w{}, *]+ from ["'][^"'\n]+["'];?[ \t]*$/gm, () => ''],
  [new RegExp(String.raw`^(?:\\(?:${paperCommands})\b\*?(?:\{[^{}\n]*\})?[ \t]*)+$`, 'gm'), () => ''],
  [/^\[(?:TOC|\[_TOC_\])\][ \t]*$/gm, () => ''],
  // A picture's width, in the attributes of Pandoc, MkDocs, kramdown or the Homebrewery.
  [
    /!\[([^[\]\n]*)\](\([^()\n]*\)) ?\{[^{}\n]*?\bwidth[:=] ?"?(\d{2,4})(?![\d%a-oq-z])[^{}\n]*\}/g,
    ([, words = '', target = '', width = '']) => `![${words}\\|${width}]${target}`,
  ],
  [/(?<=[)*_\]]) ?\{ *(?:\.[a-z][\w-]*|[a-z][\w-]*=)[^{}\n]*\}/gi, () => ''],
];

/** MkDocs' snippets are embeds. A page often takes the addresses of its `[links][]` from one, and those keep their words. */
export function snippets(text: string): Rewrite[] {
  if (!text.includes('-8<-')) return [];
  const embed = (line: string): string => {
    const [, file, section] = /^\s*([^\s:;[\]|][^:[\]|]*\.md)(?::([a-z][\w-]*))?\s*$/i.exec(line) ?? [];
    return file === undefined ? '' : section === undefined ? `\n![[${file}]]\n` : `[[${file}]]`;
  };
  const defined = new Set(text.matchAll(/^ {0,3}\[([^[\]\n]+)\]:/gm).map(([, label = '']) => label.toLowerCase()));
  return [
    [/^-+8<-+ +["'](.*)["'][ \t]*$/gm, ([, file = '']) => embed(file)],
    [/^-+8<-+[ \t]*\n((?:.*\n){0,50}?)-+8<-+[ \t]*$/gm, ([, files = '']) => files.split('\n').map(embed).join('')],
    [/^.*-8<-+ \[(?:start|end):[\w-]+\].*$/gm, () => ''],
    [
      /(?<![[\]!])\[([^[\]\n]+)\]\[([^[\]\n]*)\]/g,
      ([, words = '', label = '']) => (defined.has((label || words).toLowerCase()) ? undefined : words),
    ],
  ];
}
