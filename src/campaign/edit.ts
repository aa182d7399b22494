// The moves that a player makes by hand. Each gives nothing if it would change nothing, and throws if it is refused.
import { fail } from '../diagnostics/rule-error.ts';
import { suggest } from '../diagnostics/wording.ts';
import { inputNamed, type Given } from '../evaluate/inputs.ts';
import type { Input, Rule } from '../model/bundle.generated.ts';
import type { FieldChange, Move, SheetChange } from '../model/campaign.generated.ts';
import { fold } from '../model/names.ts';
import type { Value } from '../model/value.ts';
import {
  changeOf,
  fieldCell,
  heldIn,
  namesHolding,
  rememberedCell,
  trackedCell,
  withColumns,
  type Cell,
} from './cells.ts';
import { keep } from './kept.ts';
import { newMove } from './moves.ts';
import { sheetName } from './roles.ts';
import { papersOf, readSheet, sheetNames, titleOf, type SheetId, type Standing } from './sheets.ts';
import { applyMove, idOf, valuesOn, type Paper, type State } from './state.ts';
import { changesFor, startOf, type Write } from './write.ts';

function edit(
  { program }: Standing,
  title: string,
  changes: SheetChange[],
  kind: Move['kind'] = 'edit',
): Move | undefined {
  return changes.length > 0 ? newMove({ kind, ruleset: program.ruleset.id, title, changes }) : undefined;
}

function writesOf(id: SheetId, values: Given): Write[] {
  const { sheet } = id;
  return Object.entries(values).map(([name, value]) => {
    const field = inputNamed(sheet, name);
    if (field) return { sheet, name: id.name, field, value };
    const names = sheet.inputs.map((input) => input.name);
    const isStep = sheet.steps.some((step) => step.name === name);
    const message = isStep
      ? `"${name}" is worked out from the fields, so it cannot be set.`
      : `The sheet "${sheet.title}" has no field called "${name}".`;
    return fail('unknown-field', message, { hint: suggest(name, names) });
  });
}

/** Sets fields, and starts any named sheet that is new. A value of `undefined` sends a field back to its default. */
export function editSheets(
  standing: Standing,
  edits: readonly (SheetId & { values: Given })[],
  title?: string,
): Move | undefined {
  const named = edits.map((one) =>
    one.sheet.many ? { ...one, name: sheetName(one.name ?? '') } : { ...one, name: undefined },
  );
  const changes = changesFor(
    standing,
    named.flatMap((one) => writesOf(one, one.values)),
    named,
  );
  const verb = changes.some(({ kind }) => kind === 'start') ? 'Started' : 'Edited';
  return edit(standing, title ?? `${verb} ${named.map(titleOf).join(', ')}`, changes);
}

/** Fills in the ruleset's samples. A sheet that has been started is left as it is. */
export function startSamples(standing: Standing): Move | undefined {
  const samples = (standing.program.ruleset.sheets ?? []).flatMap((sheet) =>
    (sheet.samples ?? []).map(({ name, fields }) => {
      const { started, parts } = readSheet(standing, { sheet, name });
      const isFree = ([field]: [string, unknown]): boolean =>
        parts.every((part) => part.name !== field || part.held === undefined);
      return started ? [] : { sheet, name, values: Object.fromEntries(Object.entries(fields).filter(isFree)) };
    }),
  );
  return editSheets(standing, samples.flat(), 'Started from the sample');
}

/** Blanks all that is written on a paper, so that undo can write it again, and removes a named one. */
export function wipe(paper: Paper): SheetChange[] {
  const blanks = valuesOn(paper).map(({ field, label, value }): FieldChange => ({
    kind: 'set',
    ...idOf(paper),
    field,
    label,
    before: value,
    after: null,
    blank: 'after',
  }));
  return paper.name === undefined ? blanks : [...blanks, { kind: 'remove', ...idOf(paper), name: paper.name }];
}

