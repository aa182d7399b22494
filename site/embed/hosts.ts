export type Snippet = 'frame' | 'element' | 'link';

export interface WikiHost {
  name: string;
  /** What its keeper does once, and the line to paste there, given the address of our script. */
  setUp?: [step: string, line: (script: string) => string];
  snippet: Snippet;
  step: string;
}

const pasteLink = 'Paste the link into any page, on a line of its own.';

/** docs/embedding.md has the same lines, and says which hosts are tested. */
export const hosts: readonly [WikiHost, ...WikiHost[]] = [
  {
    name: 'Obsidian',
    snippet: 'frame',
    step: 'Paste the frame into a note, on a line of its own. Obsidian Publish takes it too.',
  },
  {
    name: 'MediaWiki',
    setUp: [
      'an administrator adds this line to the page MediaWiki:Common.js',
      (script) => `mw.loader.load('${script}');`,
    ],
    snippet: 'link',
    step: pasteLink,
  },
  {
    name: 'DokuWiki',
    setUp: [
      'add this line to the file conf/userscript.js, which you may have to create',
      (script) => `document.head.append(Object.assign(document.createElement('script'), { src: '${script}' }));`,
    ],
    snippet: 'link',
    step: pasteLink,
  },
  { name: 'TiddlyWiki', snippet: 'frame', step: 'Paste the frame into a tiddler, on a line of its own.' },
  {
    name: 'Jekyll, Eleventy, your own site',
    snippet: 'element',
    step: 'Paste the element into the page. It sets its own height, and one script tag serves all on a page.',
  },
  {
    name: 'Quartz',
    setUp: [
      'add this line before </head> in quartz/components/Head.tsx',
      (script) => `<script src="${script}" async></script>`,
    ],
    snippet: 'link',
    step: pasteLink,
  },
  {
    name: 'VitePress',
    setUp: [
      'add this line to the settings in .vitepress/config',
      (script) => `head: [['script', { src: '${script}', async: '' }]],`,
    ],
    snippet: 'link',
    step: pasteLink,
  },
  {
    name: 'Foundry VTT',
    snippet: 'frame',
    step: 'Edit a journal page, switch to its HTML source and paste the frame. Nothing is kept between visits there.',
  },
  {
    name: 'Notion',
    snippet: 'link',
    step: 'Type /embed, paste the link, and drag the block to the height that you want.',
  },
  { name: 'Google Sites', snippet: 'link', step: 'Choose Insert, Embed, By URL, and paste the link.' },
  {
    name: 'Wiki.js',
    snippet: 'frame',
    step: 'An administrator first allows iframes under Rendering, HTML, Security. Then paste the frame into the page.',
  },
  {
    name: 'Kanka',
    snippet: 'link',
    step: 'Kanka frames only the hosts on its own list, so paste the link. It stays a link.',
  },
  {
    name: 'World Anvil',
    snippet: 'link',
    step: 'Paste the link. It stays a link. For a table, “sealawyer export” also writes BBCode.',
  },
  {
    name: 'Miraheze, Fandom',
    snippet: 'link',
    step: 'These load no outside scripts unasked, so the link stays a link. For a table, “sealawyer export” also writes wikitext.',
  },
];
