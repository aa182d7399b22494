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
  const inOrder = parents.toSorted((a, b) => ruleset.line.indexOf(a.ruleset) - ruleset.line.indexOf(b.ruleset));
  const { units, disputed } = joinUnits(inOrder.flatMap(({ writing }) => writing.units));
  const [place] = ruleset.parents.values();
  const unsettled = disputed.filter((unit) => !settings?.units?.[unit]);
  if (place) findings.push(...unsettled.map((unit) => disagreement(unit, ruleset, place)));
  const [language = usual, another] = new Set(parents.map(({ writing }) => writing.language));
  const own = compileNotation(settings, { language: another === undefined ? language : usual, units }, findings);
  // Restating a base unit in terms of a new one carries along the units that were counted in it.
  return parents.length === 0 ? own : { ...own, units: joinUnits(own.units).units };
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
function joinUnits(units: readonly Unit[]): { units: Unit[]; disputed: string[] } {
  const joined = new Map<string, { base: string; size: Rational }>();
  const disputed: string[] = [];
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
    } else if (compare(earlier.size, said.size) !== 0) disputed.push(unit.name);
  }
  return { units: [...joined].map(([name, { base, size }]) => ({ name, base, size: storeNumber(size) })), disputed };
}