/** Blanks a cell at each of its addresses, so that no older value shows through. */
function blanked(state: State, { label, addresses }: Cell): FieldChange[] {
  return addresses.flatMap((address) =>
    address.lastResort ? [] : changeOf(state, { label, addresses: [address] }, null, null, true),
  );
}

function ownPapers({ state }: Standing, { sheet, name }: SheetId): Paper[] {
  return papersOf(state, sheet).filter((paper) => fold(paper.name ?? '') === fold(name ?? ''));
}

function removal(standing: Standing, id: SheetId): SheetChange[] {
  const wiped = ownPapers(standing, id).flatMap(wipe);
  const left = applyMove(standing.state, { changes: wiped });
  const cells = id.sheet.inputs.map((field) => fieldCell(standing.program.ruleset, id.sheet, id.name, field));
  return [...wiped, ...cells.flatMap(withColumns).flatMap((cell) => blanked(left, cell))];
}

/** Removes a named sheet, or sends a single one back to its defaults. */
export function removeSheet(standing: Standing, id: SheetId): Move | undefined {
  return edit(standing, `${id.name === undefined ? 'Cleared' : 'Removed'} ${titleOf(id)}`, removal(standing, id));
}

export function renameSheet(standing: Standing, id: Required<SheetId>, typed: string): Move | undefined {
  const { program, state } = standing;
  const { sheet } = id;
  const name = sheetName(typed);
  if (!readSheet(standing, id).started) {
    fail('unknown-sheet', `There is no ${sheet.title.toLowerCase()} called "${id.name}".`);
  }
  if (name === id.name) return undefined;
  if (fold(name) !== fold(id.name) && sheetNames(standing, sheet).some((other) => fold(other) === fold(name))) {
    fail('bad-name', `There is already a ${sheet.title.toLowerCase()} called "${name}".`, {
      hint: 'Pick another name.',
    });
  }
  // Values that the rules no longer know go with it too.
  const values = new Map(
    ownPapers(standing, id)
      .flatMap(valuesOn)
      .map((entry) => [entry.field, entry]),
  );
  for (const input of sheet.inputs) {
    const cell = fieldCell(program.ruleset, sheet, id.name, input);
    const value = heldIn(state, cell);
    for (const { field } of cell.addresses.filter((address) => sheet.keptAs.names.includes(address.sheet))) {
      values.delete(field);
    }
    if (value !== undefined) values.set(input.name, { field: input.name, label: input.label, value });
  }
  const start = startOf({ sheet, name });
  const copies = [...values.values()].map(({ field, label, value }): FieldChange => ({
    kind: 'set',
    ...idOf(start),
    field,
    label,
    before: null,
    after: value,
    blank: 'before',
  }));
  return edit(standing, `Renamed ${id.name} to ${name}`, [...removal(standing, id), start, ...copies]);
}

/** Keeps a player's own number. Nothing for `value` forgets it. */
export function remember(standing: Standing, input: Input, value: Value | undefined): Move | undefined {
  const cell = rememberedCell(standing.program.ruleset, input);
  const after = value === undefined ? null : keep(value, input.type);
  return edit(
    standing,
    `Remembered ${input.label}`,
    changeOf(standing.state, cell, after, null, value === undefined),
    'remember',
  );
}

/** Sends all that a rule tracks back to its defaults. */
export function startAfresh(standing: Standing, rule: Rule): Move | undefined {
  const { program, state } = standing;
  const changes = (rule.track ?? []).flatMap(({ input: name, per }) => {
    const input = inputNamed(rule, name);
    if (!input) return [];
    const cellFor = (each?: string): Cell => trackedCell(program.ruleset, rule, input, each);
    const cells = per === undefined ? [cellFor()] : namesHolding(state, cellFor).map(cellFor);
    return cells.flatMap((cell) => changeOf(state, cell, null, null, true));
  });
  const move = edit(standing, `${rule.title}: started afresh`, changes);
  return move && { ...move, rule: rule.id };
}
