import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withheldReport } from '../../src/cli/site/withheld-report.ts';
import { testFolder } from '../support/command.ts';
import { writeFiles } from '../support/files.ts';
import { inlineMarks, pageMarks, passageMarks } from './marks.ts';
import { openBook, outputs, textOf } from './outputs.ts';

const marker = 'krakenbait';

/** A page's blocks. Each ~ is a place for a secret within a line. */
const blocks = [
  '## Dues ~',
  'A ship ~ pays `calc: fee`. See ~ [the map ~](map.svg), [a letter](letter.html) and [a tale](tale.mdx).',
  'Table: Weather\n\n| d4 | Sky ~ |\n|---|---|\n| 1–2 | Clear ~ |\n| 3–4 | ~ Rain |',
  '> [!ruling] Tides ~\n> **Printed:** Twice ~\n> **We play:** Once\n> **Why:** ~ Speed',
  '![[gm]] ![[secret/a]]\n\n![[house/index]]\n\n| d2 | Is |\n|---|---|\n| 1 | ![[gm]] |\n| 2 | ![[house/index]] |',
  '1. Moor ~\n2. ~ Pay',
  'Not [this](plot.mdx), [that](secret/map.svg), ![a chart](../plot/chart.svg), [the log](../campaign.json), [nor](../loose/0.md#nowhere).',
];

/** It has a gap, a broken link and a ruling without its parts, so that the checks have something to quote. */
const plot = `## XXX\n\n[XXX](XXX.md)\n\n> [!ruling] XXX\n\nTable: XXX\n\n| d6 | XXX |\n|---|---|\n| 1–2 | XXX |\n| 4–6 | XXX |\n`;

const gold = {
  kind: 'set',
  ruleset: 'base',
  sheet: 'purse',
  name: 'Ours',
  field: 'gold',
  label: 'Gold',
  before: 0,
  after: 1,
};
const campaign = JSON.stringify({
  format: 1,
  id: 'ours',
  title: 'Ours',
  moves: [
    { kind: 'rule', rule: 'XXX-roll', title: 'XXX', result: 'A: XXX', changes: [gold] },
    { kind: 'undo', rule: 'XXX-roll', title: 'XXX', result: 'A: XXX', changes: [gold] },
    { kind: 'rule', rule: 'pay', ruleset: 'house', title: 'Pay', result: 'XXX: 1', changes: [gold] },
    { kind: 'rule', rule: 'pay', title: 'Pay', inputs: { XXX: 1 }, changes: [] },
    { kind: 'rule', rule: 'pay', ruleset: 'plot', title: 'Pay XXX', changes: [] },
    { title: 'Started XXX', changes: [{ kind: 'start', ruleset: 'base', sheet: 'XXX', name: 'XXX' }] },
    { title: 'Edited XXX', changes: [gold, { ...gold, field: 'XXX', label: 'XXX' }] },
    { kind: 'remember', title: 'XXX', changes: [] },
  ].map((move, at) => ({ id: String(at), at: '2026-01-01T00:00:00Z', kind: 'edit', ruleset: 'base', ...move })),
});

function shuffled(items) {
  return fc.shuffledSubarray(items, { minLength: items.length });
}

const prose = fc
  .tuple(shuffled([...blocks, ...passageMarks]), fc.array(fc.constantFrom('', ...inlineMarks), { minLength: 16 }))
  .map(([parts, inline]) =>
    `Ahoy.\n\n${parts.join('\n\nAhoy.\n\n')}\n`.replaceAll('~', (_, at) => inline[at % inline.length]),
  );

