import { distance } from 'fastest-levenshtein';
import { isScalar } from '../located.ts';
import { readSwitch } from '../secrets/marks.ts';
import { isMap, type Entry } from './locate.ts';
import { ourKeys } from './schema-faults.ts';

/** Other tools' keys that are spelt much like ours. */
const strangers = new Set(['published', 'publisher', 'public', 'titel', 'descriptions']);

/** Which of our keys a top-level key is a slip for. Other tools' keys stand here too, so the value must fit as well. */
export function meantKey(written: string, value: Entry): string | undefined {
  const key = written.toLowerCase();
  if (strangers.has(key)) return undefined;
  return ourKeys.find((ours) => {
    if (swapsTwoLetters(key, ours)) return true;
    return distance(key, ours) <= (ours.length > 5 ? 2 : 1) && fits(ours, key, value);
  });
}

function swapsTwoLetters(key: string, ours: string): boolean {
  return Array.from(ours).some(
    (letter, at) =>
      at > 0 && key !== ours && key === ours.slice(0, at - 1) + letter + ours.charAt(at - 1) + ours.slice(at + 1),
  );
}

function fits(ours: string, key: string, value: Entry): boolean {
  const children = isMap(value) ? Object.values(value) : [];
  const holds = (entry: Entry, ...keys: string[]): boolean => isMap(entry) && keys.some((name) => name in entry);
  switch (ours) {
    case 'publish':
    case 'draft':
      // In capitals it counts as it stands.
      if (key === ours) return false;
      // "craft" and "raft" are words of the game.
      return key[0] === ours[0] && isScalar(value) && readSwitch(value.text) !== undefined;
    case 'ruleset':
      return holds(value, 'title', 'units', 'extends', 'language', 'game');
    case 'sheets':
      return children.some((child) => holds(child, 'fields'));
    case 'rules':
      return children.some((child) => holds(child, 'steps', 'inputs'));
    case 'tables':
      return children.some((child) => holds(child, 'keys', 'match', 'expect', 'columns', 'change'));
    case 'values':
      return key.startsWith('v') && children.length > 0 && children.every(isScalar);
    case 'page_groups':
      return isMap(value);
    case 'formerly':
    case 'description':
      return distance(key, ours) === 1;
    default:
      return false;
  }
}
