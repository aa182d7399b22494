// Which sheets a rule works on. A role is what the rule calls one, such as "target".
import { distance } from 'fastest-levenshtein';
import { fail, type Problem } from '../diagnostics/rule-error.ts';
import { listed } from '../diagnostics/wording.ts';
import type { Program } from '../evaluate/program.ts';
import type { Rule, Sheet } from '../model/bundle.generated.ts';
import { fold } from '../model/names.ts';
import { sheetCalled, sheetNames, type SheetId, type Standing } from './sheets.ts';

export interface Role {
  role: string;
  sheet: Sheet;
  /** Missing for a single sheet, and while none of several has been picked. */
  name?: string;
  /** The campaign has no sheet of that name yet. */
  isNew?: boolean;
}

export function rolesOf(program: Program, rule: Rule): Role[] {
  return (rule.roles ?? []).map(({ role, sheet }) => ({ role, sheet: sheetCalled(program, sheet) }));
}

export function isPicked({ sheet, name }: SheetId): boolean {
  return !sheet.many || name !== undefined;
}

/**
 * A role with the sheet that `typed` names. Without one, a role that is simply called "ship" takes the only ship there
 * is; a "target" might well be another. Blank text picks none.
 */
export function pick(standing: Standing, role: Role, typed: string | undefined): Role {
  if (!role.sheet.many) return role;
  const names = sheetNames(standing, role.sheet);
  if (typed === undefined) {
    const isPlain = [role.sheet.id, ...role.sheet.keptAs.names].includes(role.role);
    return isPlain && names.length === 1 ? { ...role, name: names[0] } : role;
  }
  if (typed.trim() === '') return role;
  const name = names.find((other) => fold(other) === fold(typed));
  return name === undefined ? { ...role, name: sheetName(typed), isNew: true } : { ...role, name };
}

const longestName = 80;

export function sheetName(typed: string): string {
  const name = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (name === '' || name.length > longestName) {
    fail('bad-name', `The name of a sheet takes from 1 to ${longestName} characters.`);
  }
  return name;
}

/** "Sloop 2" and "Sloop B" are sisters of "Sloop", not slips for it. */
const withoutNumber = (name: string): string => fold(name).replace(/ ?\d+$| (?:[ivx]+|\p{L})$/u, '');
const lettersOf = (name: string): string => Array.from(name).sort().join('');

/** Refuses a new name that is most likely a known one, mistyped. */
export function nearMiss(standing: Standing, { role, sheet, name, isNew }: Role): Problem | undefined {
  if (!isNew || name === undefined) return undefined;
  const meant = sheetNames(standing, sheet).find((other) => {
    const [a, b] = [fold(name), fold(other)];
    const isSister = withoutNumber(a) === withoutNumber(b) && a.replaceAll(' ', '') !== b.replaceAll(' ', '');
    const edits = distance(a, b);
    const slips = edits === 2 && lettersOf(a) === lettersOf(b) ? 1 : edits;
    return !isSister && slips <= Math.min(2, Math.floor(b.length / 4), Math.ceil(b.length / 10));
  });
  if (meant === undefined) return undefined;
  return {
    code: 'unknown-sheet',
    message: `There is no ${sheet.title.toLowerCase()} called "${name}".`,
    hint: `Did you mean "${meant}"? If it is another, start its sheet first.`,
    input: role,
  };
}

export function unpicked(standing: Standing, { role, sheet }: Role): Problem {
  const names = sheetNames(standing, sheet).map((name) => `"${name}"`);
  return {
    code: 'missing-sheet',
    message: `Say which ${sheet.title.toLowerCase()} "${role}" is.`,
    hint: `Give "${role}" ${names.length > 0 ? `the name ${listed(names, 'or')}, or a new one` : 'a name'}.`,
    input: role,
  };
}
