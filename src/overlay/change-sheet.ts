import type { DeclarationOf, Declared } from '../compile/declarations.ts';
import { entriesOf, formerIds, placeOf } from '../compile/declared-names.ts';
import type { Notation } from '../model/quantity.ts';
import { itemsOf, type Keyed, type Scalar } from '../parse/located.ts';
import { changing, readSettings, removal, type Definition, type Proposal } from './book.ts';
import { editParts } from './change-parts.ts';
import { refusePlacing } from './place-steps.ts';
import { requireNew, targetOf, type Inheritance } from './targets.ts';
import { listOf, mapOf, only, overlaid, refuseKeys, withEarlier, without } from './written.ts';

type Declaration = DeclarationOf['sheets'];

/** However it is changed, a sheet keeps its `origin`, by which a campaign knows it. */
export function readSheet(declared: Declared<Declaration>, inheritance: Inheritance): Proposal | Declared<Declaration> {
  const { declaration } = declared;
  const { heir, notation } = inheritance;
  const change = declaration.change?.text;
  if (change === undefined) {
    const hint =
      'Add "change: fields" under it to edit some fields or steps, or "change: all" to replace the sheet. A new sheet needs another name.';
    requireNew('sheets', declared, inheritance, hint, ['fields', 'all']);
  }
  if (change !== 'fields' && change !== 'steps') {
    refuseKeys(declaration, ['add', 'remove'], 'without "change: fields"', 'Write that, or take this out.');
    refusePlacing(declaration.steps);
  }
  if (change === undefined) {
    return { ...declared, origin: { rulesets: [heir.id, ...formerIds(heir.index)], name: declared.name } };
  }
  const target = targetOf('sheets', declared, inheritance, 'If it is a new sheet, take out "change".');
  if (change === 'remove') return removal('sheets', target, declared);
  return change === 'all' ? replaceSheet(target, declared) : editSheet(target, declaration, notation);
}

/** What players and their campaigns find a sheet by stays, unless it is given again. */
const kept = ['title', 'many', 'formerly'];

function replaceSheet(target: Definition<'sheets'>, { declaration, place }: Declared<Declaration>): Proposal {
  const subject = `the sheet "${target.name}"`;
  return {
    touches: [{ path: [target.key], subject, place, change: { kind: 'sheet', action: 'changed' } }],
    apply: changing('sheets', target, ({ declaration: old }) => ({
      declaration: overlaid(only(old, kept), withEarlier(old, without(declaration, ['change'])), place),
    })),
  };
}

function editSheet(target: Definition<'sheets'>, given: Declaration, notation: Notation): Proposal {
  const parts = editParts(target, given, { fields: 'field', steps: 'step' }, notation);
  const settings = without(given, ['change', 'add', 'remove', 'fields', 'steps', 'groups']);
  const { touches, differing } = readSettings('sheets', target, settings);
  return {
    touches: [...parts.touches, ...touches],
    apply: changing('sheets', target, ({ declaration }, waived) => {
      const sheet = overlaid(parts.applied(declaration, waived), withEarlier(declaration, differing));
      if (!sheet.groups && !given.groups) return { declaration: sheet };
      return { declaration: overlaid(sheet, mapOf(placeOf(sheet), [['groups', regrouped(sheet, given)]])) };
    }),
  };
}

/** Where a new field or step stands, if the sheet has groups and the house rule names none for it. */
const usualGroup = 'House rules';

/** A part moves to the heading that the house rule lists it under, and a removed one leaves its heading. */
function regrouped(sheet: Declaration, given: Declaration): Keyed {
  const isThere = ({ text }: Scalar): boolean => text in { ...sheet.fields, ...sheet.steps };
  const listed = ({ groups }: Declaration): [string, Scalar[]][] =>
    entriesOf(groups).map(([heading, parts]) => [heading, itemsOf(parts)]);
  const namesIn = (groups: [string, Scalar[]][]): Set<string> =>
    new Set(groups.flatMap(([, parts]) => parts.map(({ text }) => text)));
  const [moved, placed] = [namesIn(listed(given)), namesIn([...listed(sheet), ...listed(given)])];
  const all: [string, Scalar[]][] = [
    ...listed(sheet).map(([heading, parts]): [string, Scalar[]] => [
      heading,
      parts.filter((part) => isThere(part) && !moved.has(part.text)),
    ]),
    ...listed(given),
    [usualGroup, itemsOf(given.add).filter((part) => isThere(part) && !placed.has(part.text))],
  ];
  const place = placeOf(sheet);
  const groups = [...Map.groupBy(all, ([heading]) => heading)].map(
    ([heading, some]) =>
      [
        heading,
        listOf(
          place,
          some.flatMap(([, parts]) => parts),
        ),
      ] as const,
  );
  return mapOf(
    place,
    groups.filter(([, parts]) => parts.length > 0),
  );
}
