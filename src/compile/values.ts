import { fail } from '../diagnostics/rule-error.ts';
import { nearest } from '../diagnostics/wording.ts';
import { readCell } from '../parse/cell.ts';
import { reservedWords } from '../parse/formula/syntax.ts';
import type { Scalar } from '../parse/located.ts';
import type { Declared } from './declarations.ts';
import { checkName, placeOfText } from './declared-names.ts';
import { compileFormula, compileSyntax } from './formula/formula.ts';
import { describe, storedType } from './formula/types.ts';
import { pageScope, type CompiledValue, type Names } from './scope.ts';

export function compileValue({ name, place, page, declaration }: Declared<Scalar>, names: Names): CompiledValue {
  checkName(name, place);
  const { text } = declaration;
  const scope = pageScope(names, page);
  const { formula, type } = isPlainWords(text, name, names)
    ? compileSyntax({ kind: 'text', text, span: [0, text.length] }, declaration, scope)
    : compileFormula(declaration, scope);
  if (type.kind === 'result') {
    fail('wrong-type', `A value cannot be ${describe(type)}.`, {
      place: placeOfText(declaration),
      hint: 'Name a step after it, with a dot.',
    });
  }
  return { value: { name, type: storedType(type), formula }, type };
}

/** `home_port: Port Royal` is text, as it would be in a cell, unless it looks like an attempt at a formula. */
function isPlainWords(text: string, name: string, { values, notation, unreadable }: Names): boolean {
  if (!/^\p{L}[\p{L}\p{M} '’]*$/u.test(text) || readCell(text, notation).kind !== 'text') return false;
  const words = text.toLowerCase().split(/ +/);
  const [only = '', more] = words;
  if (more === undefined) {
    const others = [...values.declarations.keys()].filter((other) => other !== name);
    return only !== name && !unreadable.has(only) && nearest(only, others) === undefined;
  }
  return !(words.some((word) => reservedWords.has(word)) && words.some((word) => values.declarations.has(word)));
}
