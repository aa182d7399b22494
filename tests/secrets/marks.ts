// Every way to mark a secret. XXX stands for what must not get out.

const front = (lines) => `---\n${lines}\n---\n`;

/** Each opens a page that is then a secret as a whole. */
export const pageMarks = [
  ...[
    ...['publish: no', 'Publish: No', 'publish: off', 'PUBLISH: "false"', 'draft: yes', 'Draft: on'],
    ...['dg-publish: false', 'dg_publish: False', 'dg-hide: true', 'share: false', 'public: no', 'visible: false'],
    ...['published: off', 'Published: false', 'private: true', 'secret: true', 'hidden: true', 'isSecret: yes'],
    ...['unlisted: true', 'headless: true', 'gm-only: true', 'DM only: yes', 'gmOnly: true', 'player-visible: no'],
    ...['visibility: gm', 'visibility: private', 'audience: [GM]', 'status: draft', 'ownership: { default: 0 }'],
    ...['build:\n  render: never', '_build: { render: false }', 'cascade:\n  draft: true', 'params:\n  private: true'],
    ...[
      'tags: [npc, secret]',
      'tags:\n  - "#GM-only"',
      'tags: npc, private',
      'tags: [status/draft]',
      'tag: secret/plot',
    ],
    ...['publish:\nprivate: true', 'publish: yes\ndraft: yes', 'title: The plot (GM only)'],
  ].map(front),
  ...[
    '+++\ndraft = true\n+++\n',
    '+++\ntags = ["npc", "secret"]\n+++\n',
    '{\n  "draft": true\n}\n\n',
    'private: true\n\n',
  ],
  `${front('tags: [npc]')}${front('publish: no')}`,
  `${front('tags: [npc]')}\n${front('order: 2\nsecret: true')}`,
  `# Plot\n\n${front('publish: no')}`,
  ...['# Plot\n\npublish: no\n\n', 'secret:: true\n\n', '#npc #secret\n\n', 'Tags: #gm-only\n\n', '%% #private %%\n\n'],
  '# GM notes\n\n',
];

/** Each stands between blank lines. */
export const passageMarks = [
  ...['%%\nXXX\n\nXXX\n%%', '<!-- XXX -->', '{% comment %}\nXXX\n\nXXX\n{% endcomment %}', '{/* XXX */}'],
  '{::comment}\nXXX\n{:/comment}',
  ...['> [!secret] XXX\n> XXX\n>\n> XXX', '>[!SECRET]-\nXXX', '> [!gm-only]\n> XXX', '> [!dm]+ XXX', '[!secret]\nXXX'],
  ...[
    '> [!note|private]\n> XXX',
    '> [!warning] GM only\n> XXX',
    '> [!info]- Secret\n> XXX',
    '> [!tip] A #secret\n> XXX',
  ],
  '> [!note]\n> Open\n>\n> > [!secret]\n> > XXX\n> > > [!tip]\n> > > XXX',
  '- Open\n  > [!secret]\n  > XXX\n- Open',
  'Open\n\n    > [!secret]\n    > XXX',
  '> [!secret]\n> | d2 | XXX |\n> |---|---|\n> | 1 | XXX |\n> | 2 | b |\n>\n> ```\n> XXX\n> ```',
  '> [!secret]\n> See [^plot].\n\n[^plot]: XXX\n\n    XXX',
  ...['!!! secret "XXX"\n\n    XXX\n\n    XXX', '??? note "GM only"\n    XXX', '```ad-secret\ntitle: XXX\n\nXXX\n```'],
  ...[
    ':::secret\nXXX\n:::tip\nXXX\n:::\nXXX\n:::',
    '::: {.gm-only}\nXXX\n:::',
    '{{secret,wide\nXXX {{b XXX}}\n\nXXX\n}}',
  ],
  ...['{{< secret >}}XXX{{< /secret >}}', '[secret]XXX\n\nXXX[/secret]', '> XXX\n> XXX\n{: .secret }'],
  '<section class="secret" id="secret-1">\n\nXXX\n\n<section>XXX</section>\n\nXXX\n\n</section>',
  '<div hidden>\n\n## XXX\n\n| d2 | XXX |\n|---|---|\n| 1 | a |\n| 2 | b |\n\n</div>',
  ...[
    '<P STYLE="color: red; DISPLAY : none">XXX</P>',
    '<div\n  title="a > b"\n  hidden>XXX</div>',
    '<gm-only>XXX</gm-only>',
  ],
  ...['<details><summary><b>GM only</b></summary>\n\nXXX\n\n</details>', '<div data-visibility="gm">XXX</div>'],
  ...['<style>.aside { display: none }</style>\n\n<p class="aside">XXX</p>', '<template>XXX</template>'],
  ...['<img hidden alt="XXX" src="map.png">', '<span hidden>XXX\n\nXXX</span>', 'It`s <b hidden>XXX</b>, it`s said.'],
  ...['## GM only\n\nXXX\n\n### XXX\n\n```\n# a\n```\n\nXXX\n\n## Open', '## XXX (secret)\n\nXXX\n\n## Open'],
  ...[
    '## XXX #secret\n\nXXX\n\n## Open',
    '## XXX {.secret}\n\nXXX\n\n## Open',
    "For the DM's eyes\n---\n\nXXX\n\n## Open",
  ],
  ...[
    '**GM only:** XXX\nXXX',
    '> **DM note:** XXX\n>\n> XXX',
    'GM only:\n\n- XXX\n- XXX\n\nOpen',
    'XXX\nXXX #secret\nXXX',
  ],
  ...[
    '```ad-note\nOpen %%XXX%%\n\n> [!secret]\n> XXX\n```',
    '```ad-note\ntitle: GM only\nXXX\n```',
    '{{display:none\nXXX\n}}',
  ],
  '```statblock\nname: Gull\nsize: Open\nsecret: XXX\ngm_notes: XXX\nhp: 3 %%XXX%%\n```',
  '- Open\n- XXX #gm-only\n  - XXX\n- Open',
  '| Who | Is |\n|---|---|\n| Cook | XXX #secret |\n| Mate | Open |',
];

/** Each may stand anywhere in a line. */
export const inlineMarks = [
  ...['%%XXX%%', '<!-- XXX -->', '<span hidden>XXX</span>', '<span class="secret">XXX</span>'],
  ...["<i style='visibility:hidden'>XXX</i>", '{% comment %}XXX{% endcomment %}'],
];
