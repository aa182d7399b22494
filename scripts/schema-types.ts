import { readFile } from 'node:fs/promises';
import { format } from 'prettier';
import { typesFrom } from '../src/emit/data/typescript.ts';

/** The schema allows numbers and booleans because editors read YAML so. We read every scalar as text. */
function scalarsAsText(key: string, value: unknown): unknown {
  return key === 'type' && Array.isArray(value)
    ? value.filter((type) => type !== 'number' && type !== 'boolean')
    : value;
}

const targets = [
  { schema: 'schema/bundle.schema.json', target: 'src/model/bundle.generated.ts' },
  { schema: 'schema/campaign.schema.json', target: 'src/model/campaign.generated.ts' },
  { schema: 'schema/draft.schema.json', target: 'src/model/draft.generated.ts' },
  { schema: 'schema/frontmatter.schema.json', target: 'src/parse/frontmatter.generated.ts', reviver: scalarsAsText },
];

/** The source files that follow from schema/, by path. */
export async function schemaTypes(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const { schema, target, reviver } of targets) {
    const types = await typesFrom(JSON.parse(await readFile(schema, 'utf8'), reviver) as object, schema);
    files.set(target, await format(types, { parser: 'typescript', printWidth: 120, singleQuote: true }));
  }
  return files;
}
