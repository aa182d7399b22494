// The rules that a result leads on to. They are compiled once every rule is, so two rules can lead to each other.
import { advise } from '../../diagnostics/advice.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import { inputNamed } from '../../evaluate/inputs.ts';
import type { Rule, Sequel } from '../../model/bundle.generated.ts';
import { formulaName } from '../../model/names.ts';
import type { SequelDeclaration } from '../../parse/frontmatter.generated.ts';
import type { Located } from '../../parse/located.ts';
import { attemptEach, giveUp, optionally } from '../attempt.ts';
import type { DeclarationOf } from '../declarations.ts';
import { entriesOf, placeOf, placeOfText } from '../declared-names.ts';
import { compileFormula } from '../formula/formula.ts';
import { yesOrNo, type StaticType } from '../formula/types.ts';
import { scopeAt, type Scope } from '../scope.ts';

export function compileSequels({ then }: DeclarationOf['rules'], rule: Rule, scope: Scope): Sequel[] | undefined {
  const sequels = attemptEach(entriesOf(then), ([id, declaration]) => {
    const compile = (): Sequel => compileSequel(id, declaration, rule, scope);
    // House rules may remove or reshape either rule, and then the one simply no longer leads to the other.
    return scopeAt(scope, placeOf(declaration)).names.isBase ? (optionally(compile) ?? []) : compile();
  });
  return then && sequels.flat();
}

function ruleCalled(id: string, declaration: Located<SequelDeclaration>, scope: Scope): Rule {
  const place = placeOf(declaration);
  const { names, page } = scopeAt(scope, place);
  const found = names.rules.use(formulaName(id), { page, place });
  if (found) return found.isPartial ? giveUp() : found.rule;
  if (names.unreadable.has(formulaName(id))) giveUp();
  const ids = [...names.rules.declarations.values()].map(({ name }) => name);
  return fail('unknown-name', `No rule is called "${id}".`, { place, ...advise(id, ids) });
}

function compileSequel(key: string, declaration: Located<SequelDeclaration>, rule: Rule, scope: Scope): Sequel {
  const next = ruleCalled(declaration.rule?.text ?? key, declaration, scope);
  const [ours, theirs] = [rule.roles ?? [], next.roles ?? []];
  // A role of the same name goes on with the same sheet, unless `with` says otherwise.
  const picks = new Map(
    theirs
      .filter((role) => ours.some((own) => own.role === role.role && own.sheet === role.sheet))
      .map(({ role }) => [role, role]),
  );
  const inputs = attemptEach(entriesOf(declaration.with), ([name, source]) => {
    const role = theirs.find((other) => other.role === name);
    const candidates = ours.filter(({ sheet }) => sheet === role?.sheet).map((own) => own.role);
    const input = inputNamed(next, name);
    if (candidates.includes(source.text)) {
      picks.set(name, source.text);
      return [];
    }
    if (role && !input) {
      fail(
        'unknown-sheet',
        `"${name}" takes one of this rule's "${role.sheet}" sheets, and none is called "${source.text}".`,
        {
          place: placeOfText(source),
          ...advise(source.text, candidates, { orElse: 'Give this rule such a role under "sheets".' }),
        },
      );
    }
    if (!input) {
      const names = [...next.inputs.map((other) => other.name), ...theirs.map((other) => other.role)];
      fail('unknown-input', `"${next.title}" has no input called "${name}".`, {
        place: placeOf(source),
        ...advise(name, names),
      });
    }
    picks.delete(name);
    const { formula } = compileFormula(source, scope, { fits: input.type as StaticType });
    return { name: input.name, label: input.label, slot: 0, type: input.type, formula };
  }).flat();
  const when = declaration.when && compileFormula(declaration.when, scope, { fits: yesOrNo }).formula;
  return { rule: next.id, title: declaration.rule ? key : next.title, when, inputs, picks: Object.fromEntries(picks) };
}
