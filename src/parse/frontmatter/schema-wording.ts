// ajv's errors, in a GM's words.
import type { DefinedError } from 'ajv';
import schema from '../../../schema/frontmatter.schema.json' with { type: 'json' };
import { advise, didYouMean } from '../../diagnostics/advice.ts';
import { error, type Advice, type Finding } from '../../diagnostics/finding.ts';
import { listed, nearest, suggest } from '../../diagnostics/wording.ts';
import { isScalar, keyPlace } from '../located.ts';
import { isMap, type Entry } from './locate.ts';

export const allowedKeys = ({ parentSchema }: DefinedError): string[] =>
  Object.keys((parentSchema?.properties ?? {}) as object);

/** Nothing, if another finding explains it. */
export function reworded(problem: DefinedError, entry: Entry, path: string[]): Finding | undefined {
  const place = entry[keyPlace];
  const subject = subjectOf(path);
  const keys = allowedKeys(problem);
  switch (problem.keyword) {
    case 'additionalProperties': {
      const key = problem.params.additionalProperty;
      const isMisplaced = Object.hasOwn(schema.properties, key) && nearest(key, keys) === undefined;
      const advice: Advice = isMisplaced
        ? {
            hint: `If it is the page's "${key}", remove its indentation.`,
            fixes: isScalar(entry) ? [{ kind: 'indent', spaces: 0 }] : [],
          }
        : keyHint(key, path, keys);
      return error('unknown-key', `"${key}" means nothing under ${subjectOf(path.slice(0, -1))}.`, place, advice);
    }
    case 'required': {
      const key = problem.params.missingProperty;
      // Its misspelling is reported already.
      if (Object.keys(entry).some((written) => !keys.includes(written) && nearest(written, keys) === key)) {
        return undefined;
      }
      return error('missing-key', `${subject} has no "${key}".`, place, { hint: `Add "${key}:", indented under it.` });
    }
    case 'enum': {
      const allowed = problem.params.allowedValues.map(String);
      if (!isScalar(entry)) {
        return error('wrong-shape', `${subject} takes one word.`, place, { hint: suggest('', allowed) });
      }
      return error('unknown-word', `${subject} cannot be "${entry.text}".`, entry.place, advise(entry.text, allowed));
    }
    case 'minProperties':
      return error('missing-value', `${subject} is empty.`, place, {
        hint: 'Add at least one "name: value" under it.',
      });
    case 'type': {
      const wanted = [problem.params.type].flat().filter((type) => type in shapeNames);
      const names = wanted.map((type) => shapeNames[type] ?? type);
      const message = `${subject} should be ${listed(names, 'or')}, but it is ${shapeNames[typeOf(entry)] ?? ''}.`;
      return error('wrong-shape', message, place, {
        hint: path.at(-1) === 'range' ? rangeHint : shapeHint(entry, wanted, keys),
        fixes: wanted.includes('string') && path.at(-1) !== 'range' ? [{ kind: 'quote' }] : [],
      });
    }
    default:
      return error('wrong-shape', `${subject} ${problem.message ?? 'is not valid'}.`, place);
  }
}

const rangeHint = 'Give both ends under "range", as in "range: 1 to 20" or "range: 0 or more".';

function keyHint(key: string, [top, name = '']: string[], keys: string[]): Advice {
  if (top === 'values' && nearest(key, keys) === undefined) {
    return { hint: `Write the value straight after its name, as in "${name}: 12".` };
  }
  if (keys.includes('range') && /^(?:min|max)(?:imum)?$/i.test(key)) return { hint: rangeHint };
  if (keys.includes('choices') && key === 'options') return didYouMean(key, 'choices');
  return advise(key, keys);
}

function subjectOf(path: string[]): string {
  const [last = '', parent = ''] = path.toReversed();
  return /^\d+$/.test(last) ? `"${parent}" item ${Number(last) + 1}` : `"${last}"`;
}

const shapeNames: Partial<Record<string, string>> = {
  string: 'a single value',
  array: 'a list',
  object: 'a set of "name: value" lines',
};

function typeOf(entry: Entry): string {
  if (Array.isArray(entry)) return 'array';
  return isMap(entry) ? 'object' : 'string';
}

function shapeHint(entry: Entry, wanted: string[], keys: string[]): string {
  if (wanted.includes('string')) return 'If it holds a colon or starts with a bracket, put the whole value in quotes.';
  if (wanted.includes('array')) return 'Start each item on a line of its own with "- ".';
  if (Array.isArray(entry)) return 'Remove the dashes or brackets, and give each entry a name.';
  if (isScalar(entry) && /^[^\s:]+:\S/.test(entry.text)) return 'Put a space after the colon.';
  if (isScalar(entry) && /^\S+ *=/.test(entry.text)) return 'Write "name: value", with a colon for the equals sign.';
  return keys.length > 0
    ? `Indent its details under it: ${listed(keys, 'or')}.`
    : 'Indent each entry under it as "name: value".';
}
