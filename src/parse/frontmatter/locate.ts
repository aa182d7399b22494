import * as yaml from 'yaml';
import { error, type Finding, type Place } from '../../diagnostics/finding.ts';
import { limits, partSize, refuse, repeatCounter } from '../limits.ts';
import { isScalar, keyPlace, type Keyed, type Scalar } from '../located.ts';
import { placeAt, type Source } from '../source.ts';
import { isCutByComma, misreading, missingValueHint, placeOf, wordingKeys } from './misreadings.ts';
import { scalarText } from './scalar-text.ts';

/** Frontmatter with its places, before the schema has said what shape it has. */
export type Entry = Scalar | EntryList | EntryMap;
type EntryList = Entry[] & Keyed;
export interface EntryMap extends Keyed {
  [key: string]: Entry;
}

/** A finding, with the keys that lead to what it is about. */
export interface Fault {
  path: string[];
  finding: Finding;
}

export function isMap(entry: Entry | undefined): entry is EntryMap {
  return entry !== undefined && !Array.isArray(entry) && !isScalar(entry);
}

export function emptyMap(place: Place): EntryMap {
  return Object.assign(Object.create(null) as Record<string, Entry>, { [keyPlace]: place });
}

interface Reading {
  document: yaml.Document;
  source: Source;
  faults: Fault[];
  /** An alias repeats all that it stands for. */
  count: ReturnType<typeof repeatCounter>;
}

/** Also finds what is valid YAML but cannot be what the GM meant. */
export function locate(document: yaml.Document, source: Source): { root: Entry; faults: Fault[] } {
  const reading: Reading = { document, source, faults: [], count: repeatCounter() };
  return { root: entryOf(document.contents, placeAt(source, 0), [], reading), faults: reading.faults };
}

function entryOf(node: unknown, place: Place, path: string[], reading: Reading): Entry {
  if (path.length > limits.nesting.most) refuse('nesting', place);
  reading.count(partSize + (yaml.isScalar(node) ? String(node.value).length : 0), place);
  if (yaml.isMap(node)) return mapOf(node, place, path, reading);
  if (yaml.isSeq(node)) return listOf(node, place, path, reading);
  if (yaml.isAlias(node)) {
    const target = node.resolve(reading.document);
    if (target !== undefined) return entryOf(target, place, path, reading);
    const finding = error(
      'yaml',
      'A value that starts with * is read as a YAML alias.',
      placeOf(node, reading.source),
      { hint: 'Put the whole value in quotes.', fixes: [{ kind: 'quote' }] },
    );
    reading.faults.push({ path, finding });
  }
  if (!yaml.isScalar(node)) return { text: '', place, quoted: false, [keyPlace]: place };

  const quoted = node.type === yaml.Scalar.QUOTE_DOUBLE || node.type === yaml.Scalar.QUOTE_SINGLE;
  const finding = misreading(node, path, reading.source);
  if (finding) reading.faults.push({ path, finding });
  const scalar = { ...scalarText(node, reading.source), quoted, [keyPlace]: place };
  return quoted || keepsQuotes(path) ? scalar : withoutCurlyQuotes(scalar);
}

/** Wording may be a quotation, and a formula reads its own quotes. */
function keepsQuotes(path: string[]): boolean {
  return wordingKeys.has(path.at(-1) ?? '') || path[0] === 'values' || path[2] === 'steps';
}

/** A word processor curls the quotes that YAML would have taken off. */
function withoutCurlyQuotes(scalar: Scalar): Scalar {
  if (scalar.breaks || !/^(?:[“„][^“”„]+[”“]|‘[^‘]+’)$/.test(scalar.text)) return scalar;
  const text = scalar.text.slice(1, -1);
  return {
    ...scalar,
    text,
    quoted: true,
    place: { ...scalar.place, column: scalar.place.column + 1, length: text.length },
  };
}

function mapOf(node: yaml.YAMLMap, place: Place, path: string[], reading: Reading): EntryMap {
  const map = emptyMap(place);
  for (const { key, value } of node.items) {
    const name = yaml.isScalar(key) ? String(key.value) : '';
    const at = yaml.isNode(key) ? placeOf(key, reading.source) : place;
    const report = (finding: Finding): number => reading.faults.push({ path: [...path, name], finding });
    const earlier = map[name];
    if (name === '') {
      report(error('yaml', 'A name is missing here.', at, { hint: 'If this is one value, put it in quotes.' }));
    } else if (earlier !== undefined) {
      const related = [{ place: earlier[keyPlace], label: 'first here' }];
      report(error('duplicate-key', `"${name}" is given twice.`, at, { related, hint: 'Rename or remove one.' }));
    } else {
      if (isUnwritten(value)) {
        const afterComma = node.flow === true && value === null;
        const hint = missingValueHint(name, path, afterComma, yaml.isNode(key) ? key : node, reading.source);
        const fixes = path.join() === 'tables' ? [{ kind: 'replace', old: ':', text: ': {}' } as const] : [];
        report(error('missing-value', `"${name}" has no value.`, at, { hint, fixes }));
      }
      map[name] = entryOf(value, at, [...path, name], reading);
    }
  }
  return map;
}

function isUnwritten(value: unknown): boolean {
  return (
    value === null || (yaml.isScalar(value) && value.type === yaml.Scalar.PLAIN && value.value === '' && !value.tag)
  );
}

function listOf(node: yaml.YAMLSeq, place: Place, path: string[], reading: Reading): EntryList {
  const items = node.items.map((item, index) => {
    const at = yaml.isNode(item) ? placeOf(item, reading.source) : place;
    if (node.flow && yaml.isScalar(item) && isCutByComma(item, reading.source)) {
      const hint = 'Put the whole item in quotes.';
      const finding = error('yaml', 'Inside [ ] a comma ends the item, so this one is cut short.', at, { hint });
      reading.faults.push({ path, finding });
    }
    return entryOf(item, at, [...path, String(index)], reading);
  });
  return Object.assign(items, { [keyPlace]: place });
}
