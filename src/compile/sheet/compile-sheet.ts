// A sheet is compiled as a rule is, with its fields for inputs. Its steps wait until they are needed, since they may
// call rules whose inputs are filled from the same sheet.
import { rememberedSheet } from '../../campaign/cells.ts';
import { advise } from '../../diagnostics/advice.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import type { Input, Sheet } from '../../model/bundle.generated.ts';
import { formulaName, labelOf } from '../../model/names.ts';
import { itemsOf, type Scalar } from '../../parse/located.ts';
import { attemptAll, attemptEach } from '../attempt.ts';
import type { DeclarationOf, Declared } from '../declarations.ts';
import { checkName, entriesOf, isYes, placeOfText } from '../declared-names.ts';
import { symbolOf } from '../mention.ts';
import { Block } from '../rule/block.ts';
import { checkDistinct, compileInputs } from '../rule/inputs.ts';
import { withInnerSteps } from '../rule/steps.ts';
import { pageScope, type CompiledSheet, type Names } from '../scope.ts';
import { PendingSteps } from './pending-steps.ts';
import { Roles } from './roles.ts';
import { samplesOf } from './samples.ts';

type Declaration = DeclarationOf['sheets'];

export function compileSheet(declared: Declared<Declaration>, names: Names): CompiledSheet {
  const { name: id, place, page, declaration, origin } = declared;
  checkSheetName(declared, names);
  const block = new Block({ ...pageScope(names, page), owner: symbolOf(declared) });
  const [inputs, many] = attemptAll(
    () => compileFields(declared, block),
    () => isYes(declaration.many),
    () => checkDistinct(declaration.fields, declaration.steps, 'a field'),
  );
  const formerly = itemsOf(declaration.formerly).map(({ text }) => formulaName(text));
  const sheet: Sheet = {
    id,
    title: declaration.title?.text ?? labelOf(origin?.name ?? id),
    description: declaration.description?.text,
    place,
    ...(many && { many }),
    inputs,
    steps: [],
    show: [],
    keptAs: { rulesets: origin?.rulesets ?? [], names: [origin?.name ?? id, ...formerly] },
  };
  const steps = new PendingSteps(declared, block, sheet);
  return {
    symbol: symbolOf(declared),
    sheet,
    partNames: [...inputs.map(({ name }) => name), ...Object.keys(declaration.steps ?? {})],
    step: (name, use) => steps.through(name, use),
    finish() {
      const compiled = steps.all();
      [sheet.show, sheet.groups, sheet.samples] = attemptAll(
        () => shownParts(declaration, sheet),
        () => groupsOf(declaration, sheet),
        () => samplesOf(declaration, sheet, block.scope),
      );
      return withInnerSteps(compiled).flatMap(({ step, range }) => (range ? { rule: sheet, step, ...range } : []));
    },
  };
}

function checkSheetName({ name, place }: Declared<Declaration>, { rules }: Names): void {
  checkName(name, place);
  const tracker = rules.declarations.get(name);
  if (name !== rememberedSheet && !tracker?.declaration.track) return;
  const what = tracker ? 'what the rule of that name tracks' : "a player's remembered numbers";
  fail('bad-name', `A campaign keeps ${what} under "${name}".`, { place, hint: 'Give the sheet another name.' });
}

function compileFields({ name, place, declaration: { fields } }: Declared<Declaration>, block: Block): Input[] {
  if (entriesOf(fields).length === 0) {
    fail('missing-key', `The sheet "${name}" has no "fields".`, { place, hint: 'Add "fields:", indented under it.' });
  }
  const inputs = compileInputs(fields, block, new Roles(undefined, block.scope));
  attemptEach(inputs, ({ name: field, place: at, default: initial, remember, field: source }) => {
    if (!initial) {
      fail('missing-key', `The field "${field}" has no default.`, {
        place: at,
        hint: 'Add "default", which is what a new sheet starts with.',
      });
    }
    if (remember) fail('bad-setting', 'A field is always kept.', { place: at, hint: 'Take out "remember".' });
    if (source && isYes(block.scope.names.sheets.declarations.get(source.role)?.declaration.many)) {
      fail('bad-setting', `There can be many of "${source.role}", so it is not clear which one fills "${field}".`, {
        place: at,
        hint: 'Fill it from a sheet of which there is only one.',
      });
    }
  });
  return inputs;
}

/** The fields and steps that have one value to show. */
function showable({ inputs, steps }: Sheet): string[] {
  return [...inputs, ...steps].flatMap(({ name, type }) => (type.kind === 'result' ? [] : name));
}

function partsNamed(written: readonly Scalar[], sheet: Sheet): string[] {
  const names = showable(sheet);
  return attemptEach(written, (name) =>
    names.includes(name.text)
      ? name.text
      : fail('unknown-field', `The sheet "${sheet.id}" has no field or step called "${name.text}".`, {
          place: placeOfText(name),
          ...advise(name.text, names),
        }),
  );
}

const mostAtAGlance = 6;

function shownParts({ show }: Declaration, sheet: Sheet): string[] {
  return show ? partsNamed(itemsOf(show), sheet) : showable(sheet).slice(0, mostAtAGlance);
}

function groupsOf({ groups }: Declaration, sheet: Sheet): Sheet['groups'] {
  return (
    groups && attemptEach(entriesOf(groups), ([title, parts]) => ({ title, parts: partsNamed(itemsOf(parts), sheet) }))
  );
}
