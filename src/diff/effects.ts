import { Program, stepNamed } from '../evaluate/program.ts';
import type { Rule, Ruleset } from '../model/bundle.generated.ts';
import { changesReaching } from '../model/changes.ts';
import { edgesIn } from './candidates.ts';
import { Cases } from './cases.ts';
import type { Pair } from './pairs.ts';
import type { Difference, Effect } from './report.ts';
import { search } from './search.ts';
import type { SearchLimits } from './trials.ts';

/** Searches each shown result that a difference reaches. With no list of differences, every result may have moved. */
export function effectsOn(
  rules: Pair<Rule>[],
  base: Ruleset,
  house: Ruleset,
  differences: Difference[] | undefined,
  onProgress?: (done: number, total: number) => void,
): Effect[] {
  return resultsReached(rules, base, house, differences).map((result, done, all) => {
    onProgress?.(done, all.length);
    return result.search();
  });
}

export function resultsReached(
  rules: Pair<Rule>[],
  base: Ruleset,
  house: Ruleset,
  differences: Difference[] | undefined,
): { rule: Rule; search: (limits?: SearchLimits) => Effect }[] {
  const [oldProgram, program] = [new Program(base), new Program(house)];
  const reached = rules.flatMap(({ before, after }) => {
    if (!before || !after) return [];
    const inBoth = (name: string): boolean =>
      [before, after].every(({ steps }) => steps.some((step) => step.name === name && step.type.kind !== 'result'));
    return [...new Set([...after.show, ...before.show])].filter(inBoth).flatMap((name) => {
      const causes = changesReaching(differences ?? [], house, after, [name]).filter(
        ({ kind, part }) => kind !== 'setting' || part !== 'show',
      );
      return differences && causes.length === 0 ? [] : { before, after, name, causes };
    });
  });
  return reached.map(({ before, after, name, causes }) => ({
    rule: after,
    search(limits) {
      const step = stepNamed(after, name);
      const edges = edgesIn([base, house], new Set(causes.map((cause) => cause.name)));
      const cases = new Cases(
        { program: oldProgram, rule: before, step: stepNamed(before, name) },
        { program, rule: after, step },
        edges,
      );
      return { rule: after.id, title: after.title, step: name, label: step.label, ...search(cases, limits) };
    },
  }));
}
