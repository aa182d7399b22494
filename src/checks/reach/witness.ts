import { optionally } from '../../compile/attempt.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { seededDice } from '../../dice/source.ts';
import type { Field } from '../../evaluate/field.ts';
import { holdsRecords } from '../../evaluate/input-source.ts';
import { fold } from '../../model/names.ts';
import { add, compare, multiply, type Rational } from '../../model/rational.ts';
import { choicesOf } from '../../model/stored.ts';
import type { Value } from '../../model/value.ts';
import type { Case } from '../proof/case.ts';
import type { Statement } from '../proof/statements.ts';
import { nearestZero } from '../proof/range.ts';
import { rangeOf, verdictOn } from '../proof/sum.ts';
import { smallest, type Inputs } from './form.ts';
import type { Possible } from './possible.ts';
import { simplest } from './shrink.ts';
import { fieldAt, rolls, tryInputs, type Trial, type Witness } from './trial.ts';

const workForFinding = 1_500_000;
const randomInputs = 150;

/** For a list it gives the number of rows. A field of a row has no position among the inputs. */
type Chooser = (field: Field, at?: number) => Value | undefined;

/** Looks for a real run that meets a hazard: first where the solver points, and then anywhere. */
export function findWitness(trial: Trial, lead: Case | undefined): Witness | undefined {
  const { budget } = trial;
  const found = optionally(() => budget.within(workForFinding, () => firstWitness(trial, lead)));
  return found && simplest(found, trial);
}

function firstWitness(trial: Trial, lead: Case | undefined): Witness | undefined {
  const random = seededDice(1);
  const tryWith = (choose: Chooser, tries: number): Witness | undefined =>
    tryInputs(filled(trial, choose), tries, trial);
  const pointed: Chooser = (field, at) =>
    at === undefined ? undefined : lead && valueIn(lead, known(trial.hazard.inputs[at]), field);
  const atRandom: Chooser = (field) => anyValue(field, (count) => random(0, count - 1, ''));
  let found = tryWith(pointed, rolls.thorough) ?? tryWith(() => undefined, rolls.thorough);
  for (let tried = 0; tried < randomInputs && !found; tried++) found = tryWith(atRandom, rolls.quick);
  return found;
}

/** Fills in the form from the top. Where `choose` gives nothing that is allowed, the default or the smallest serves. */
function filled(trial: Trial, choose: Chooser): Inputs {
  const inputs: (Value | undefined)[] = [];
  for (let at = 0; at < trial.hazard.extent.inputs; at++) {
    const field = fieldAt(at, inputs, trial);
    const chosen = field.input.each ? rowsFor(field, inputs, choose, trial) : choose(field, at);
    const isAllowed = chosen !== undefined && !fieldAt(at, [...inputs, chosen], trial).problem;
    if (isAllowed) inputs.push(chosen);
    else inputs.push(field.problem ? smallest(field) : undefined);
  }
  return inputs;
}

const mostRows = 30;

/** Fills in the rows of the list that comes after some inputs, one column at a time. */
function rowsFor(list: Field, inputs: Inputs, choose: Chooser, trial: Trial): Value | undefined {
  const { input, min = 0, problem } = list;
  const count = choose(list, inputs.length) ?? (problem && min);
  if (typeof count !== 'number' || count < 0 || count > mostRows) return undefined;
  const rows = Array.from({ length: count }, (): Value[] => []);
  const asValue = (): Value => rows.map((cells) => (holdsRecords(input) ? cells : (cells[0] ?? null)));
  const fields = (): Field[][] => fieldAt(inputs.length, [...inputs, asValue()], trial).rows ?? [];
  for (const column of input.each?.keys() ?? []) {
    fields().forEach((row, at) => rows[at]?.push(choose(known(row[column])) ?? smallest(known(row[column]))));
    fields().forEach((row, at) => row[column]?.problem && rows[at]?.splice(column, 1, smallest(row[column])));
  }
  return asValue();
}

function valueIn({ ranges, bounds }: Case, input: Possible, { input: { type } }: Field): Value | undefined {
  const holds = (statement: Statement): boolean =>
    statement.kind === 'inequality'
      ? verdictOn(statement, bounds) === true
      : statement.parts[statement.kind === 'all' ? 'every' : 'some'](holds);
  if (input.kind === 'truth') return holds(input.holds);
  if (input.kind === 'number' || input.kind === 'list') {
    const sum = input.kind === 'list' ? input.list.length : input.sum;
    return sum.terms.some(([variable]) => ranges.has(variable)) ? nearestZero(rangeOf(sum, bounds)) : undefined;
  }
  if (input.kind !== 'members') return undefined;
  const chosen = choicesOf(type)?.filter((name) => holds(input.has(fold(name))));
  return input.isSeveral ? chosen : chosen?.[0];
}

function anyValue(field: Field, below: (count: number) => number): Value | undefined {
  const { input, min, max, step = 1 } = field;
  const choices = choicesOf(input.type) ?? ['Anything'];
  if (input.each) return add(min ?? 0, below(4));
  if (input.type.kind === 'boolean') return below(2) === 0;
  if (input.type.kind === 'set') return choices.filter(() => below(2) === 0);
  if (input.type.kind !== 'number') return choices[below(choices.length)];
  const near = (spread: number): Rational =>
    add(smallest(field) as Rational, multiply(step, below(spread) * (compare(min ?? -1, 0) < 0 && below(2) ? -1 : 1)));
  return [undefined, min, max ?? near(2000), near(4), near(30), near(300)][below(6)];
}
