// A campaign's state, read by the rules of today.
import { fail, known, RuleError, type Problem } from '../diagnostics/rule-error.ts';
import { suggest } from '../diagnostics/wording.ts';
import { Budget } from '../dice/budget.ts';
import type { Field } from '../evaluate/field.ts';
import { fillIn } from '../evaluate/inputs.ts';
import type { Program } from '../evaluate/program.ts';
import { runSteps, stillFrame } from '../evaluate/run-steps.ts';
import type { Input, Sheet, Step, Type } from '../model/bundle.generated.ts';
import type { Kept } from '../model/campaign.generated.ts';
import { rootsOfStep, slotsRead } from '../model/expression.ts';
import { distinctNames, formulaName } from '../model/names.ts';
import { isStandIn } from '../model/sheet-parts.ts';
import type { Value } from '../model/value.ts';
import { fieldCell, heldIn, isWritten, namesHolding, type Cell } from './cells.ts';
import { keep } from './kept.ts';
import { paperKey, type Paper, type State } from './state.ts';

/** The rules, and a campaign as it stands. */
export interface Standing {
  program: Program;
  state: State;
}

/** One sheet of a campaign. Only one of `many` has a name. */
export interface SheetId {
  sheet: Sheet;
  name?: string;
}

/** A field or a step, as it stands. */
export interface Part {
  name: string;
  label: string;
  type: Type;
  /** Missing when it has a problem, or depends on a field that has. */
  value?: Value;
  problem?: Problem;
  /** For a field: its limits. */
  field?: Field;
  /** For a field: what the campaign holds, even where that no longer fits. */
  held?: Kept;
}

export interface FilledSheet extends SheetId {
  /** Whether anything has been written on it. */
  started: boolean;
  /** Whether anything has been written on it, or on a sheet that fills one of its fields. */
  inUse: boolean;
  /** The fields, and then the steps. */
  parts: Part[];
}

export function sheetCalled({ ruleset }: Program, id: string): Sheet {
  const { sheets = [], title } = ruleset;
  const ids = sheets.map((sheet) => sheet.id);
  return (
    sheets.find((sheet) => sheet.id === formulaName(id)) ??
    fail('unknown-sheet', `"${title}" has no sheet called "${id}".`, { hint: suggest(id, ids) })
  );
}

/** The same for every spelling of one sheet's name. */
export function sheetKey({ sheet, name }: SheetId): string {
  return paperKey({ ruleset: '', sheet: sheet.id, name });
}

export function titleOf({ sheet, name }: SheetId): string {
  return name ?? sheet.title;
}

/** The papers that a sheet is written on, under its name of today or a former one. */
export function papersOf({ papers }: State, { keptAs }: Sheet): Paper[] {
  return [...papers.values()].filter(
    ({ ruleset, sheet }) => keptAs.rulesets.includes(ruleset) && keptAs.names.includes(sheet),
  );
}

/** The names of the sheets of one kind, oldest first. */
export function sheetNames({ program, state }: Standing, sheet: Sheet): string[] {
  if (!sheet.many) return [];
  const moved = sheet.inputs.filter((field) =>
    [field, ...(field.each ?? [])].some(({ formerly }) => formerly?.some((old) => old.includes('.'))),
  );
  const names = [
    ...papersOf(state, sheet).flatMap(({ name }) => name ?? []),
    ...moved.flatMap((field) =>
      namesHolding(state, (name) => fieldCell(program.ruleset, sheet, name, field), [sheet.title]),
    ),
  ];
  return distinctNames(names);
}

/** Every sheet of a campaign: each single one, and all the named ones. */
export function sheetsIn(standing: Standing): SheetId[] {
  return (standing.program.ruleset.sheets ?? []).flatMap((sheet) =>
    sheet.many ? sheetNames(standing, sheet).map((name) => ({ sheet, name })) : { sheet },
  );
}

