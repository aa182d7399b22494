import { attemptAll } from '../compile/attempt.ts';
import type { Declared, DeclarationOf } from '../compile/declarations.ts';
import { placeOf, placeOfText } from '../compile/declared-names.ts';
import { fail } from '../diagnostics/rule-error.ts';
import type { Notation } from '../model/quantity.ts';
import { itemsOf, type Scalar } from '../parse/located.ts';
import { changing, readSettings, removal, type Proposal, type Definition } from './book.ts';
import { changeParts, type PartChanges } from './change-parts.ts';
import { refusePlacing } from './place-steps.ts';
import { notFound, requireNew, targetOf, type Inheritance } from './targets.ts';
import { listOf, mapOf, only, overlaid, partsOf, refuseKeys, without } from './written.ts';

type Declaration = DeclarationOf['rules'];

export function readRule(declared: Declared<Declaration>, inheritance: Inheritance): Proposal | Declared<Declaration> {
  const { declaration } = declared;
  const change = declaration.change?.text;
  if (change === undefined) {
    const hint =
      'Add "change: steps" under it to edit some steps or inputs, or "change: all" to replace the rule. A new rule needs another id.';
    requireNew('rules', declared, inheritance, hint);
  }
  if (change !== 'steps' && change !== 'inputs') {
    refuseKeys(declaration, ['add', 'remove'], 'without "change: steps"', 'Write that, or take this out.');
    refusePlacing(declaration.steps);
  }
  if (change === undefined) return declared;

  const target = targetOf('rules', declared, inheritance, 'If it is a new rule, take out "change".');
  if (change === 'remove') return removal('rules', target, declared);
  return change === 'all' ? replaceRule(target, declared) : editRule(target, declaration, inheritance.notation);
}

/** What players find a rule by stays, unless it is given again. */
const kept = ['title', 'section', 'aliases', 'formerly'];

function replaceRule(target: Definition<'rules'>, { declaration, name, place }: Declared<Declaration>): Proposal {
  if (!declaration.steps) {
    fail('missing-key', `"${name}" is replaced, but has no "steps".`, {
      place,
      hint: 'Give it steps, or write "change: steps" to keep those that it has.',
    });
  }
  return {
    touches: [
      { path: [target.key], subject: `the rule "${target.name}"`, place, change: { kind: 'rule', action: 'changed' } },
    ],
    apply: changing('rules', target, ({ declaration: old }) => {
      const replaced = overlaid(only(old, kept), without(declaration, ['change']), place);
      return { declaration: withExamples(replaced, old, declaration) };
    }),
  };
}

function withExamples(rule: Declaration, ...sources: Declaration[]): Declaration {
  const examples = sources.flatMap((source) => source.examples ?? []);
  return Object.assign(rule, { examples: listOf(placeOf(rule), examples) });
}

function editRule(target: Definition<'rules'>, given: Declaration, notation: Notation): Proposal {
  const old = target.declaration;
  const changes: PartChanges = {
    rule: target,
    notation,
    add: new Map(itemsOf(given.add).map((name) => [name.text, name])),
    remove: new Map(itemsOf(given.remove).map((name) => [name.text, name])),
    used: new Set(),
    known: [],
    touches: [],
    hasShow: (given.show ?? old.show) !== undefined,
  };
  const [inputs, steps] = attemptAll(
    () => changeParts(old.inputs, given.inputs, { kind: 'input', within: [], changes }),
    () => changeParts(old.steps, given.steps, { kind: 'step', within: [], changes }),
  );
  checkAllUsed(changes);

  const settings = without(given, ['change', 'add', 'remove', 'inputs', 'steps', 'examples']);
  const { touches, differing } = readSettings('rules', target, settings);
  return {
    touches: [...changes.touches, ...touches],
    apply: changing('rules', target, ({ declaration }, waived) => {
      const isLeft = ({ text }: Scalar): boolean =>
        !changes.touches.some((touch) => touch.removes && touch.change?.part === text && !waived.has(touch)) ||
        changes.add.has(text);
      const place = placeOf(declaration);
      const parts = new Map(partsOf(declaration));
      parts.set('inputs', inputs(declaration.inputs, waived));
      parts.set('steps', steps(declaration.steps, waived));
      if (declaration.show) parts.set('show', listOf(place, itemsOf(declaration.show).filter(isLeft)));
      const rule = mapOf<Declaration>(place, [...parts, ...partsOf(differing)]);
      return { declaration: withExamples(rule, declaration, given) };
    }),
  };
}

function checkAllUsed({ rule, add, remove, used, known }: PartChanges): void {
  const searched = [{ place: rule.place, label: 'The rule' }];
  for (const name of remove.values()) {
    if (used.has(name)) continue;
    notFound(
      `"${rule.name}" has no step or input "${name.text}" to remove.`,
      name.text,
      known,
      placeOfText(name),
      searched,
    );
  }
  for (const name of add.values()) {
    if (used.has(name)) continue;
    fail('unknown-target', `"${name.text}" is to be added, but is not given here.`, {
      place: placeOfText(name),
      hint: 'Write it under "steps" or "inputs", or take it out of "add".',
    });
  }
}
