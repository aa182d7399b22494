import { describe, expect, test } from 'vitest';
import { show } from './support.ts';

function showsAs(text, words) {
  expect(show(text)).toMatchObject({ words, findings: [] });
}

describe('boxes', () => {
  test.each([
    '```ad-tip\ntitle: Tides\ncollapse: open\nMind **them**.\n```\nAfter',
    '!!! tip "Tides"\n\n    Mind **them**.\nAfter',
    ':::tip[Tides]\nMind **them**.\n:::\nAfter',
    '{{< notice tip title="Tides" >}}\nMind **them**.\n{{< /notice >}}\nAfter',
  ])('%j is the callout that it stands for', (text) => {
    expect(show(`Before\n${text}`).html).toBe(show('Before\n\n> [!tip] Tides\n> Mind **them**.\n\nAfter').html);
  });

  test.each([
    '````ad-note\nA\n```ad-tip\ncollapse: closed\nB\n```\nC\n````',
    '!!! note\n    A\n\n    ??? tip\n        B\n\n    C',
  ])('%j nests', (text) => {
    expect(show(text).html).toBe(show('> [!note]\n> A\n>\n> > [!tip]-\n> > B\n>\n> C').html);
  });

  test('a fault in one is reported at its own place', () => {
    const { findings } = show('!!! note\n\n    | d4 | Sky |\n    |---|---|\n    | 1–3 | a |\n    | 3–4 | b |');
    expect(findings).toMatchObject([{ code: 'overlap', place: { line: 6, column: 7 } }]);
  });

  test.each(['```\n!!! note\n{{note\n{% raw %} `=this.a` $x^2$ ^[a]\n```', '`{{< ref "a" >}}`', '``a `=this.a` b``'])(
    'code that shows %j stays as it is',
    (text) => {
      expect(show(text).words).toBe(
        text
          .replace(/^`+\s*|\s*`+$/g, '')
          .replaceAll('\n', ' ')
          .replace('<', '&#x3C;'),
      );
    },
  );
});

describe('Obsidian', () => {
  test('a property, a stat block and a query', () => {
    showsAs(
      '---\nrank: 2\nhaunts: [cliffs, masts]\n---\nRank `=this.rank`, on `= this.Haunts`, `=this.none`. `=this.rank * 2`\n' +
        '```statblock\nlayout: Plain\nname: Gull\nhp: 3\nactions:\n  - name: Peck\n    desc: It *hurts*.\n```\n' +
        '```dataview\nLIST FROM "plots"\n```',
      'Rank 2, on cliffs, masts, –. (shown in Obsidian) Stats Gull HP 3 Actions Peck It hurts . Plugin Dataview, which only Obsidian can show',
    );
  });

  test('a diagram is folded, and the code of a program is not', () => {
    expect(show('```mermaid\nA --> B\n```').html).toMatch(/^<details.*<pre>.*A --> B/s);
    expect(show('```js\na\n```\n\n```js\nb\n```').html).toMatch(/^<pre>/);
  });

  test('highlights and inline footnotes', () => {
    const { html } = show('==Mind== it^[Says *the* [[a|mate]].], if a == b.');
    expect(html).toMatch(/^<p><mark>Mind<\/mark> it<sup>.*, if a == b\..*class="footnotes".*Says <em>the<\/em> <a/s);
  });

  test.each(['Half is $\\frac{a_1}{b_2}$.', '$x$', '$$\nx^2 *\ny *\n$$', '> $$a\n> = b$$', '```math\nx\n```'])(
    '%j is maths',
    (text) => {
      expect(show(text).html).toMatch(/^[^$]*<math[^$]*$/);
    },
  );

  test.each(['From $5 to $10.', '$5–$10', '5$ or 10$', 'An inn ($$) or a hotel ($$$).', '$$$ rich'])(
    '%j is money',
    (text) => {
      showsAs(text, text);
    },
  );

  test('maths can neither link nor stop a build', () => {
    expect(show('$\\href{javascript:run()}{a}$ and $\\frac{$').html).not.toMatch(/<a|href=/);
  });

  test('a picture has its size', () => {
    const { html } = show({
      'a.md': '![[map.png|300]] ![[map.png|Reef|200x90]] ![Bay](map.png){ width="100" }',
      'map.png': '',
    });
    expect(html.match(/width="\d+"|alt="\w+"/g).join()).toBe(
      'width="300",width="200",alt="Reef",width="100",alt="Bay"',
    );
  });

  test('lines break in a vault, and elsewhere between labels', () => {
    const breaks = (text, tools) => show(text, tools).html.split('<br>').length - 1;
    expect(breaks('One\n*two\nthree*<br>\nfour', { breaksLines: true })).toBe(3);
    expect(breaks('One\n**two**', {})).toBe(0);
    expect(breaks('**Cost** 2\ngp\n**Weight** 1', {})).toBe(1);
    expect(
      breaks({ 'a.md': 'One\ntwo', 'index.md': '---\nsite_look: { line_breaks: no }\n---\n' }, { breaksLines: true }),
    ).toBe(0);
  });
});

describe('the Homebrewery', () => {
  test('its words stay and its layout goes', () => {
    showsAs(
      '```metadata\ntitle: Brew\npublished: false\n```\n\n```css\n.page { color: red }\n```\n\n{{note\nBoxed.\n}}\n\\page\n' +
        '{{wide,monster,frame\n## Gull\n{{vitals\n**AC** :: 12\n**HP** :: 3\n}}\n}}\n:\nA {{color:red bold}} *word*{color:blue}, 2^nd^.\n' +
        '{text-align:center}\n\n{{pageNumber,auto}}\n{{footnote PART 1}}\n\\column\n',
      'Note Boxed. Gull AC 12 HP 3 A bold word , 2 nd .',
    );
  });

  test('its metadata gives the title', () => {
    const [page] = show('```metadata\ntitle: Salt\ndescription: A brew\n```\n\n# Chapter one').rulebook.loosePages;
    expect([page.title, page.frontmatter.description.text]).toEqual(['Salt', 'A brew']);
  });

  test('its marks mean nothing in another file', () => {
    showsAs('Roll {{2d}} or 2^n^ :: twice.', 'Roll {{2d}} or 2^n^ :: twice.');
  });
});

