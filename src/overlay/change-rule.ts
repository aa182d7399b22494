import type { Declared, DeclarationOf } from '../compile/declarations.ts';
import { placeOf } from '../compile/declared-names.ts';
import { fail } from '../diagnostics/rule-error.ts';
import type { Notation } from '../model/quantity.ts';
import { changing, readSettings, removal, type Proposal, type Definition } from './book.ts';
import { editParts } from './change-parts.ts';
import { refusePlacing } from './place-steps.ts';
import { requireNew, targetOf, type Inheritance } from './targets.ts';
import { listOf, only, overlaid, partsOf, refuseKeys, withEarlier, without } from './written.ts';

type Declaration = DeclarationOf['rules'];

export function readRule(declared: Declared<Declaration>, inheritance: Inheritance): Proposal | Declared<Declaration> {
  const { declaration } = declared;
  const change = declaration.change?.text;
  if (change === undefined) {
    const hint =
      'Add "change: steps" under it to edit some steps or inputs, or "change: all" to replace the rule. A new rule needs another id.';
    requireNew('rules', declared, inheritance, hint, ['steps', 'all']);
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
  const lost = (['apply', 'then'] as const).find((key) => target.declaration[key] && !declaration[key]);
  if (lost) {
    fail('bad-change', `"${name}" is replaced, but nothing is said of its "${lost}".`, {
      place,
      related: [{ place: placeOf(target.declaration[lost] ?? target.declaration), label: 'The inherited one' }],
      hint: `Give "${lost}" again, or write "${lost}: {}" to drop it.`,
    });
  }
  const emptied = partsOf(only(declaration, ['refuse', 'apply', 'then'])).flatMap(([key, lines]) =>
    partsOf(lines).length === 0 ? key : [],
  );
  return {
    touches: [
      { path: [target.key], subject: `the rule "${target.name}"`, place, change: { kind: 'rule', action: 'changed' } },
    ],
    apply: changing('rules', target, ({ declaration: old }) => {
      const replaced = overlaid(only(old, kept), withEarlier(old, without(declaration, ['change', ...emptied])), place);
      return { declaration: withExamples(replaced, old, declaration) };
    }),
  };
}

function withExamples(rule: Declaration, ...sources: Declaration[]): Declaration {
  const examples = sources.flatMap((source) => source.examples ?? []);
  return Object.assign(rule, { examples: listOf(placeOf(rule), examples) });
}

const groups = {
  inputs: 'input',
  steps: 'step',
  sheets: 'role',
  refuse: 'refuse',
  apply: 'apply',
  then: 'then',
} as const;

function editRule(target: Definition<'rules'>, given: Declaration, notation: Notation): Proposal {
  const parts = editParts(target, given, groups, notation);
  const settings = without(given, ['change', 'add', 'remove', 'examples', ...Object.keys(groups)]);
  const { touches, differing } = readSettings('rules', target, settings);
  return {
    touches: [...parts.touches, ...touches],
    apply: changing('rules', target, ({ declaration }, waived) => {
      const rule = overlaid(parts.applied(declaration, waived), withEarlier(declaration, differing));
      return { declaration: withExamples(rule, declaration, given) };
    }),
  };
}
