import { Ajv } from 'ajv';
import schema from '../../schema/draft.schema.json' with { type: 'json' };
import type { Draft } from '../model/draft.generated.ts';

export const ajv = new Ajv({ allowUnionTypes: true, code: { source: true, esm: true } });

export const validate = ajv.compile<Draft>(schema);
