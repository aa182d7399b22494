// The move that a rule's result makes: what it applies to the sheets, and what it tracks.
import { fail, known, RuleError } from '../diagnostics/rule-error.ts';
import { Budget } from '../dice/budget.ts';
import type { DiceSource } from '../dice/source.ts';
import { fillIn, readInputs } from '../evaluate/inputs.ts';
import { play } from '../evaluate/play.ts';
import { stepNamed } from '../evaluate/program.ts';
import { remembered } from '../evaluate/remembered.ts';
import { runSteps, stillFrame } from '../evaluate/run-steps.ts';
import type { StepTrace } from '../evaluate/trace.ts';
import { asText } from '../evaluate/types/all.ts';
import type { Apply, Rule, Step } from '../model/bundle.generated.ts';
import type { FieldChange, Move, SheetChange } from '../model/campaign.generated.ts';
import { rootsOfStep, slotsRead } from '../model/expression.ts';
import type { Value } from '../model/value.ts';
import { changeOf, namesHolding, trackedCell } from './cells.ts';
import { trackedCellIn, trackOf, type Filling } from './fill.ts';
import { keep } from './kept.ts';
import { newMove } from './moves.ts';
import { isPicked, unpicked, type Role } from './roles.ts';
import {
  partCalled,
  readSheet,
  sheetCalled,
  sheetKey,
  sheetNames,
  troubleWith,
  type FilledSheet,
  type SheetId,
  type Standing,
} from './sheets.ts';
import { changesFor, type Write } from './write.ts';

/** One use of a rule. */
export interface Played {
  rule: Rule;
  filling: Pick<Filling, 'given' | 'roles'>;
  /** The values of its inputs and steps. */
  slots: Value[];
  dice: number[];
  trace: StepTrace[];
}

export function makesMoves({ apply, track }: Rule): boolean {
  return apply !== undefined || track !== undefined;
}

export function playRule(
  { program }: Pick<Standing, 'program'>,
  rule: Rule,
  filling: Played['filling'],
  source: DiceSource,
): Played {
  const slots = readInputs(program, rule, filling.given);
  const [dice, trace]: [number[], StepTrace[]] = [[], []];
  const results = play(program, rule, slots, (...die) => (dice[dice.length] = source(...die)), trace);
  rule.steps.forEach(({ slot }, at) => (slots[slot] = known(results[at])));
  return { rule, filling, slots, dice, trace };
}

/** The move that recording a result would make. Throws if the sheets refuse it. */
export function moveOf(standing: Standing, played: Played): Move {
  const { program } = standing;
  const { rule, filling, slots, dice } = played;
  const main = stepNamed(rule, known(rule.show[0]));
  const picks = filling.roles.flatMap(({ role, name }) => (name === undefined ? [] : [[role, name] as const]));
  return newMove({
    kind: 'rule',
    ruleset: program.ruleset.id,
    title: rule.title,
    rule: rule.id,
    inputs: Object.fromEntries(rule.inputs.map(({ name, type }, slot) => [name, keep(known(slots[slot]), type)])),
    ...(picks.length > 0 && { picks: Object.fromEntries(picks) }),
    dice,
    result: `${main.label}: ${asText(known(slots[main.slot]), main.type, program)}`,
    changes: [...applied(standing, played), ...tracked(standing, played)],
  });
}

function applied(standing: Standing, { rule: { apply }, filling: { roles }, slots }: Played): SheetChange[] {
  const frame = stillFrame([...slots], new Budget());
  const sheets = new Map<string, FilledSheet>();
  function picked(name: string): Role {
    const role = known(roles.find((other) => other.role === name));
    if (!isPicked(role)) throw new RuleError(unpicked(standing, role));
    return role;
  }
  /** A sheet is asked for only when it is needed, so a miss needs no target. `turn` is the one that "every" stands for. */
  function work(step: Step, turn?: SheetId): Value {
    const needed = slotsRead(rootsOfStep(step));
    for (const { from, slot } of apply?.reads.filter((read) => needed.has(read.slot)) ?? []) {
      const id = from.every ? known(turn) : picked(from.role);
      const sheet = remembered(sheets, sheetKey(id), () => readSheet(standing, id));
      const part = partCalled(sheet, from.part);
      if (part.value === undefined) throw new RuleError(troubleWith(sheet, part));
      frame.slots[slot] = part.value;
    }
    return known(runSteps([step], frame, standing.program, undefined)[0]);
  }

  function writeOf({ to, step: { when, ...step } }: Apply['writes'][number], turn?: SheetId): Write[] {
    const value = when && !work({ ...step, formula: when }, turn) ? null : work(step, turn);
    if (value === null) return [];
    const { sheet, name } = turn ?? picked(to.role);
    const field = known(sheet.inputs.find((input) => input.name === to.part));
    return [{ sheet, name, field, value: keep(value, step.type) }];
  }

  const refusal = apply?.refusals?.find((step) => work(step));
  if (refusal) fail('refused-move', refusal.label.replace(/(?<!\p{Sentence_Terminal})$/u, '.'));

  const lines = apply?.writes ?? [];
  const single = lines.flatMap((line) => (line.to.every ? [] : writeOf(line)));
  // What a line sets on a sheet that was picked stands, and "every" covers the rest.
  const rest = lines.flatMap((line) => {
    if (!line.to.every) return [];
    const sheet = sheetCalled(standing.program, line.to.sheet);
    const done = single.filter(({ field }) => field.name === line.to.part).map(sheetKey);
    const starting = roles.filter((role) => role.isNew && role.sheet === sheet);
    return [...sheetNames(standing, sheet).map((name) => ({ sheet, name })), ...starting].flatMap((turn) =>
      done.includes(sheetKey(turn)) ? [] : writeOf(line, turn),
    );
  });
  return changesFor(
    standing,
    [...single, ...rest],
    roles.filter(({ isNew }) => isNew),
  );
}

function tracked(standing: Standing, { rule, filling, slots }: Played): FieldChange[] {
  const { program, state } = standing;
  const form = fillIn(program, rule, filling.given).fields;
  const resultOf = (name: string): Value => known(slots[stepNamed(rule, name).slot]);
  return rule.inputs.flatMap((input, slot) => {
    const track = trackOf(rule, input);
    if (!track) return [];
    const cell = trackedCellIn(standing, rule, input, form);
    const before = keep(known(slots[slot]), input.type);
    if (track.reset === undefined || resultOf(track.reset) !== true) {
      return changeOf(state, cell, keep(resultOf(track.next), input.type), before);
    }
    const fresh = keep(program.runner(known(input.default))(stillFrame([...slots], new Budget())), input.type);
    const cellFor = (per: string): typeof cell => trackedCell(program.ruleset, rule, input, per);
    const cells = track.per === undefined ? [cell] : namesHolding(state, cellFor).map(cellFor);
    return cells.flatMap((each) => changeOf(state, each, fresh, before, true));
  });
}
