// The way in. `differences.ts` lists what differs, `effects.ts` searches for the inputs at which that moves
// each result most, and the `report-*.ts` files put the resulting `Report` into words.
import type { Rulebook } from '../compile/rulebook.ts';
import { compareRulesets, type CompareOptions } from './compare.ts';
import { withoutSpot } from './found.ts';
import { pairUp } from './pairs.ts';
import { proseDifferences, type NamedPage } from './prose-differences.ts';
import type { Report, RulesetReport } from './report.ts';

/** Two folders: their rulesets by name, or with each other if each holds just one, and then their other pages. */
export function compareRulebooks(base: Rulebook, house: Rulebook, options: CompareOptions = {}): Report {
  const isSeen = ({ published }: { published: boolean }): boolean => published || options.secrets === true;
  const [old, current] = [base, house].map(({ rulesets }) => rulesets.filter(({ pages }) => pages.some(isSeen)));
  const isOneEach = old?.length === 1 && current?.length === 1;
  const reports = pairUp(old ?? [], current ?? [], ({ complete }) => (isOneEach ? '' : complete.id)).map(
    ({ before, after }): RulesetReport =>
      before && after
        ? compareRulesets(before, after, options)
        : { base: before?.complete.id, house: after?.complete.id, alsoInherits: [], differences: [], effects: [] },
  );

  const loose = ({ loosePages }: Rulebook): NamedPage[] =>
    loosePages.filter(isSeen).map((page) => ({ page, path: page.file, file: page.file }));
  const differences = proseDifferences(loose(base), loose(house)).map(withoutSpot);
  const rest = { base: base.name, house: house.name, alsoInherits: [], differences, effects: [] };
  return { rulesets: differences.length > 0 || reports.length === 0 ? [...reports, rest] : reports };
}
