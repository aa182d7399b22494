// Frontmatter as text, and new frontmatter made of old parts.
import { Scalar as YamlScalar, stringify } from 'yaml';
import { placeOf } from '../compile/declared-names.ts';
import type { Place } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { emptyMap, type Entry } from '../parse/frontmatter/locate.ts';
import { isScalar, keyPlace, type Keyed } from '../parse/located.ts';

/** On one line, much as YAML would have it. */
export function textOf(node: Keyed): string {
  const entry = node as Entry;
  if (Array.isArray(entry)) return entry.map(textOf).join(', ');
  if (isScalar(entry)) return entry.text.replace(/\s+/g, ' ').trim();
  const nested = (inner: Entry): string => (isScalar(inner) ? textOf(inner) : `(${textOf(inner)})`);
  return Object.entries(entry)
    .map(([key, inner]) => `${key}: ${nested(inner)}`)
    .join('; ');
}

/** As the library writes it back. Quotes make words into text, so they are neither lost nor added. */
export function yamlOf(node: Keyed): unknown {
  const entry = node as Entry;
  if (Array.isArray(entry)) return entry.map(yamlOf);
  if (isScalar(entry)) return yamlScalar(entry.text, entry.quoted);
  return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, yamlOf(inner)]));
}

export function yamlScalar(text: string, quoted: boolean): unknown {
  if (!quoted && stringify(text, { schema: 'failsafe', lineWidth: 0 }) === `${text}\n`) return text;
  return Object.assign(new YamlScalar(text), { type: quoted ? YamlScalar.QUOTE_SINGLE : YamlScalar.BLOCK_FOLDED });
}

export function isSame(old: Keyed | undefined, given: Keyed): boolean {
  return old !== undefined && textOf(old) === textOf(given);
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller says what the parts make
export function mapOf<Made extends Keyed>(place: Place, entries: Iterable<readonly [string, unknown]>): Made {
  return Object.assign(emptyMap(place), Object.fromEntries(entries)) as Keyed as Made;
}

export function listOf<Item>(place: Place, items: Item[]): Item[] & Keyed {
  return Object.assign(items, { [keyPlace]: place });
}

export function partsOf(node: Keyed): [string, Keyed][] {
  return Object.entries(node) as [string, Keyed][];
}

export function only<Made extends Keyed>(node: Made, keys: readonly string[]): Made {
  const parts = partsOf(node).filter(([key]) => keys.includes(key));
  return mapOf(placeOf(node), parts);
}

export function without<Made extends Keyed>(node: Made, keys: readonly string[]): Made {
  const parts = partsOf(node).filter(([key]) => !keys.includes(key));
  return mapOf(placeOf(node), parts);
}

/** The first node with the keys of the second laid over it. */
export function overlaid<Made extends Keyed>(base: Made, changes: Keyed, place = placeOf(base)): Made {
  return mapOf(place, [...partsOf(base), ...partsOf(changes)]);
}

/** Changes, with what they must not lose of the base: its former names, and what it hands on under "with". */
export function withEarlier<Made extends Keyed>(base: Keyed, changes: Made): Made {
  const earlier = new Map(partsOf(base));
  const parts = partsOf(changes).map(([key, given]): [string, Keyed] => {
    const old = earlier.get(key);
    if (old && key === 'formerly') return [key, listOf(placeOf(given), [old, given].flat())];
    return [key, old && key === 'with' ? overlaid(old, given) : given];
  });
  return mapOf(placeOf(changes), parts);
}

/** Refuses keys that would be ignored. */
export function refuseKeys(node: Keyed, keys: readonly string[], where: string, hint: string): void {
  const [key, idle] = partsOf(node).find(([name]) => keys.includes(name)) ?? [];
  if (idle) fail('bad-change', `"${key ?? ''}" means nothing ${where}.`, { place: placeOf(idle), hint });
}