/** Where a field's value lives. One that is filled from another sheet's field is that field; from a step, it has none. */
export function homeOf(
  program: Program,
  id: SheetId,
  field: Input,
): (SheetId & { field: Input; cell: Cell }) | undefined {
  if (!field.field) return { ...id, field, cell: fieldCell(program.ruleset, id.sheet, id.name, field) };
  const sheet = sheetCalled(program, field.field.sheet);
  const shared = sheet.inputs.find(({ name }) => name === field.field?.part);
  return shared && homeOf(program, { sheet }, shared);
}

export function readSheet(standing: Standing, { sheet, name }: SheetId): FilledSheet {
  const { program, state } = standing;
  const sources = new Map<string, FilledSheet>();
  const filled = sheet.inputs.map((input): { given?: Kept; held?: Kept; problem?: Problem } => {
    if (!input.field) {
      const held = heldIn(state, fieldCell(program.ruleset, sheet, name, input));
      return { given: held, held };
    }
    const { sheet: id, part } = input.field;
    const source = sources.get(id) ?? readSheet(standing, { sheet: sheetCalled(program, id) });
    sources.set(id, source);
    const shared = partCalled(source, part);
    // A blank is refused by every input, so whatever reads this field waits for the other to be mended.
    return shared.value === undefined
      ? { given: null, held: shared.held, problem: troubleWith(source, shared) }
      : { given: keptOf(shared), held: shared.held };
  });

  const given = Object.fromEntries(sheet.inputs.map((input, at) => [input.name, filled[at]?.given]));
  const fields = fillIn(program, sheet, given).fields.map((field, at): Part => {
    const { held, problem = field.problem } = known(filled[at]);
    const { name: part, label, type } = field.input;
    return { name: part, label, type, value: field.value, problem, field, held };
  });
  const started =
    name === undefined
      ? fields.some(({ held, field }) => held !== undefined && !field?.input.field) ||
        (isStandIn(sheet) && sources.values().some((source) => source.started))
      : sheet.inputs.some((field) => isWritten(state, fieldCell(program.ruleset, sheet, name, field))) ||
        sheet.keptAs.rulesets.some((ruleset) =>
          sheet.keptAs.names.some((id) => state.papers.has(paperKey({ ruleset, sheet: id, name }))),
        );
  const inUse = started || sources.values().some((source) => source.inUse);
  return { sheet, name, started, inUse, parts: [...fields, ...workedOut(sheet.steps, fields, program)] };
}

/** Each step by itself, so that one field which no longer fits blanks only the steps that need it. */
function workedOut(steps: readonly Step[], fields: readonly Part[], program: Program): Part[] {
  const frame = stillFrame(
    fields.map(({ value }) => value ?? null),
    new Budget(),
  );
  const unknown = new Set(fields.flatMap(({ value }, slot) => (value === undefined ? slot : [])));
  return steps.map((step) => {
    const part: Part = { name: step.name, label: step.label, type: step.type };
    try {
      if (slotsRead(rootsOfStep(step)).isDisjointFrom(unknown)) {
        [part.value] = runSteps([step], frame, program, undefined);
      }
    } catch (caught) {
      if (!(caught instanceof RuleError)) throw caught;
      [part.problem] = caught.problems;
    }
    if (part.value === undefined) unknown.add(step.slot);
    return part;
  });
}

export function partCalled({ parts }: FilledSheet, name: string): Part {
  return known(parts.find((part) => part.name === name));
}

/** What a part comes to, or else what the campaign holds for it. */
export function keptOf({ value, type, held }: Part): Kept | undefined {
  return value === undefined || value === null ? held : keep(value, type);
}

/** Why a part has no value. */
export function troubleWith(filled: FilledSheet, part: Part): Problem {
  const cause = part.problem ? part : (filled.parts.find(({ problem }) => problem) ?? part);
  return {
    code: 'bad-sheet',
    message: `${cause.label} on the sheet "${titleOf(filled)}" does not fit the rules: ${cause.problem?.message ?? 'it has no value.'}`,
    hint: `Mend it on the sheet. ${cause.problem?.hint ?? ''}`.trim(),
  };
}
