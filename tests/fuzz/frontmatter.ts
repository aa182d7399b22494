import { globSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { isScalar } from '../../src/parse/located.ts';
import { placeWithin } from '../../src/diagnostics/source-text.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { compilePages } from '../support/rules.ts';
import { assertInside, assertSound, filled, mutated, oneOf, type Target } from './fuzzing.ts';

/** The shipped rules use the whole format. Each of their declarations is a seed, in each style that YAML has. */
const declarations = globSync('../../rules/*/*.md', { cwd: import.meta.dirname })
  .sort()
  .flatMap((path) => {
    const [, yaml] = readFileSync(new URL(path, import.meta.url), 'utf8').split(/^---$/m);
    return Object.entries(parse(yaml, { schema: 'failsafe' })).flatMap(([key, value]) =>
      ['tables', 'rules'].includes(key)
        ? Object.entries(value).map(([name, declaration]) => ({ [key]: { [name]: declaration } }))
        : [{ [key]: value }],
    );
  });
const styles = [
  {},
  {},
  { collectionStyle: 'flow' },
  ...['QUOTE_DOUBLE', 'QUOTE_SINGLE', 'BLOCK_FOLDED'].map((type) => ({
    defaultStringType: type,
    defaultKeyType: 'PLAIN',
  })),
];
const shipped = fc
  .tuple(fc.noBias(fc.constantFrom(...declarations)), fc.constantFrom(...styles))
  .map(([declaration, style]) => stringify(declaration, { schema: 'failsafe', lineWidth: 40, ...style }));

const keys = [
  ...['title', 'ruleset', 'values', 'tables', 'rules', 'inputs', 'steps', 'keys', 'range', 'match', 'extends', 'units'],
  ...['publish', 'draft', 'published', 'Publish', 'drat', 'tabels', 'rule', 'value', 'rulset', 'formely', 'stpes'],
  ...[
    'language',
    'permalink',
    'min',
    'options',
    'decision',
    'type',
    'change',
    'examples',
    'text',
    'a',
    '0',
    '__proto__',
    'constructor',
    'a/b~',
    '""',
  ],
];
const values = [
  ...['', 'yes', 'no', 'a', '1 to 6', '5 gp', 'yes or no', '“a”', '[a, b]', '[1,000 gp]', '{ a: 1,000 }', '{}', '[]'],
  ...['&a [b]', '*a', '!a', 'a #1', '#a', 'a %%b%% c', String.raw`"\u00e9\n"`, "'a''b'", 'a:b', 'a = 1', '>= 1'],
];
const top = oneOf(['ruleset', 'values', 'tables', 'rules', 'rulset', 'tabels']);
const invented = filled(
  [
    '<key>: <value>\n',
    '<top>: <value>\n',
    '<top>:\n  <key>: <value>\n',
    '<top>:\n  - <key>: <value>\n',
    '<top>:\n  a:\n    <key>: <value>\n',
    '<top>:\n  a:\n    <key>: <value>\n<key>:\n  <key>: <value>\n',
    'rules:\n  r:\n    inputs:\n      a: <value>\n    steps:\n      b: <value>\n',
    'rules:\n  r:\n    inputs:\n      a:\n        <key>: <value>\n',
    'rules:\n  r:\n    <key>:\n      <key>: <value>\n',
  ],
  { top, key: oneOf(keys), value: oneOf(values) },
);

const slips = [...':-#"\'[]{},>|&*!%@=?\\\t\n \u00a0', '\n  ', ': ', '- ', '%%', '<!--', ...keys, ...values];
const frontmatters = filled(
  [...Array(6).fill('---\n<yaml>---\n'), '---\n<yaml>', '<yaml>---\n', '+++\n<yaml>+++\n', '%%a%%\n---\n<yaml>...\n'],
  {
    yaml: mutated(
      filled(['<shipped>', '<shipped><new>', '<new>', '<new>', '<new><new>'], { shipped, new: invented }),
      slips,
    ),
  },
);

/** A later stage may point at any character of any value. */
function assertLocated(node: object, text: string): void {
  if (!isScalar(node)) return Object.values(node).forEach((child) => assertLocated(child, text));
  for (const at of [0, Math.max(0, node.text.length - 1)]) assertInside(placeWithin(node, [at, at + 1]), text);
}

export const frontmatterTargets: Target[] = [
  {
    name: 'frontmatter',
    share: 3,
    property: fc.property(frontmatters, (text) => {
      const { page, findings } = parsePage({ path: 'index.md', text });
      assertSound(findings, { 'index.md': text });
      assertLocated(page.frontmatter, text);
    }),
  },
  {
    name: 'frontmatter, compiled and checked',
    share: 0.5,
    property: fc.property(frontmatters, (text) => {
      const files = { 'index.md': '---\nruleset: { units: { gp: 1 } }\n---\n', 'page.md': text };

      assertSound(compilePages(files).check(), files);
    }),
  },
];
