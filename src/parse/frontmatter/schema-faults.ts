import type { DefinedError } from 'ajv';
import schema from '../../../schema/frontmatter.schema.json' with { type: 'json' };
import type { Finding } from '../../diagnostics/finding.ts';
import { nearest } from '../../diagnostics/wording.ts';
import { validate } from '../../validators/frontmatter.ts';
import { isScalar } from '../located.ts';
import { isMap, type Entry, type EntryMap, type Fault } from './locate.ts';
import { allowedKeys, reworded } from './schema-wording.ts';

export const ourKeys = Object.keys(schema.properties);

/** What the schema rejects. `meant` is the key that an unknown one is nearest to. */
export function schemaFaults(root: EntryMap): (Fault & { meant?: string })[] {
  if (validate(plain(root))) return [];
  return (validate.errors as DefinedError[]).flatMap((problem) => {
    // The short form of an input is in the schema for editors. Here it has been written out already.
    if (problem.keyword === 'anyOf' || problem.parentSchema?.tsType === 'never') return [];
    const path = problem.instancePath
      .split('/')
      .slice(1)
      .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
    if (problem.keyword === 'additionalProperties') path.push(problem.params.additionalProperty);
    const entry = path.reduce<Entry>((parent, key) => (parent as EntryMap)[key] ?? parent, root);
    const finding = reworded(problem, entry, path);
    const meant =
      problem.keyword === 'additionalProperties' ? nearest(path.at(-1) ?? '', allowedKeys(problem)) : undefined;
    return finding ? [{ path, finding, meant }] : [];
  });
}

/**
 * Puts right the misspelt keys of tables and rules, so that the same run can report what else is wrong with them. A guess
 * is kept only if what the key holds then fits.
 */
export function mendSpelling(root: EntryMap): Finding[] {
  const slips = schemaFaults(root).flatMap(({ path, finding, meant }) => {
    const parent = path.slice(0, -1).reduce<Entry | undefined>((entry, key) => (entry as EntryMap)[key], root);
    const isMendable = meant !== undefined && ['tables', 'rules', 'sheets'].includes(path[0] ?? '') && isMap(parent);
    return isMendable
      ? [{ parent, written: path.at(-1) ?? '', meant, finding, at: [...path.slice(0, -1), meant] }]
      : [];
  });
  const tried = slips.filter(({ parent, written, meant }) => rename(parent, written, meant));
  if (tried.length === 0) return [];
  const faulty = new Set(
    schemaFaults(root).flatMap(({ path }) => path.map((_, at) => path.slice(0, at + 1).join('\n'))),
  );
  return tried.flatMap(({ parent, written, meant, finding, at }) => {
    if (!faulty.has(at.join('\n'))) return [finding];
    rename(parent, meant, written);
    return [];
  });
}

function rename(map: EntryMap, from: string, to: string): boolean {
  const entry = map[from];
  if (entry === undefined || to in map) return false;
  map[to] = entry;
  return Reflect.deleteProperty(map, from);
}

function plain(entry: Entry): unknown {
  if (Array.isArray(entry)) return entry.map(plain);
  if (isScalar(entry)) return entry.text;
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, plain(value)]));
}
