import type { Declared } from '../compile/declarations.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { formulaName } from '../model/names.ts';
import type { ValueDeclaration } from '../parse/frontmatter.generated.ts';
import { isScalar, type Located, type Scalar } from '../parse/located.ts';
import { changing, removal, type Proposal, type Definition } from './book.ts';
import { inheritedAs, requireNew, targetOf, type Inheritance } from './targets.ts';
import { textOf } from './written.ts';

/**
 * A plain value replaces the inherited one of its name. With no such name it is new only if a formula beside it uses
 * it; otherwise it would change nothing, which is what a misspelling or an update of the base looks like.
 */
export function readValue(
  declared: Declared<Located<ValueDeclaration>>,
  inheritance: Inheritance,
  usedNames: ReadonlySet<string>,
): Proposal | Declared<Scalar> {
  const { name, place, declaration } = declared;
  if (isScalar(declaration)) {
    const [inherited] = inheritedAs('values', name, inheritance);
    const isUsed = usedNames.has(formulaName(name));
    if (inherited && isUsed) refuseChanceMatch(declared, inherited, declaration, inheritance);
    const isNew = inheritance.heir.parents.size === 0 || (!inherited && isUsed);
    return isNew ? { ...declared, declaration } : replacement(declared, declaration, inheritance);
  }
  const { add, change } = declaration;
  if (add && !change) {
    requireNew(
      'values',
      declared,
      inheritance,
      `To replace it, write "${name}: ${add.text}". Otherwise pick another name.`,
    );
    return { ...declared, declaration: add };
  }
  if (!change || add) {
    fail('bad-change', `"${name}" takes one of "change" and "add".`, { place, hint: `Or write "${name}: 12".` });
  }
  if (!change.quoted && ['all', 'replace'].includes(change.text)) {
    fail('bad-change', `This does not say what "${name}" becomes.`, { place, hint: `Write "${name}: 12".` });
  }
  if (change.text !== 'remove') return replacement(declared, change, inheritance);
  return removal('values', targetOf('values', declared, inheritance, ''), declared);
}

/** Over a base called "ship", `ship_speed` may be a new value, or the longer name of a `speed` that needs none. */
function refuseChanceMatch(
  { name, place }: Declared<unknown>,
  inherited: Definition,
  formula: Scalar,
  inheritance: Inheritance,
): void {
  const isSameName = formulaName(inherited.name) === formulaName(name);
  if (isSameName || inheritedAs('values', inherited.name, inheritance).length > 1) return;
  fail('ambiguous-name', `"${name}" may be a new value, or "${inherited.name}" of "${inherited.home.id}".`, {
    place,
    related: [{ place: inherited.place, label: 'The inherited value' }],
    hint: `To replace that, write "${name}:" and indent "change: ${formula.text}" below it. A new value needs another name.`,
  });
}

function replacement(declared: Declared<unknown>, formula: Scalar, inheritance: Inheritance): Proposal {
  const { name, place } = declared;
  const ifNew = `If it is a new value, write "${name}:" and indent "add: ${formula.text}" below it.`;
  const target = targetOf('values', declared, inheritance, ifNew);
  const [before, after] = [textOf(target.declaration), textOf(formula)];
  const change = before === after ? undefined : ({ kind: 'value', action: 'changed', before, after } as const);
  return {
    touches: [{ path: [target.key], subject: `the value "${target.name}"`, place, change }],
    apply: changing('values', target, () => (change ? { declaration: formula } : {})),
  };
}
