import { fail, placed } from '../../diagnostics/rule-error.ts';
import { readValue } from '../../evaluate/types/all.ts';
import type { Formula, Input } from '../../model/bundle.generated.ts';
import { distinctNames, formulaName, labelOf, readYesOrNo } from '../../model/names.ts';
import { onePercent, readQuantity } from '../../model/quantity.ts';
import { compare, divide, isWhole, type Rational } from '../../model/rational.ts';
import { restoreNumber } from '../../model/stored.ts';
import type { InputDeclaration } from '../../parse/frontmatter.generated.ts';
import { itemsOf, type Located } from '../../parse/located.ts';
import { attemptAll } from '../attempt.ts';
import { checkName, entriesOf, isYes, placeOf, placeOfText } from '../declared-names.ts';
import { compileFormula, compileRange, formulaOf } from '../formula/formula.ts';
import { quantity } from '../formula/typed.ts';
import { isChoice, numberIn, plainNumber, storedType, yesOrNo, type StaticType } from '../formula/types.ts';
import type { Scope } from '../scope.ts';
import { smallestUnit } from '../units.ts';
import { allowedByTable, type Allowed } from './choices.ts';
import { defaultOf } from './input-default.ts';
import { allowedRows, withRows } from './input-rows.ts';

type Declaration = Located<InputDeclaration>;

/** What an input is like in all that it does not say itself. */
export interface Likeness extends Allowed, Pick<Input, 'label' | 'help' | 'step' | 'formerChoices'> {
  default: () => Formula;
}

export function compileInput(name: string, declaration: Declaration, scope: Scope, like?: Likeness): Input {
  const place = placeOf(declaration);
  checkName(name, place);
  if (name === 'theme' && scope.items === undefined) {
    fail('bad-name', 'The address of a calculator uses "theme" for light and dark.', {
      place,
      hint: 'Pick another name.',
    });
  }

  const inherited = ['from', 'choices', 'range', 'type', 'each'].some((key) => key in declaration) ? undefined : like;
  const {
    type: found,
    min,
    max,
    each,
  } = inherited ? withRows(inherited, declaration, scope) : allowed(declaration, scope);
  const type = withMany(found.kind === 'number' ? numberIn(found.unit) : found, declaration);
  const input: Input = {
    name,
    label: declaration.label?.text ?? like?.label ?? labelOf(name),
    help: declaration.help?.text ?? like?.help,
    place,
    type: storedType(type),
    min,
    max,
    each,
  };
  const [initial, formerChoices] = attemptAll(
    () => (like && !declaration.default ? like.default() : defaultOf(declaration, input, type, scope)),
    () => [...renamedChoices(declaration, input, scope), ...(inherited?.formerChoices ?? [])],
  );
  const formerly = itemsOf(declaration.formerly).map(({ text }) => text);
  return {
    ...input,
    step: inherited && !declaration.step ? inherited.step : stepOf(declaration, type, [min, max, initial], scope),
    default: initial,
    when: relevance(declaration, initial, scope),
    ...(isYes(declaration.remember) && { remember: true }),
    ...(formerly.length > 0 && { formerly }),
    ...(formerChoices.length > 0 && { formerChoices }),
  };
}

function relevance({ when }: Declaration, initial: Formula | undefined, scope: Scope): Formula | undefined {
  if (!when) return undefined;
  if (initial) return compileFormula(when, scope, { fits: yesOrNo }).formula;
  return fail('bad-setting', 'An input that is not always asked for needs a default.', {
    place: placeOf(when),
    hint: 'Add "default".',
  });
}

