import { error } from '../../diagnostics/finding.ts';
import { readYesOrNo } from '../../model/names.ts';
import { keyPlace, type Scalar } from '../located.ts';
import { emptyMap, isMap, type Entry, type EntryMap, type Fault } from './locate.ts';

/** Writes out the inputs that are given on one line, such as `days: 1 to 60`, so that later stages know one form. */
export function expandShortInputs({ rules, sheets }: EntryMap): Fault[] {
  const under = (group: Entry | undefined, kind: string, key: string): Fault[] =>
    entriesIn(group).flatMap(([id, owner]) => expandEach(isMap(owner) ? owner[key] : undefined, [kind, id, key]));
  return [...under(rules, 'rules', 'inputs'), ...under(sheets, 'sheets', 'fields')];
}

function expandEach(inputs: Entry | undefined, path: string[]): Fault[] {
  if (!isMap(inputs)) return [];
  return entriesIn(inputs).flatMap(([name, short]): Fault[] => {
    if (isMap(short)) return expandEach(short.each, [...path, name, 'each']);
    const key = Array.isArray(short) ? 'choices' : keyMeantBy(short);
    if (key !== undefined) {
      inputs[name] = Object.assign(emptyMap(short[keyPlace]), { [key]: short });
      return [];
    }
    const hint = `Write "${name}: 1 to 20", "${name}: [calm, gale]" or "${name}: no", or indent "from:" and a table's name below it.`;
    const finding = error('wrong-shape', `It is not clear what "${name}" asks for.`, short[keyPlace], { hint });
    return [{ path: [...path, name], finding }];
  });
}

function entriesIn(entry: Entry | undefined): [string, Entry][] {
  return isMap(entry) ? Object.entries(entry) : [];
}

function keyMeantBy({ text }: Scalar): string | undefined {
  if (text === 'yes or no' || text === 'text') return 'type';
  if (/\S to \S|\d \p{L}+ [-+−]?\d| or (?:more|less)$|^[-+−]?\d+ ?[-–] ?\d+$|^\d+\+$/u.test(text)) return 'range';
  const isAmount = /^[-+−]?\d+(?:[.,/]\d+)*(?:%| \p{L}+)?$/u.test(text);
  return isAmount || readYesOrNo(text) !== undefined ? 'default' : undefined;
}
