import schema from '../../schema/frontmatter.schema.json' with { type: 'json' };

/** As much of JSON Schema as the frontmatter's uses. */
export interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  enum?: string[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
}

/** Of several forms, the first is the one with keys. */
function resolved({ $ref, anyOf, ...own }: Schema): Schema {
  const target = $ref
    ?.split('/')
    .slice(1)
    .reduce<unknown>((node, key) => (node as Record<string, unknown>)[key], schema);
  const meant = (target as Schema | undefined) ?? anyOf?.[0];
  return meant ? { ...resolved(meant), ...own } : own;
}

/** What may stand under some keys. An item of a list has the key "-". */
export function schemaAt(path: readonly string[]): Schema | undefined {
  return path.reduce<Schema | undefined>(
    (outer, key) => {
      const { properties = {}, items, additionalProperties } = outer ?? {};
      const inner = key === '-' ? items : Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
      return typeof inner === 'object' ? resolved(inner) : undefined;
    },
    schema as unknown as Schema,
  );
}
