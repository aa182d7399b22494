import { error, warning, type Finding } from '../../diagnostics/finding.ts';
import { keyPlace } from '../located.ts';
import { isMap, type Entry, type EntryMap } from './locate.ts';

/** The key of ours that an entry at the left edge has slipped out of. Only a page that uses our keys is judged. */
export function homeOf(
  key: string,
  value: Entry,
  root: EntryMap,
): 'ruleset' | 'rules' | 'sheets' | 'tables' | undefined {
  const { ruleset } = root;
  if (!['ruleset', 'values', 'tables', 'rules', 'sheets'].some((ours) => ours in root)) return undefined;
  if (key === 'extends' || (ruleset && ['units', 'language'].includes(key))) {
    return isMap(ruleset) && key in ruleset ? undefined : 'ruleset';
  }
  if (!isMap(value)) return undefined;
  if ('sheets' in root && isMap(value.fields)) return 'sheets';
  if (isMap(value.steps) || ('rules' in root && ['steps', 'inputs'].includes(key))) return 'rules';
  return 'keys' in value || 'change' in value ? 'tables' : undefined;
}

export function outdented(key: string, value: Entry, home: string): Finding {
  const where = home === 'ruleset' ? `"ruleset:" in the index.md of its folder` : `"${home}:"`;
  const hint = ['steps', 'inputs'].includes(key) ? 'Indent it under the id of its rule.' : `Indent it under ${where}.`;
  // Other tools have a "language" of their own.
  const report = key === 'language' ? warning : error;
  return report('misplaced-declaration', `"${key}" is not read here, at the left edge.`, value[keyPlace], { hint });
}
