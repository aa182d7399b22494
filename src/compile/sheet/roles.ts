import { advise } from '../../diagnostics/advice.ts';
import type { Place } from '../../diagnostics/finding.ts';
import { fail, known } from '../../diagnostics/rule-error.ts';
import type { Input, Rule, SheetPart } from '../../model/bundle.generated.ts';
import { formulaName } from '../../model/names.ts';
import { sheetPartsOf } from '../../model/sheet-parts.ts';
import type { Scalar } from '../../parse/located.ts';
import { attemptEach, giveUp } from '../attempt.ts';
import type { DeclarationOf } from '../declarations.ts';
import { checkName, entriesOf, placeOf, placeOfText } from '../declared-names.ts';
import { partSymbol } from '../mention.ts';
import type { CompiledStep } from '../rule/steps.ts';
import { scopeAt, type CompiledSheet, type Scope } from '../scope.ts';

/** A field or a step of a sheet, as a rule names it. */
export type FoundPart = { part: SheetPart; sheet: CompiledSheet } & (
  { field: Input; step?: undefined } | { field?: undefined; step: CompiledStep }
);

/** The sheets that one rule can name: each by a role that it declares under `sheets`, or else by its own name. */
export class Roles {
  readonly #declared: ReadonlyMap<string, Scalar>;
  readonly #scope: Scope;

  constructor(declared: DeclarationOf['rules']['sheets'], scope: Scope) {
    this.#declared = new Map(entriesOf(declared));
    this.#scope = scope;
  }

  /** The roles that are declared, whether or not anything uses them. */
  declared(): { role: string; sheet: string }[] {
    return attemptEach([...this.#declared], ([role, sheet]) => {
      checkName(role, placeOf(sheet));
      return { role, sheet: this.sheetOf(role, placeOf(sheet)).sheet.id };
    });
  }

  has(role: string, place: Place): boolean {
    return this.#declared.has(role) || scopeAt(this.#scope, place).names.sheets.declarations.has(role);
  }

  symbolOf(role: string, place: Place): string {
    return this.#declared.has(role) ? partSymbol(known(this.#scope.owner), role) : this.sheetOf(role, place).symbol;
  }

  sheetOf(role: string, use: Place): CompiledSheet {
    const declared = this.#declared.get(role);
    const [name, place] = declared ? [formulaName(declared.text), placeOfText(declared)] : [role, use];
    const { names: there, page } = scopeAt(this.#scope, place);
    // A house rule's line means by "ship" what the rule does, even if another of its bases has a ship too.
    const names = !declared && this.#scope.names.sheets.declarations.has(name) ? this.#scope.names : there;
    const sheet = names.sheets.use(name, { page, place });
    if (sheet) return sheet;
    if (names.unreadable.has(name)) giveUp();
    const others = [...names.sheets.declarations.keys(), ...(declared ? [] : this.#declared.keys())];
    return fail('unknown-sheet', `No sheet is called "${name}".`, {
      place,
      ...advise(name, others, { orElse: 'Declare it under "sheets", at the left edge of a page\'s frontmatter.' }),
    });
  }

  partOf(role: string, name: string, place: Place): FoundPart {
    const sheet = this.sheetOf(role, place);
    const { id, inputs } = sheet.sheet;
    const field =
      inputs.find((input) => input.name === name) ?? inputs.find(({ formerly }) => formerly?.includes(name));
    if (field) return { part: { role, sheet: id, part: field.name }, sheet, field };
    if (sheet.partNames.includes(name)) {
      return { part: { role, sheet: id, part: name }, sheet, step: sheet.step(name, place) };
    }
    return fail('unknown-field', `The sheet "${id}" has no field or step called "${name}".`, {
      place,
      ...advise(name, sheet.partNames),
    });
  }

  /** The part that "ship.hull" names. */
  partWritten(text: string, place: Place): FoundPart {
    const [role, name, more] = text.split('.').map(formulaName);
    if (role && name && more === undefined) return this.partOf(role, name, place);
    return fail('unknown-field', `"${text}" is not a field of a sheet.`, {
      place,
      hint: 'Write the sheet, a dot and the field, as in ship.hull.',
    });
  }
}

/** The roles that a rule declares, and then the sheets that it simply names. */
export function rolesOf(rule: Rule, declared: NonNullable<Rule['roles']>): Rule['roles'] {
  const picked = sheetPartsOf(rule).filter(({ every }) => !every);
  const sheets = new Map([...declared, ...picked].map(({ role, sheet }) => [role, sheet]));
  return sheets.size > 0 ? [...sheets].map(([role, sheet]) => ({ role, sheet })) : undefined;
}

/** An input that is called as a role names its sheet. */
export function checkNamingInputs(inputs: readonly Input[], declared: NonNullable<Rule['roles']>): void {
  attemptEach(inputs, ({ name, type, place }) => {
    if (!declared.some(({ role }) => role === name) || type.kind === 'text') return;
    fail('wrong-type', `"${name}" is also a role, so it has to take the name of a sheet.`, {
      place,
      hint: 'Rename one of the two.',
    });
  });
}

/** After a merge a sheet can have two names, which a move would take for two sheets. */
export function checkRoles({ id, roles = [] }: Rule, declared: NonNullable<Rule['roles']>): void {
  const unnamed = roles.filter(({ role }) => !declared.some((one) => one.role === role));
  for (const [first, second] of Map.groupBy(unnamed, ({ sheet }) => sheet).values()) {
    if (!first || !second) continue;
    fail('ambiguous-name', `"${id}" calls one sheet both "${first.role}" and "${second.role}".`, {
      hint: 'Use the name that the inherited rule does.',
    });
  }
}
