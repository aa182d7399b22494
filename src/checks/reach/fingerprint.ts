import type { CompiledRuleset, ResultRange } from '../../compile/rulebook.ts';
import { remembered } from '../../evaluate/remembered.ts';
import type { Rule, Step } from '../../model/bundle.generated.ts';
import { cutDown, reachedBy } from '../../model/reached-by.ts';

/** A place, or the breaks of a formula. */
const positions = /"place":\{"file":"(?:[^"\\]|\\.)*"[^{}]*\}|"breaks":\[[[\]\d,]*\]/g;

/** Gives two rules the same text when they, and all that they reach, differ in nothing but where they stand. */
export function fingerprinter({ complete, resultRanges }: CompiledRuleset): (rule: Rule) => string {
  const rangesOf = Map.groupBy(resultRanges, ({ rule }) => rule);
  const ended = <Subject extends Rule>(rule: Subject): Subject => withEnds(rule, rangesOf.get(rule) ?? []);
  const whole = { ...complete, rules: complete.rules.map(ended), sheets: complete.sheets?.map(ended) };
  const texts = new Map<object, string>();
  const textOf = (part: object): string => remembered(texts, part, () => JSON.stringify(part).replace(positions, ''));
  return (rule) => {
    const sheet = whole.sheets?.find((_, at) => complete.sheets?.[at] === rule);
    const {
      values,
      tables,
      rules,
      sheets = [],
      units,
    } = sheet ? cutDown(whole, [], [sheet]) : reachedBy(whole, rule.id);
    const text = [...values, ...tables, ...rules, ...sheets].map(textOf).join();
    return rule.id + text + JSON.stringify(units.filter(({ base }) => text.includes(`"unit":"${base}"`)));
  };
}

/** The ends of a range may read what no step does, so each counts as one more step. */
function withEnds<Subject extends Rule>(rule: Subject, ranges: readonly ResultRange[]): Subject {
  const ends = ranges.flatMap((range) =>
    (['min', 'max'] as const).flatMap((name): Step[] => {
      const formula = range[name];
      return formula ? [{ ...range.step, name, formula }] : [];
    }),
  );
  return { ...rule, steps: [...rule.steps, ...ends] };
}