describe('links', () => {
  const targets = {
    'docs/gear/rope.md': '',
    'docs/_posts/2020-01-02-news.md': '',
    'docs/ships/_index.md': '',
    'static/map.png': '',
  };
  test.each([
    ['{{ site.baseurl }}/gear/rope/', '/docs/gear/rope/'],
    ["{{ '/gear/rope.html' | relative_url }}", '/docs/gear/rope/'],
    ['{{ site.baseurl }}{% link gear/rope.md %}', '/docs/gear/rope/'],
    ['{% post_url 2020-01-02-news %}', '/docs/_posts/2020-01-02-news/'],
    ['/campaign/2020/news/', '/docs/_posts/2020-01-02-news/'],
    ['{{< relref "rope" >}}', '/docs/gear/rope/'],
    ['{{< ref "/ships" >}}', '/docs/ships/'],
    ['/map.png', '/files/static/map.png'],
    ['{{ site.baseurl }}/search/', undefined],
  ])('%s', (target, href) => {
    const { html, findings } = show({ 'a.md': `[Go](${target})`, ...targets });
    expect([/href="(.*?)"/.exec(html)?.[1], findings]).toEqual([href, []]);
  });

  test('a bare file name leads anywhere in a vault, and only there', () => {
    const files = { 'a.md': '[Go](rope.md)', ...targets };
    expect(show(files, { isVault: true }).html).toContain('href="/docs/gear/rope/"');
    expect(show(files).findings).toMatchObject([{ code: 'broken-link' }]);
  });

  test('tags that only the generator can fill in go', () => {
    showsAs(
      '+++\ntitle = "Rope"\n+++\n[TOC]\n\n{% include a.html %}{{< columns >}}{{< param title >}}{{< /columns >}}',
      'Rope',
    );
  });
});

describe('definitions', () => {
  test.each([
    'Luff\n: To turn\n: To shake',
    'Luff\n\n:   To turn\n\n:   To shake',
    '> Luff\n> : To turn\n> : To shake',
  ])('%j is a term over a list', (text) => {
    const { html, words } = show(text);
    expect([words, html.match(/<b>Luff<\/b>|<li>/g)]).toEqual([
      'Luff To turn To shake',
      ['<b>Luff</b>', '<li>', '<li>'],
    ]);
  });

  test.each([
    'Quand le vent tourne et que le navire prend de la gîte, on lance un dé\n: il décide.',
    '```\n\nLuff\n: To turn\n```',
    'd6     Find\n-----  -----\n1--3   Rope\n\n4--6   Nails\n\n: Finds',
  ])('%j has none', (text) => {
    expect(show(text).html).not.toMatch(/<li>|b>/);
  });
});

test.each([
  '<details open markdown="block">\n  <summary>\n    Contents\n  </summary>\n  {: .text-delta }\n1. TOC\n{:toc}\n</details>',
  'import { Link } from "gatsby"',
  '\\newpage \\vspace{5mm}',
  '*[HP]: Hull points',
  '{{site.warning}}',
])('%j is for another tool alone', (text) => {
  showsAs(`${text}\n\nRope`, 'Rope');
});

test("Dataview's field is a label", () => {
  showsAs('**Speed**:: 30\n\nDraught:: 2', 'Speed : 30 Draught: 2');
});

test.each(['--8<-- "docs/b.md"', '--8<--\ndocs/b.md\n--8<--'])('the snippet %j is embedded', (snippet) => {
  const { words, findings } = show({ 'a.md': `Mind the [Tide][].\n\n${snippet}`, 'b.md': 'It turns.\n\n[Tide]: a.md' });
  expect([words, findings]).toEqual([expect.stringMatching(/^Mind the Tide\. .*It turns\./), []]);
});

test("pages follow each tool's order", () => {
  const { site } = show({
    '_index.md': '',
    'a.md': '+++\nweight = 3\n+++\n',
    'b.md': '---\ntitle: B\nweight: 2\n---\n',
    'c.md': '---\nnav_order: 1\n---\n',
  });
  expect(site.pages.slice(1, 4).map(({ address }) => address)).toEqual(['c/', 'b/', 'a/']);
});

test('dice stay on a line with their brackets', () => {
  expect(show('Gulls (1d6)(2d4 each), 1d8 (').html.replace(/<\/?button[^>]*>/g, '')).toBe(
    '<p>Gulls <span class="bracketed">(1d6)</span><span class="bracketed">(2d4</span> each), 1d8 (</p>',
  );
});

test('a no-break space after a mark is a space', () => {
  expect(show('Rope\n\n##\u00a0Tar\n\n-\u00a0Hot').html).toBe(show('Rope\n\n## Tar\n\n- Hot').html);
});

test('a heading for Dice Roller shows only its die', () => {
  expect(show('| dice: 1d2 | Sky |\n|-|-|\n| 1 | a |\n| 2 | b |').html).toMatch(/<th[^>]*>1d2</);
});

test("a database's settings are folded away", () => {
  expect(show('```yaml:dbfolder\ncolumns: rope\n```\n').html).toMatch(/^(?!.*rope).*only Obsidian can show/s);
});
