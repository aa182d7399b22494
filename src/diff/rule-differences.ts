import type { DeclarationOf } from '../compile/declarations.ts';
import { detailsOf } from '../compile/rule/steps.ts';
import type { Formula, Rule, Sheet, Step } from '../model/bundle.generated.ts';
import { partsOf as keyedParts, textOf as declaredText } from '../overlay/written.ts';
import { isScalar, type Keyed } from '../parse/located.ts';
import { actionOf, latest, pairUp } from './pairs.ts';
import type { Difference } from './report.ts';

/** A rule or a sheet, which is compiled as a rule is. */
export interface WrittenRule {
  rule: Rule | Sheet;
  declaration: DeclarationOf['rules' | 'sheets'];
}

/** An input, a step or the like, with all that decides what it gives, by the key that an author writes it under. */
interface Part {
  kind: Difference['kind'];
  name: string;
  keys: Record<string, string | undefined>;
}

export function written(formula: Formula | undefined): string | undefined {
  return formula?.text.replace(/\s+/g, ' ').trim() || undefined;
}

const wording = new Set(['label', 'help', 'remember', 'formerly', 'formerly_choices']);

const declaredKinds = {
  inputs: 'input',
  fields: 'field',
  sheets: 'role',
  refuse: 'refuse',
  apply: 'apply',
  then: 'then',
} as const;

/** As declared, so that choices which come from a table are listed with the table alone. */
function declaredParts(declaration: WrittenRule['declaration']): Part[] {
  const groups = new Map(keyedParts(declaration));
  return Object.entries(declaredKinds).flatMap(([key, kind]) => {
    const group = groups.get(key);
    return groupParts(group, kind);
  });
}

/** The fields of a list are parts of their own, as in "party.hp". */
function groupParts(group: Keyed | undefined, kind: Part['kind'], prefix = ''): Part[] {
  return (group ? keyedParts(group) : []).flatMap(([name, part]) => {
    const keys = keyedParts(detailsOf(part)).filter(([inner]) => !wording.has(inner));
    const fields = keys.find(([key, value]) => key === 'each' && !isScalar(value))?.[1];
    const own = keys.flatMap(([key, value]) => (value === fields ? [] : [[key, declaredText(value)] as const]));
    return [{ kind, name: prefix + name, keys: Object.fromEntries(own) }, ...groupParts(fields, kind, `${name}.`)];
  });
}

function stepParts({ name, formula, when }: Step, prefix = ''): Part[] {
  const { root } = formula;
  if (root.kind !== 'process') {
    return [{ kind: 'step', name: prefix + name, keys: { formula: written(formula), when: written(when) } }];
  }
  return [
    {
      kind: 'step',
      name: prefix + name,
      keys: { until: written(root.until), rounds: written(root.rounds), when: written(when) },
    },
    ...root.start.flatMap((inner) => stepParts(inner, `${prefix}${name}.start.`)),
    ...root.round.flatMap((inner) => stepParts(inner, `${prefix}${name}.`)),
  ];
}

function partsOf({ rule, declaration }: WrittenRule): Part[] {
  return [...declaredParts(declaration), ...rule.steps.flatMap((step) => stepParts(step))];
}

function textOf(part: Part | undefined, keys: readonly string[]): string | undefined {
  const given = keys.flatMap((key) => (part?.keys[key] === undefined ? [] : [[key, part.keys[key]] as const]));
  return given.map(([key, text]) => (key === 'formula' ? text : `${key}: ${text}`)).join('; ') || undefined;
}

export function ruleDifferences(old: WrittenRule, current: WrittenRule): Difference[] {
  const [before, after] = [old.rule, current.rule];
  const about = { ...('keptAs' in after && { of: 'sheet' as const }), name: after.id, title: after.title };
  const parts = pairUp(partsOf(old), partsOf(current), ({ kind, name }) => `${kind} ${name}`).flatMap(
    (pair): Difference[] => {
      const { kind, name: part } = latest(pair);
      const keys = Object.keys({ ...pair.before?.keys, ...pair.after?.keys }).filter(
        (key) => pair.before?.keys[key] !== pair.after?.keys[key],
      );
      if (pair.before && pair.after && keys.length === 0) return [];
      return [
        {
          kind,
          action: actionOf(pair),
          ...about,
          part,
          before: textOf(pair.before, keys),
          after: textOf(pair.after, keys),
        },
      ];
    },
  );
  const setting = (part: string, was: string, now: string): Difference[] => [
    ...parts,
    { kind: 'setting', action: 'changed', ...about, part, before: was, after: now },
  ];
  if ('keptAs' in before && 'keptAs' in after) {
    return before.many === after.many ? parts : setting('many', before.many ? 'yes' : 'no', after.many ? 'yes' : 'no');
  }
  return before.show[0] === after.show[0] ? parts : setting('show', before.show.join(', '), after.show.join(', '));
}