function allowed(declaration: Declaration, scope: Scope): Allowed {
  const { from, choices, range, type, default: initial } = declaration;
  if (declaration.each ?? declaration.rows) return allowedRows(declaration, scope);
  const [, extra] = [from, choices, range].filter((source) => source !== undefined);
  if (extra) {
    fail('bad-setting', 'An input takes only one of "from", "choices" and "range".', {
      place: placeOf(extra),
      hint: 'Keep one of them.',
    });
  }
  if (from) return allowedByTable(from, scope);
  if (range?.text === 'any') return { type: plainNumber };
  if (range) return compileRange(range, scope);
  if (choices) {
    const names = Array.isArray(choices)
      ? choices.map(({ text }) => text)
      : choices.text.split(',').map((text) => text.trim());
    if (names.length === 0) {
      fail('bad-setting', 'This input has nothing to choose from.', {
        place: placeOf(choices),
        hint: 'List some, as in [calm, gale].',
      });
    }
    return { type: { kind: 'text', choices: distinctNames(names) } };
  }
  if (type?.text === 'text') return { type: { kind: 'text' } };
  if (type?.text === 'yes or no') return { type: yesOrNo };
  if (!initial || Array.isArray(initial)) return { type: plainNumber };
  const word = formulaName(initial.text);
  const isKnown = [scope.locals, scope.names.values.declarations, scope.names.unreadable].some((known) =>
    known.has(word),
  );
  if (/^\p{L}+$/u.test(initial.text) && !initial.quoted && !isKnown && readYesOrNo(word) === undefined) {
    fail('unknown-name', `"${initial.text}" is no number, value or choice of this input.`, {
      place: placeOfText(initial),
      hint: 'Add "choices" or "from" to the input, or "type: text". A tick box takes the English yes or no.',
      options: { word, names: [...scope.names.values.declarations.keys(), 'yes', 'no'] },
    });
  }
  const shown = compileFormula(initial, scope).type;
  return { type: shown.kind === 'number' || shown.kind === 'boolean' ? shown : { kind: 'text' } };
}

function withMany(type: StaticType, { many }: Declaration): StaticType {
  if (!many || !isYes(many)) return type;
  if (isChoice(type) && type.choices) return { ...type, kind: 'set' };
  return fail('bad-setting', '"many" needs names to choose from.', {
    place: placeOf(many),
    hint: 'Add "choices" or "from".',
  });
}

/** Numbers are whole unless the author's own ends or default are not; amounts go down to their smallest unit. */
function stepOf(
  declaration: Declaration,
  type: StaticType,
  written: (Formula | undefined)[],
  scope: Scope,
): Formula | undefined {
  const { step } = declaration;
  const { notation } = scope.names;
  if (type.kind !== 'number') {
    return step && fail('bad-setting', 'Only a number has a "step".', { place: placeOf(step), hint: 'Remove it.' });
  }
  if (step?.text === 'any') return undefined;
  if (step) {
    if (compare(readQuantity(step.text, notation)?.value ?? 1, 0) <= 0) {
      fail('bad-setting', 'A step must be more than 0.', {
        place: placeOfText(step),
        hint: 'Write "any" to allow every fraction.',
      });
    }
    return compileFormula(step, scope, { fits: type }).formula;
  }
  const value: Rational = type.unit === '%' ? onePercent.value : smallestUnit(type.unit, notation);
  const fits = written.every(
    (formula) => formula?.root.kind !== 'number' || isWhole(divide(restoreNumber(formula.root.value), value)),
  );
  return fits
    ? formulaOf({ text: '', place: placeOf(declaration) }, quantity({ value, unit: type.unit }, [0, 0]).node)
    : undefined;
}

function renamedChoices(declaration: Declaration, input: Input, { names }: Scope): [string, string][] {
  const single = {
    ...input,
    type: input.type.kind === 'set' ? ({ ...input.type, kind: 'text' } as const) : input.type,
  };
  return entriesOf(declaration.formerly_choices).flatMap(([current, old]) => {
    if (single.type.kind !== 'text') {
      fail('bad-setting', `"${input.name}" has no choices to rename.`, {
        place: placeOf(old),
        hint: 'Remove "formerly_choices".',
      });
    }
    try {
      const chosen = readValue(current, single, names.notation) as string;
      return itemsOf(old).map(({ text }): [string, string] => [text, chosen]);
    } catch (caught) {
      throw placed(caught, placeOf(old));
    }
  });
}
