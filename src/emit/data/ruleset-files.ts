import stringify from 'json-stringify-pretty-compact';
import { Program } from '../../evaluate/program.ts';
import type { Ruleset } from '../../model/bundle.generated.ts';
import { validate } from '../../validators/bundle.ts';
import { signaturesOf } from './signatures.ts';
import { typesFrom } from './typescript.ts';

const entry = `import ruleset from './data.json' with { type: 'json' };

export default ruleset;
`;

const declaration = `
declare const ruleset: import('sealawyer/runtime').TypedRuleset<Signatures>;
export default ruleset;
`;

/** Each ruleset's data, schema and types, by path. The same rules always give the same bytes. */
export async function rulesetFiles(rulesets: readonly Ruleset[]): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const ruleset of rulesets) {
    const data = stringify(ruleset, { maxLength: 200 });
    if (!validate(JSON.parse(data))) {
      throw new Error(`The compiled ruleset does not fit its schema: ${JSON.stringify(validate.errors)}`);
    }
    const schema = signaturesOf(new Program(ruleset));
    const replacer = (key: string, value: unknown): unknown => (key === 'tsType' ? undefined : value);
    files.set(`${ruleset.id}/data.json`, `${data}\n`);
    files.set(`${ruleset.id}/schema.json`, `${stringify(schema, { maxLength: 120, replacer })}\n`);
    files.set(`${ruleset.id}/index.js`, entry);
    files.set(`${ruleset.id}/index.d.ts`, (await typesFrom(schema, 'the rules by sealawyer compile')) + declaration);
  }
  return files;
}
