import { Ajv } from 'ajv';
import schema from '../../schema/campaign.schema.json' with { type: 'json' };
import type { Campaign } from '../model/campaign.generated.ts';

export const ajv = new Ajv({ allowUnionTypes: true, code: { source: true, esm: true } });

export const validate = ajv.compile<Campaign>(schema);
