import { Ajv } from 'ajv';
import schema from '../../schema/bundle.schema.json' with { type: 'json' };
import type { Ruleset } from '../model/bundle.generated.ts';

export const ajv = new Ajv({ allowUnionTypes: true, code: { source: true, esm: true } });

export const validate = ajv.compile<Ruleset>(schema);
