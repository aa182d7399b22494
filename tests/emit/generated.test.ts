import { Ajv } from 'ajv';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { schemaTypes } from '../../scripts/schema-types.ts';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { rulesetFiles } from '../../src/index.ts';
import { load } from '../../src/runtime.ts';
import { projectRoot } from '../support/files.ts';
import { compilePages, pageWith } from '../support/rules.ts';

const read = (path) => readFileSync(join(projectRoot, path), 'utf8');
const shipped = loadRulebook(join(projectRoot, 'rules')).rulebook.rulesets.map(({ published }) => published);
const stale = 'is out of date: run "npm run generate"';

test('generated/ is what rules/ compiles to', async () => {
  const files = await rulesetFiles(shipped);
  for (const [path, text] of files) expect(read(`generated/${path}`) === text, `generated/${path} ${stale}`).toBe(true);
  const found = readdirSync(join(projectRoot, 'generated'), { recursive: true }).filter((path) => path.includes('/'));
  expect(found.sort()).toEqual([...files.keys()].sort());
});

test('the types of the frontmatter and the bundle are what schema/ gives', async () => {
  for (const [path, text] of await schemaTypes()) expect(read(path) === text, `${path} ${stale}`).toBe(true);
});

test.each(shipped.map(({ id }) => id))('the rows and results of %s fit its generated schema', (id) => {
  const data = JSON.parse(read(`generated/${id}/data.json`));
  const { rules, tables } = JSON.parse(read(`generated/${id}/schema.json`)).properties;
  const ajv = new Ajv();
  const faults = (schema, value) => (ajv.validate(schema, value) ? [] : ajv.errors);
  for (const { name, rows } of data.tables) {
    for (const { cells } of rows) expect(faults(tables.properties[name].properties.row, cells), name).toEqual([]);
  }
  const runtime = load(data);
  for (const { id: rule } of data.rules) {
    expect(
      faults(rules.properties[rule].properties.outputs, runtime.evaluate(rule, {}, { seed: 1 }).values),
      rule,
    ).toEqual([]);
  }
});

test('the frontmatter schema accepts the shipped pages as an editor reads their YAML', () => {
  const isValid = new Ajv({ allowUnionTypes: true, keywords: ['tsType'] }).compile(
    JSON.parse(read('schema/frontmatter.schema.json')),
  );
  const pages = readdirSync(join(projectRoot, 'rules'), { recursive: true }).filter((path) => path.endsWith('.md'));
  expect(pages.filter((path) => !isValid(parse(read(`rules/${path}`).split(/^---$/m)[1])))).toEqual([]);
});

test("an author's text stays text in the generated types", async () => {
  const attack = '*/ export const escaped = "${1}`\\; /*';
  const inputs = {
    constructor: { label: attack, choices: [attack, 'b'] },
    required: { default: 1 },
    enum: { default: 1 },
  };
  const { ruleset } = compilePages(pageWith({ properties: 'constructor' }, { rule: { title: attack, inputs } }));
  const types = (await rulesetFiles([ruleset.published])).get('test/index.d.ts');
  const { statements, parseDiagnostics } = ts.createSourceFile('index.d.ts', types, ts.ScriptTarget.Latest);
  expect(parseDiagnostics).toEqual([]);
  expect(statements.map(({ kind }) => ts.SyntaxKind[kind])).toEqual([
    'InterfaceDeclaration',
    'FirstStatement',
    'ExportAssignment',
  ]);
  expect(types).toContain(JSON.stringify(attack));
});
