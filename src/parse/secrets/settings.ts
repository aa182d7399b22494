// Whether its settings make a page a secret. Whenever that is unclear, they do.
import { distance } from 'fastest-levenshtein';
import { error, type Place } from '../../diagnostics/finding.ts';
import { isMap, type EntryMap, type Fault } from '../frontmatter/locate.ts';
import { isScalar, keyPlace } from '../located.ts';
import { placeAt, type Source } from '../source.ts';
import { bare, isSecretSetting, readSwitch, type Secrecy, type Withheld } from './marks.ts';

/** Our own, which take nothing but yes or no. */
export const secrecyKeys = ['publish', 'draft'];

export interface Setting {
  key: string;
  value: string;
  place: Place;
}

export function withheldBy({ key, value, place }: Setting): Withheld {
  return { place, reason: `${key}: ${value}` };
}

/** `publish: yes` overrides the keys of other tools, but not one of ours. */
function secrecyOf(settings: readonly Setting[]): Secrecy {
  const insists = settings.some(({ key, value }) => bare(key) === 'publish' && readSwitch(value) === true);
  const mark = settings.find(({ key, value }) =>
    secrecyKeys.includes(bare(key))
      ? value !== '' && readSwitch(value) !== (bare(key) === 'publish')
      : !insists && isSecretSetting(key, value),
  );
  return mark ? { whole: withheldBy(mark) } : { insists };
}

export function secrecyOfYaml(root: EntryMap, faults: readonly Fault[]): Secrecy {
  const doubt = faults.find(
    ({ path, finding }) =>
      finding.severity === 'error' && secrecyKeys.some((key) => key === bare(path[0] ?? '') || key === path.at(-1)),
  );
  return doubt ? { whole: { place: doubt.finding.place, reason: 'an unclear mark' } } : secrecyOf(settingsIn(root));
}

/** Under these, Hugo, Zola and Foundry keep more settings of the page itself. */
const groups = /^(?:params|cascade|build|extra|taxonomies)$/;

function settingsIn(map: EntryMap): Setting[] {
  return Object.entries(map).flatMap(([key, entry]): Setting[] => {
    if (isMap(entry) && groups.test(bare(key))) return settingsIn(entry);
    const values = [isMap(entry) ? (entry.default ?? []) : entry].flat().filter(isScalar);
    return values.map(({ text }) => ({ key, value: text.trim(), place: entry[keyPlace] }));
  });
}

/** For what is not read as YAML: Hugo's TOML and JSON, frontmatter that is broken, and keys that stand too low. */
export function settingsOnLines(source: Source, from = 0, to = source.text.length): Setting[] {
  const lines = /^[ \t{]*["']?(\w[\w-]*)["']?[ \t]*[:= ](.*(?:\n[ \t]*- .*)*)/gm;
  return [...source.text.slice(from, to).matchAll(lines)].flatMap(({ 1: key = '', 2: values = '', index }) =>
    values
      .replace(/ # .*/g, '')
      .split(/,|\n[ \t]*- /)
      .map((value) => value.replace(/["'[\]{}]|^[:=]/g, '').trim())
      .map((value) => ({ key, value, place: placeAt(source, from + index) })),
  );
}

export function secrecyOfLines(source: Source): Secrecy {
  const meant = ({ key, value }: Setting): string =>
    readSwitch(value) === false && distance(bare(key), 'publish') === 1 ? 'publish' : key;
  return secrecyOf(settingsOnLines(source).map((setting) => ({ ...setting, key: meant(setting) })));
}

export function oddSecrecy(ours: EntryMap): Fault[] {
  return secrecyKeys.flatMap((key) => {
    const entry = ours[key];
    if (entry === undefined || !isScalar(entry) || entry.text === '' || readSwitch(entry.text) !== undefined) return [];
    const message = `"${key}" cannot be "${entry.text}". To be safe, the page is not published.`;
    return [{ path: [key], finding: error('unknown-word', message, entry.place, { hint: 'Write yes or no.' }) }];
  });
}
