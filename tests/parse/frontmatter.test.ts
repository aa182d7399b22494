import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import schema from '../../schema/frontmatter.schema.json' with { type: 'json' };
import { placeWithin } from '../../src/diagnostics/source-text.ts';
import { keyPlace } from '../../src/parse/located.ts';
import { parsePage } from '../../src/parse/parse-page.ts';

const file = (yaml) => `---\n${yaml}\n---\nProse\n`;
const parse = (yaml) => parsePage({ path: 'a.md', text: file(yaml) });

test('the schema is a valid JSON Schema', () => {
  expect(new Ajv().validateSchema(schema)).toBe(true);
});

describe('scalars', () => {
  test('are text', () => {
    const { values } = parse('values:\n  a: +2\n  b: 08\n  c: no\n  __proto__: "1,000"').page.frontmatter;
    expect(Object.values(values).map((value) => value.text)).toEqual(['+2', '08', 'no', '1,000']);
    expect([values.b[keyPlace], values.b.quoted]).toEqual([{ file: 'a.md', line: 4, column: 3, length: 1 }, false]);
  });

  test.each([
    'one + target',
    'one +\n      target',
    '"one \\"\\u00e9\\" \\\n    + target"',
    "'it''s  +\n\n    target'",
    '>-\n    one +\n    target',
    '| # note\n    one\n      + target',
    'one %%aside%% + target',
  ])('%j knows where each word stands', (written) => {
    const yaml = `values:\n  a: ${written}`;
    const { a } = parse(yaml).page.frontmatter.values;
    const { line, column } = placeWithin(a, [a.text.indexOf('target'), a.text.length]);
    const lines = file(yaml).split('\n');
    expect(lines[line - 1].slice(column - 1)).toMatch(/^target/);
  });
});

describe('mistakes', () => {
  test.each([
    ['tabels:\n  dues: { keys: Ship }', 'unknown-key', 2, 'Did you mean "tables"?'],
    ['rule:\n  a:\n    steps: { b: 1 }', 'unknown-key', 2, 'Did you mean "rules"?'],
    ['tables:\n  dues:\n    kyes: Ship', 'unknown-key', 4, 'Did you mean "keys"?'],
    ['rules:\n  a:\n    step: { b: 1 }', 'unknown-key', 4, 'Did you mean "steps"?'],
    ['rules:\n  a:\n    decision: { input: b }', 'missing-key', 4, 'aim:'],
    ['tables:\n  dues: { match: frist }', 'unknown-word', 3, 'Did you mean "first"?'],
    ['values: { fee: 1,000 gp }', 'missing-value', 2, 'quotes'],
    ['values:\n  fee:', 'missing-value', 3, 'after the colon'],
    ['values:\n  fee: #3', 'missing-value', 3, 'starts a comment'],
    ['values:\n  - fee', 'wrong-shape', 2, 'Remove the dashes'],
    ['values:\n  fee: [1]', 'wrong-shape', 3, 'quotes'],
    ['values:\n  fee: 1\n  fee: 2', 'duplicate-key', 4, 'remove one'],
    ['values:\n  fee: a ? b : c\n  tax: 1', 'yaml', 3, 'if … then … else'],
    ['values:\n\tfee: 1', 'yaml', 3, 'spaces'],
    ['values:\n  fee: "a" = b\n  tax: 1', 'yaml', 3, 'quotes'],
    ['values:\n  fee: "a\n  tax: 1', 'yaml', 3, 'closing quote'],
    ['values:\n  fee: [a + b] * 2', 'yaml', 3, 'use ( )'],
    ['values:\n  fee: *2', 'yaml', 3, 'quotes'],
    ['values:\n  fee: !paid', 'yaml', 3, 'write "not"'],
    ['values:\n  fee: 1\n tax: 2', 'yaml', 4, 'lined up'],
    ['tables:\n  a:\n    expect: [b = max(c, d)]', 'yaml', 4, 'quotes'],
    ['tables:\n  a:\n    name: Gun #3', 'yaml', 4, 'quotes'],
  ])('%j is one %s', (yaml, code, line, hint) => {
    expect(parse(yaml).findings).toMatchObject([{ code, place: { line }, hint: expect.stringContaining(hint) }]);
  });

  test('one run reports them all, and keeps the sound declarations', () => {
    const { page, findings } = parse(
      'values:\n  a: 1\n  b: [2]\nrules:\n  make-port: { stepz: 1 }\n  sail: { steps: { c: 1 } }',
    );
    expect([findings.length, [...page.unreadable], page.published]).toEqual([2, ['b', 'make_port'], true]);
    expect([page.frontmatter.values, page.frontmatter.rules].map(Object.keys)).toEqual([['a'], ['sail']]);
  });

  test('a slip under "ruleset" leaves the rest of it', () => {
    expect(Object.keys(parse('ruleset: { title: A, untis: { gp: 1 } }').page.frontmatter.ruleset)).toEqual(['title']);
  });

  test('with broken YAML, any key may have been a declaration', () => {
    expect(parse('values:\n  fee: a: b\nrules:\n  make-port: {}').page.unreadable).toEqual(
      new Set(['values', 'fee', 'rules', 'make_port']),
    );
  });
});

test.each([
  'tags: [a]\ndate: 2020-01-01\nnav_order: 2\ntable: yes\nvalue: 5 gp\nroles: { gm: Ann }\nlabels: { a: b }',
  'title:\naliases:\n  -\norder: [1]\ndescription: { a: b }',
  'layout: a\nlayout: b\ncraft: yes\npublisher: no\npublished: 2020-01-01\nalias: b\nx: !tag y',
  'values:\n  fee: 3 # a day',
  '# only a comment',
])('%j is left alone', (yaml) => {
  expect(parse(yaml)).toMatchObject({ findings: [], page: { published: true } });
});

describe('secret pages', () => {
  test.each([
    ...['publish: false', 'publish: No', 'draft: true', 'draft: "yes"', 'published: false'].map(file),
    `\ufeff\n${file('publish: false')}`.replaceAll('\n', '\r\n'),
    '+++\ndraft = true\n+++\n',
  ])('%j is not published', (text) => {
    expect(parsePage({ path: 'a.md', text })).toMatchObject({ findings: [], page: { published: false } });
  });

  test.each([
    ...[
      'pubish: false',
      'darft: yes',
      'publish: flase',
      'publish: [no]',
      'publish:false',
      'publish = false',
      'publish: yes\npublish: no',
      'title: a: b',
      'ruleset:\n  publish: no',
    ].map(file),
    '---\npublish: false\n\nProse',
  ])('%j is withheld, with an error', (text) => {
    expect(parsePage({ path: 'a.md', text })).toMatchObject({
      findings: [{ severity: 'error' }],
      page: { published: false },
    });
  });

  test.each(['---\n\nProse\n', '---\n\nNote: prose\n\n---\n', '---\n# Title\n---\n'])(
    '%j opens with a rule',
    (text) => {
      expect(parsePage({ path: 'a.md', text })).toMatchObject({ findings: [], page: { published: true } });
    },
  );
});
