// Writing on sheets. It is whole or nothing: every field has to end within its range.
import { fail, known, RuleError, type Problem } from '../diagnostics/rule-error.ts';
import type { Input } from '../model/bundle.generated.ts';
import type { Kept, NameChange, SheetChange } from '../model/campaign.generated.ts';
import { changeOf } from './cells.ts';
import { isSameKept } from './kept.ts';
import {
  homeOf,
  keptOf,
  partCalled,
  readSheet,
  sheetKey,
  titleOf,
  type FilledSheet,
  type SheetId,
  type Standing,
} from './sheets.ts';
import { applyMove } from './state.ts';

export interface Write extends SheetId {
  field: Input;
  /** As a player may give it. Nothing sends the field back to its default. */
  value: unknown;
}

export function startOf({ sheet: { keptAs }, name }: SheetId): NameChange {
  return { kind: 'start', ruleset: known(keptAs.rulesets[0]), sheet: known(keptAs.names[0]), name: known(name) };
}

/** The changes that make the writes, after starting any named sheet that is new. Throws if the sheets refuse them. */
export function changesFor(
  standing: Standing,
  writes: readonly Write[],
  starts: readonly SheetId[] = [],
): SheetChange[] {
  const { program, state } = standing;
  const homed = writes.map(({ value, field, ...id }) => {
    const home = homeOf(program, id, field);
    return home
      ? { ...home, value }
      : fail(
          'refused-move',
          `${field.label} on "${titleOf(id)}" is worked out from another sheet, so it cannot be set.`,
        );
  });
  for (const [write, again] of Map.groupBy(homed, (one) => sheetKey(one) + one.field.name).values()) {
    if (!write || !again) continue;
    fail('refused-move', `This move would set ${write.field.label} on "${titleOf(write)}" twice.`, {
      hint: 'Pick a different sheet for each role.',
    });
  }

  const touched = new Map([...starts, ...writes, ...homed].map((id) => [sheetKey(id), readSheet(standing, id)]));
  const started = [...touched.values()]
    .filter(({ name, started: exists }) => name !== undefined && !exists)
    .map(startOf);
  const changesTo = (after: (write: (typeof homed)[number]) => Kept): SheetChange[] =>
    homed.flatMap((write) => {
      const before = partCalled(known(touched.get(sheetKey(write))), write.field.name);
      return changeOf(state, write.cell, after(write), keptOf(before) ?? null, write.value === undefined);
    });

  // The sheets read what was given just as they read all that they hold, and so put it into the form that is kept.
  const trial = {
    program,
    state: applyMove(state, { changes: [...started, ...changesTo(({ value }) => value as Kept)] }),
  };
  const afterwards = new Map([...touched].map(([key, id]) => [key, readSheet(trial, id)]));
  const problems = [...touched].flatMap(([key, before]) => newProblems(before, known(afterwards.get(key))));
  if (problems.length > 0) {
    throw new RuleError(...new Map(problems.map((problem) => [problem.message, problem])).values());
  }
  return [
    ...started,
    ...changesTo((write) => keptOf(partCalled(known(afterwards.get(sheetKey(write))), write.field.name)) ?? null),
  ];
}

/** A field that did not fit before, and is left alone, does not stand in the way. */
function newProblems(before: FilledSheet, after: FilledSheet): Problem[] {
  return after.parts.flatMap(({ name, field, problem, held }) => {
    const old = partCalled(before, name);
    if (!field || !problem || problem.code === 'bad-sheet' || (old.problem && isSameKept(old.held, held))) return [];
    const message = problem.message.replace(`"${name}"`, field.input.label);
    return { code: 'refused-move', message: `${titleOf(after)}: ${message}`, hint: problem.hint, input: name };
  });
}
