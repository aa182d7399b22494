// `scripts/build-validators.ts` replaces each module of this folder, in dist/, by the code that ajv makes of it.
import { Ajv } from 'ajv';
import schema from '../../schema/frontmatter.schema.json' with { type: 'json' };

/** An author is told of every fault, in words that come from the schema. */
export const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  meta: false,
  validateSchema: false,
  code: { source: true, esm: true, optimize: false },
});

export const validate = ajv.compile(schema);
