// Inputs that are lists: `each` says what one row holds, and `rows` how many there may be.
import { fail } from '../../diagnostics/rule-error.ts';
import type { Input } from '../../model/bundle.generated.ts';
import type { InputDeclaration } from '../../parse/frontmatter.generated.ts';
import { isScalar, keyPlace, type Located } from '../../parse/located.ts';
import { attemptEach } from '../attempt.ts';
import { entriesOf, placeOf } from '../declared-names.ts';
import { compileRange } from '../formula/formula.ts';
import { typeOfInput, type StaticType } from '../formula/types.ts';
import { partSymbol, records } from '../mention.ts';
import { withItem, type Scope } from '../scope.ts';
import type { Allowed } from './choices.ts';
import { compileInput } from './input.ts';

type Declaration = Located<InputDeclaration>;

export const mostFields = 50;

export function allowedRows(declaration: Declaration, scope: Scope): Allowed {
  const { each, rows } = declaration;
  if (!each) {
    fail('bad-setting', 'Only a list has "rows".', {
      place: placeOf(rows ?? declaration),
      hint: 'Say under "each" what a row holds.',
    });
  }
  for (const key of ['from', 'choices', 'range', 'type', 'many'] as const) {
    const setting = declaration[key];
    if (!setting) continue;
    const hint =
      key === 'range' ? 'To limit how many there are, write "rows".' : 'Put it on one of the fields under "each".';
    fail('bad-setting', `A list has no "${key}" of its own.`, { place: placeOf(setting), hint });
  }
  const count = rowCount(declaration, scope);

  const inner = { ...scope, items: 0 };
  if (isScalar(each)) {
    const item = compileInput('value', { range: each, [keyPlace]: placeOf(each) }, inner);
    return { ...count, type: { kind: 'list', of: item.type as StaticType }, each: [item] };
  }
  const fields = fieldsOf(entriesOf(each), declaration, inner);
  const type = typeOfInput({ type: { kind: 'list', of: { kind: 'record', fields: [] } }, each: fields });
  return { ...count, type, each: fields };
}

function rowCount({ rows }: Declaration, scope: Scope): Pick<Allowed, 'min' | 'max'> | undefined {
  const count = rows && compileRange(rows, scope);
  if (rows && count?.type.unit !== undefined) {
    fail('mixed-units', 'Rows are counted in plain numbers.', { place: placeOf(rows), hint: 'Write it as "1 to 6".' });
  }
  return count && { min: count.min, max: count.max };
}

/** A list that is like another may still say how many rows it takes. */
export function withRows(like: Allowed, declaration: Declaration, scope: Scope): Allowed {
  if (!declaration.rows) return like;
  return like.each ? { ...like, ...rowCount(declaration, scope) } : allowedRows(declaration, scope);
}

/** Each field can read the rule's earlier inputs, and the fields above it. */
function fieldsOf(entries: [string, Declaration][], list: Declaration, outer: Scope): Input[] {
  if (entries.length === 0 || entries.length > mostFields) {
    const hint = 'Indent its fields under "each", as in "bonus: 0 to 10".';
    fail('bad-setting', `A row has from 1 to ${mostFields} fields.`, { place: placeOf(list.each ?? list), hint });
  }
  let scope = outer;
  return attemptEach(entries, ([name, declared]) => {
    const before = scope;
    scope = { ...scope, locals: new Map(scope.locals).set(name, { state: 'broken' }) };
    const misplaced = declared.each ?? declared.remember ?? declared.field;
    if (misplaced) {
      const hint = declared.each ? 'Make that a list of its own.' : 'Put it on the list as a whole.';
      fail('bad-setting', 'A field of a row cannot have this.', { place: placeOf(misplaced), hint });
    }
    const field = compileInput(name, declared, before);
    scope = withItem(before, name, field.type as StaticType, partSymbol(records, name));
    return field;
  });
}
