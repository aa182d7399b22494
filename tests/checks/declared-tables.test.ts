import { expect, test } from 'vitest';
import { findingsOf, table } from './declared-support.ts';

const check = (declaration, ...lines) => findingsOf(`tables:\n  t: ${declaration}`, `## T\n\n${table(...lines)}`);
const keyed = (declaration, heading, keys) =>
  check(declaration, `${heading} | Result`, ...keys.split(';').map((key, at) => `${key} | r${at}`));
const brief = (findings) => findings.map(({ code, values }) => `${code} ${values ?? ''}`.trim());

test.each([
  ['Level', '1–3;4–6', []],
  ['Level', '1–3;6–9', ['gap 4,5']],
  ['Level', '1;2;3;5', ['gap 4']],
  ['Pounds', '4;9;12;24', []],
  ['Price', '1–5 gp;6–10 gp', []],
  ['Price', '1–5 sp;7–9 sp', ['gap']],
  ['Weight', '0–2.5;2.6–5', []],
  ['Share', '0–49%;52–100%', ['gap 50,51']],
  ['d8', '1–3;4–6', ['gap 7,8']],
  ['2d6', '2–6;7–12', []],
  ['d6 + Luck', '3–4;5–9', []],
  ['d66', '11–36;41–65', ['gap 66']],
  ['Level', '1–6;5–8;7–10', ['overlap 5,6,7,8']],
  ['Level', '1–3;3–5;6–8;8–9', ['overlap 3', 'overlap 8']],
  ['Level', '1–3;;4–6', ['unreachable-row']],
  ['d6', '1–3;—;4–6', []],
  ['d100', '00–49;50–99', []],
  ['d10', '0–3;5–9', ['gap 4']],
  ['2d6', '11–36;41–66', []],
])('without a domain, %s with rows %s gives %j', (heading, keys, found) => {
  expect(brief(keyed('{ match: one }', heading, keys))).toEqual(found);
});

test('a finding names the table, both rows and the fix', () => {
  const [finding] = check('{ keys: { Charisma: 11 to 30 } }', 'Charisma | Bonus', '11–15 | +1', '15+ | +2');
  expect(finding).toMatchObject({
    severity: 'error',
    message: 'Charisma 15 is in two rows of "T", which give +1 and +2.',
    hint: 'Start this row at 16.',
    table: finding.place.line - 3,
    related: [{ place: { line: finding.place.line - 1 } }],
  });
});

test('a row that reaches over several others is named, with its likely end', () => {
  expect(keyed('{ match: one }', 'd100', '1–50;51–552;53–54;55–100')).toMatchObject([
    { message: expect.stringMatching(/^Roll 53–100 is/), hint: 'Change "51–552" to 51–52.' },
  ]);
});

test('a range of a billion is one finding with a hundred values', () => {
  const [gap, ...others] = keyed('{ keys: { N: 1 to 1000000000 } }', 'N', '1–10;999999999+');
  expect([gap.message, gap.values.length, gap.values[0], others]).toEqual([
    'N 11–999,999,998 is in no row of "T".',
    100,
    11,
    [],
  ]);
});

test('a gap that spans several rows of another key is one finding', () => {
  const rows = ['Sloop | 1–3', 'Sloop | 6–9', 'Brig | 1–3', 'Brig | 6–9'];
  const messages = check('{ keys: [Ship, Days] }', 'Ship | Days', ...rows).map(({ message }) => message);
  expect(messages).toEqual(['Ship Sloop or Brig with Days 4–5 is in no row of "T".']);
});

test('a misspelt name is outside the domain, and leaves a gap', () => {
  const findings = keyed('{ keys: { Ship: [Sloop, Brig] } }', 'Ship', 'Sloop;Brigg');
  expect(brief(findings)).toEqual(['gap', 'out-of-range']);
  expect(findings[1].hint).toContain('Did you mean "Brig"?');
});

test('a condition blames the cell that is off, passes over empty ones, and holds dice to every roll', () => {
  const rows = [
    'Sloop | 5 sp | 4 gp | 2',
    'Brig | — | 6 gp | 2',
    'Junk | 1 gp | 6 gp | 2d6',
    'Raft | 1 gp | 6 gp | d10',
  ];
  const findings = check('{ expect: ["weekly = daily * 6 and crew <= 10"] }', 'Ship | Daily | Weekly | Crew', ...rows);
  expect(findings.map(({ message, place }) => [message, place.column])).toEqual([
    ['"T" gives Weekly 4 gp for Sloop, but it should be 3 gp.', 18],
    ['"T" gives Crew 2d6 for Junk, but it should be at most 10.', 24],
  ]);
});

test('a condition on dice with no end is not proven', () => {
  expect(brief(check('{ expect: ["crew >= 1"] }', 'Ship | Crew', 'Sloop | 20d20'))).toEqual(['not-proven']);
});