const books = fc
  .tuple(prose, prose, prose, shuffled(pageMarks))
  .map(([base, house, tale, marks]) => ({
    'index.md': '---\nsite_look: { style: ours.css, icon: plot/chart.svg }\n---\n',
    'ours.css': '/* XXX */ p { background: url(base/secret/map.svg) }',
    'base/index.md': '---\nruleset: { title: Base }\n---\n',
    'base/dues.md': `---\ntitle: Dues %%XXX%%\nmotive: XXX\nvalues: { fee: 3 }\nsheets: { purse: { many: yes, fields: { gold: 0 } } }\nrules: { pay: { steps: { sum: d6 + fee } } }\n---\n${base}`,
    'base/gm.md': `---\nprivate: yes\nvalues: { XXX: 1 }\nsheets: { XXX: { many: yes, fields: { XXX_left: 1 } } }\nrules: { XXX-roll: { steps: { a: XXX } } }\n---\n${plot}`,
    'campaign.json': campaign,
    'base/map.svg': '<svg><!-- XXX --><g style="display:none"><g/><text>XXX</text></g><text>Reef</text></svg>',
    'base/letter.html': '<p>Dear sir<!-- XXX --></p><div hidden><div>XXX</div>XXX</div>',
    'base/tale.mdx': `---\nmotive: XXX\n---\n${tale}`,
    'base/plot.mdx': `${marks.at(-1)}XXX`,
    'base/secret/a.md': plot,
    'base/secret/map.svg': '<svg><text>XXX</text></svg>',
    'house/index.md': `---\nruleset: { extends: base }\nvalues: { fee: 4 }\n---\n${house}`,
    'house/gm.md': '---\ntags: [secret]\nrules: { pay: { change: steps, add: [XXX], steps: { XXX: 1 } } }\n---\n',
    'plot/index.md': '---\nruleset: { title: XXX, extends: base }\npublish: no\n---\n',
    'plot/a.md': `---\nvalues: { XXX_fee: { add: 1 } }\n---\n${plot}`,
    'plot/chart.svg': '<svg><text>XXX</text></svg>',
    ...Object.fromEntries(marks.map((mark, number) => [`loose/${number}.md`, mark + plot])),
  }));

async function bookOf(files) {
  const folder = join(testFolder(), 'rules');
  const planted = Object.entries(files).map(([path, text]) => [path, text.replaceAll('XXX', marker)]);
  await writeFiles(folder, Object.fromEntries(planted));
  return openBook(folder);
}

test('no secret of any kind reaches any output', { timeout: 60_000 }, () =>
  fc.assert(
    fc.asyncProperty(books, async (files) => {
      const book = await bookOf(files);
      expect(book.rulebook.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(textOf(book.findings)).toContain(marker);
      expect(textOf(await outputs.attachments(book))).toMatch(
        /^(?=.*Reef)(?=.*Dear sir)(?=.*A ship)(?=.*Changed by the GM)/s,
      );
      for (const [name, make] of Object.entries(outputs)) {
        const text = textOf(await make(book)).toLowerCase();
        expect(text.length, name).toBeGreaterThan(200);
        expect(text.match(new RegExp(`.{0,80}${marker}`))?.[0], name).toBeUndefined();
      }
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 2), endOnFailure: true },
  ),
);

test('a public report keeps the place and code of a finding on a secret page, and the words of any other', async () => {
  const book = await bookOf({ 'a.md': '[Tolls](tolls.md)', 'b.md': '---\nsecret: yes\n---\n[XXX](XXX.md)' });
  expect(outputs.annotations(book).split('\n').slice(0, 2)).toEqual([
    expect.stringMatching(/a\.md,line=1.*title=broken-link::.*tolls\.md/),
    expect.stringMatching(/b\.md,line=4.*title=broken-link::This concerns a page that is not published/),
  ]);
});

test('what was withheld is counted, and listed by place and mark', async () => {
  const { rulebook } = await bookOf({
    'a.md': '[A map](private/map.png) %%XXX%%\n\n> [!secret]\n> XXX',
    'b.md': '---\nshare: false\n---\n%%XXX%%',
    'private/map.png': '',
  });
  expect(withheldReport(rulebook, { pathOf: (file) => file })).toEqual({
    tally: '1 page, 1 linked file and 2 passages',
    lines: [
      'a.md:1: a comment',
      'a.md:3: a secret callout',
      'b.md: all of it (share: false)',
      'private/map.png: all of it (the folder "private")',
    ],
  });
});
