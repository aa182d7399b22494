// An input with `field` is filled from a sheet. It is like that field or step in all that it does not say itself.
import { readSheet, partCalled, type FilledSheet } from '../../campaign/sheets.ts';
import { emptyState } from '../../campaign/state.ts';
import { fail, known } from '../../diagnostics/rule-error.ts';
import { remembered } from '../../evaluate/remembered.ts';
import type { Formula, Input, Sheet } from '../../model/bundle.generated.ts';
import { slotsRead } from '../../model/expression.ts';
import type { InputDeclaration } from '../../parse/frontmatter.generated.ts';
import type { Located, Scalar } from '../../parse/located.ts';
import { placeOf, placeOfText } from '../declared-names.ts';
import { describe, goTogether, storedType, typeOfInput, type StaticType } from '../formula/types.ts';
import { writtenOut } from '../rule/input-default.ts';
import { compileInput, type Likeness } from '../rule/input.ts';
import type { Scope } from '../scope.ts';
import type { FoundPart, Roles } from './roles.ts';

export function compileFilledInput(
  name: string,
  declaration: Located<InputDeclaration> & { field: Scalar },
  scope: Scope,
  roles: Roles,
): Input {
  const place = placeOfText(declaration.field);
  // House rules may still restate it from a time when the input was on no sheet.
  if (declaration.remember?.place.file === place.file) {
    fail('bad-setting', `"${name}" is kept on a sheet, so it is not remembered as well.`, {
      place: placeOf(declaration.remember),
      hint: 'Take out "remember".',
    });
  }
  const found = roles.partWritten(declaration.field.text, place);
  const type = found.step ? found.step.type : typeOfInput(found.field);
  const like = likenessOf(found, type, declaration.field);
  const input = compileInput(name, declaration, scope, {
    ...like,
    default: () => startingValue(found, type, declaration.field, scope),
  });
  if (!goTogether(typeOfInput(input), type)) {
    fail(
      'wrong-type',
      `"${name}" is ${describe(typeOfInput(input))}, but ${declaration.field.text} is ${describe(type)}.`,
      { place, hint: 'Leave out what it may be, and it follows the sheet.' },
    );
  }
  return { ...input, remember: undefined, field: found.part };
}

/** A limit that reads another field means nothing away from its sheet, which holds the field to it anyway. */
function movable(formula: Formula | undefined): Formula | undefined {
  return formula && slotsRead([formula.root]).size === 0 ? formula : undefined;
}

function apartFromSheet(field: Input): Input {
  const { min, max, step, each, default: initial, when } = field;
  const keepsStep = movable(min) === min || step?.text === '';
  return {
    ...field,
    min: movable(min),
    max: movable(max),
    step: keepsStep ? movable(step) : undefined,
    default: movable(initial),
    when: movable(when),
    each: each?.map(apartFromSheet),
  };
}

function likenessOf({ field, step }: FoundPart, type: StaticType, written: Scalar): Omit<Likeness, 'default'> {
  if (field) return { ...apartFromSheet(field), type };
  const { label, place } = { ...step.step, ...step.step.formula };
  const rows = (of: StaticType): Input[] =>
    of.kind === 'record'
      ? of.fields.map((part) => ({ name: part.name, label: part.title, place, type: storedType(part.type) }))
      : [{ name: 'value', label, place, type: storedType(of) }];
  const parts = type.kind === 'list' ? rows(type.of) : [{ type }];
  if (step.step.when || !parts.every((part) => ['number', 'boolean', 'text', 'set'].includes(part.type.kind))) {
    const what = step.step.when ? 'sometimes has no value' : `is ${describe(type)}`;
    fail('wrong-type', `${written.text} ${what}, so it cannot fill an input.`, {
      place: placeOfText(written),
      hint: 'Add a step to the sheet that always gives a number, a name, or yes or no.',
    });
  }
  return {
    label,
    type,
    min: movable(step.range?.min),
    max: movable(step.range?.max),
    each: type.kind === 'list' ? rows(type.of) : undefined,
  };
}

/** A sheet is compiled anew when anything that it reads is. */
const blankSheets = new WeakMap<Sheet, FilledSheet>();

/** What the part comes to on a new sheet. */
function startingValue(
  { sheet: { sheet }, part, field }: FoundPart,
  type: StaticType,
  written: Scalar,
  { names }: Scope,
): Formula {
  const own = movable(field?.default);
  if (own && field?.each === undefined) return own;
  // A sheet's steps are compiled as they are first needed.
  if (blankSheets.get(sheet)?.parts.length !== sheet.inputs.length + sheet.steps.length) blankSheets.delete(sheet);
  const blank = remembered(blankSheets, sheet, () =>
    readSheet({ program: known(names.programSoFar)(), state: emptyState }, { sheet }),
  );
  const { value } = partCalled(blank, part.part);
  if (value !== undefined) return writtenOut(value, type, written);
  const cause = blank.parts.find(({ problem }) => problem)?.problem?.message ?? '';
  return fail('bad-default', `On a new sheet ${written.text} has no value. ${cause}`.trim(), {
    place: placeOfText(written),
    hint: "Mend the sheet's defaults, or give this input one of its own.",
  });
}
