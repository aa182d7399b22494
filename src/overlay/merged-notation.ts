import { entriesOf, placeOf } from '../compile/declared-names.ts';
import { compileNotation } from '../compile/units.ts';
import { error, type Finding, type Place } from '../diagnostics/finding.ts';
import type { Unit } from '../model/bundle.generated.ts';
import { compare, divide, multiply, type Rational } from '../model/rational.ts';
import { restoreNumber, storeNumber } from '../model/stored.ts';
import type { Layer } from './layers.ts';
import type { Lineage } from './lineage.ts';

/** A ruleset's language and units, from its own settings and its parents'. */
export function writingOf(
  ruleset: Lineage,
  parents: readonly Layer[],
  usual: string,
  findings: Finding[],
): Layer['writing'] {
  const settings = ruleset.index?.frontmatter.ruleset;
  // They are joined in an order that comes from the units alone, so that no ruleset's name decides anything.
  const systems = parents
    .map(({ writing }) => writing.units)
    .sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  const { units: joined, disputed } = joinUnits(systems.flat());
  const units = inSmallestBase(joined, new Set(systems.flat().map(({ base }) => base)));
  const [place] = ruleset.parents.values();
  const isRateGiven = (unit: string): boolean => (settings?.units?.[unit]?.text ?? '1') !== '1';
  const unsettled = disputed.filter(({ name, base }) => !settings?.units?.[name] && !isRateGiven(base));
  if (place) findings.push(...unsettled.map(({ name }) => disagreement(name, ruleset, place)));
  const [language = usual, another] = new Set(parents.map(({ writing }) => writing.language));
  const own = compileNotation(settings, { language: another === undefined ? language : usual, units }, findings);
  // Restating a base unit in terms of a new one carries along the units that were counted in it.
  return parents.length === 0 ? own : { ...own, units: joinUnits(rescaled(own.units)).units };
}

/** Each unit as the first ruleset to have it gave it, counted in the base that it has `now`. */
export function firstWorths(layers: readonly Layer[], now: readonly Unit[]): Unit[] {
  const { units } = joinUnits(layers.flatMap(({ writing }) => writing.units));
  const byName = new Map(inSmallestBase(units, new Set(now.map(({ base }) => base))).map((unit) => [unit.name, unit]));
  return now.map((unit) => byName.get(unit.name) ?? unit);
}

/** Of the units that parents count in, the smallest can say every amount of the others without a fraction. */
function inSmallestBase(units: readonly Unit[], bases: ReadonlySet<string>): Unit[] {
  const rising = units.filter(({ name }) => bases.has(name)).sort((a, b) => compare(sizeOf(a), sizeOf(b)));
  return units.map((unit) => countedIn(rising.find(({ base }) => base === unit.base) ?? unit, unit));
}

/** After "gp: 20 sp", where sp was counted in gp, one gp is again 1. */
function rescaled(units: readonly Unit[]): Unit[] {
  return units.map((unit) => {
    const base = units.find(({ name, base }) => name === unit.base && base === name);
    return base ? countedIn(base, unit) : unit;
  });
}

const sizeOf = ({ size }: Unit): Rational => restoreNumber(size);

function countedIn(base: Unit, unit: Unit): Unit {
  return { name: unit.name, base: base.name, size: storeNumber(divide(sizeOf(unit), sizeOf(base))) };
}

function disagreement(unit: string, { line }: Lineage, place: Place): Finding {
  const related = line.flatMap(({ id, index }) =>
    entriesOf(index?.frontmatter.ruleset?.units)
      .filter(([name]) => name === unit)
      .map(([, worth]) => ({ place: placeOf(worth), label: `In "${id}"` })),
  );
  const hint = 'Say what it is worth under "units" here.';
  return error('conflict', `These rulesets disagree on what one ${unit} is worth.`, place, { related, hint });
}

/**
 * The units of several rulesets as one system. One may count in gold and another in silver, as long as they agree on
 * the rate; `disputed` names the units on which they do not.
 */
function joinUnits(units: readonly Unit[]): { units: Unit[]; disputed: Unit[] } {
  const joined = new Map<string, { base: string; size: Rational }>();
  const disputed: Unit[] = [];
  for (const unit of units) {
    const worth = joined.get(unit.base) ?? { base: unit.base, size: 1 };
    joined.set(unit.base, worth);
    const said = { base: worth.base, size: multiply(restoreNumber(unit.size), worth.size) };
    const earlier = joined.get(unit.name);
    if (!earlier) joined.set(unit.name, said);
    else if (earlier.base !== said.base) {
      const rate = divide(earlier.size, said.size);
      for (const [name, { base, size }] of joined) {
        if (base === said.base) joined.set(name, { base: earlier.base, size: multiply(size, rate) });
      }
    } else if (compare(earlier.size, said.size) !== 0) disputed.push(unit);
  }
  return { units: [...joined].map(([name, { base, size }]) => ({ name, base, size: storeNumber(size) })), disputed };
}
