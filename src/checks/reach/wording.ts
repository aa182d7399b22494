import { optionally } from '../../compile/attempt.ts';
import { error, type Finding } from '../../diagnostics/finding.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Program } from '../../evaluate/program.ts';
import { asText } from '../../evaluate/types/all.ts';
import type { Interval } from '../../model/interval.ts';
import { add, divide, subtract } from '../../model/rational.ts';
import { intersection, isEmpty } from '../proof/range.ts';
import { solve } from '../proof/solve.ts';
import { constant, rangeOf } from '../proof/sum.ts';
import { stretchesIn } from '../tables/axis.ts';
import { pointsPerUnit, wholeNumbersIn } from '../tables/values.ts';
import { fieldsFor } from './form.ts';
import type { RuleHazard } from './hazards.ts';
import type { Scope } from './scope.ts';
import type { Witness } from './trial.ts';

type Tools = Pick<Scope, 'algebra' | 'budget' | 'program'>;

/** A fault in the evaluator's own words, and how to see it happen. */
export function confirmed(hazard: RuleHazard, witness: Witness, tools: Tools): Finding {
  const { place, table } = hazard;
  const { code, message, hint, related } = witness.fault;
  return error(code, message + occasion(hazard, witness, tools.program), place, {
    hint,
    related,
    // The line of a table means nothing in another file.
    table: table?.place.file === place.file ? table.place.line : undefined,
    values: numbersOutside(hazard, tools),
  });
}

const mostFaces = 12;

function occasion({ rule, reads, extent }: RuleHazard, { inputs, faces }: Witness, program: Program): string {
  const fields = fieldsFor(inputs, rule, program);
  const facts = fields.slice(0, extent.inputs).flatMap(({ input, rows, value = null }, at) => {
    const shown = asText(value, input.type, program);
    return reads.has(at) || inputs[at] !== undefined ? [`${input.name} = ${rows?.length ? `[${shown}]` : shown}`] : [];
  });
  const rolled = faces.slice(0, mostFaces).join(', ') + (faces.length > mostFaces ? ', …' : '');
  if (faces.length > 0) facts.push(faces.length > 1 ? `dice that show ${rolled}` : `a roll of ${rolled}`);
  return facts.length > 0 ? ` That happens in "${rule.title}" with ${listed(facts)}.` : '';
}

const workForNumbers = 1_000_000;

/** The whole numbers beyond a table that a lookup can ask for. */
function numbersOutside({ key, statement }: RuleHazard, { algebra, budget }: Tools): number[] | undefined {
  if (!key) return undefined;
  const { sum, axis } = key;
  const covered = stretchesIn(axis, axis.required);
  const beyond = [undefined, ...covered].flatMap((below, at): Interval[] => {
    const above = covered[at];
    if ((below && below.max === undefined) || (above && above.min === undefined)) return [];
    const [min, max] = [below && add(below.max ?? 0, axis.grain), above && subtract(above.min ?? 0, axis.grain)];
    return [intersection({ min, max }, rangeOf(sum))].filter((range) => !isEmpty(range));
  });
  const scale = pointsPerUnit(axis);
  const isReached = (number: number): boolean =>
    solve(algebra.all([algebra.equal(sum, constant(divide(number, scale))), statement]), algebra, true) !== undefined;
  return optionally(() => budget.within(workForNumbers, () => wholeNumbersIn(axis, beyond).filter(isReached)));
}
