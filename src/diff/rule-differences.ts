import type { DeclarationOf } from '../compile/declarations.ts';
import { entriesOf } from '../compile/declared-names.ts';
import type { Formula, Rule, Step } from '../model/bundle.generated.ts';
import { partsOf as keyedParts, textOf as declaredText } from '../overlay/written.ts';
import { actionOf, latest, pairUp } from './pairs.ts';
import type { Difference } from './report.ts';

export interface WrittenRule {
  rule: Rule;
  declaration: DeclarationOf['rules'];
}

/** An input or a step, with all that decides what it gives, by the key that an author writes it under. */
interface Part {
  kind: 'input' | 'step';
  name: string;
  keys: Record<string, string | undefined>;
}

export function written(formula: Formula | undefined): string | undefined {
  return formula?.text.replace(/\s+/g, ' ').trim() || undefined;
}

const wording = new Set(['label', 'help', 'remember', 'formerly', 'formerly_choices']);

/** As declared, so that choices which come from a table are listed with the table alone. */
function inputParts({ inputs }: DeclarationOf['rules']): Part[] {
  return entriesOf(inputs).map(([name, input]) => {
    const keys = keyedParts(input).filter(([key]) => !wording.has(key));
    return { kind: 'input', name, keys: Object.fromEntries(keys.map(([key, value]) => [key, declaredText(value)])) };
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
  return [...inputParts(declaration), ...rule.steps.flatMap((step) => stepParts(step))];
}

function textOf(part: Part | undefined, keys: readonly string[]): string | undefined {
  const given = keys.flatMap((key) => (part?.keys[key] === undefined ? [] : [[key, part.keys[key]] as const]));
  return given.map(([key, text]) => (key === 'formula' ? text : `${key}: ${text}`)).join('; ') || undefined;
}

export function ruleDifferences(old: WrittenRule, current: WrittenRule): Difference[] {
  const [before, after] = [old.rule, current.rule];
  const about = { name: after.id, title: after.title };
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
  const [was, now] = [before.show.join(', '), after.show.join(', ')];
  const shownAnew = before.show[0] !== after.show[0];
  return shownAnew
    ? [...parts, { kind: 'setting', action: 'changed', ...about, part: 'show', before: was, after: now }]
    : parts;
}
