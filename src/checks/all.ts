import type { Rulebook } from '../compile/rulebook.ts';
import { inOrder, type Finding } from '../diagnostics/finding.ts';
import { withAcceptances, type Verdict } from './acceptance.ts';
import { campaignFile } from './campaign-in-book.ts';
import type { Check } from './check.ts';
import { withRepeatsCounted } from './one-cause.ts';
import { brokenTables } from './pages/broken-table.ts';
import { deadRollReferences } from './pages/dead-roll-reference.ts';
import { droppedCells } from './pages/dropped-cell.ts';
import { links } from './pages/links.ts';
import { pageGroups } from './pages/page-groups.ts';
import { siteLook } from './pages/site-look.ts';
import { splitCells } from './pages/split-cell.ts';
import { reach } from './reach/check-reach.ts';
import { listSlips } from './rules/list-slips.ts';
import { staleExamples } from './rules/stale-example.ts';
import { declaredTables } from './tables/check-declared-tables.ts';
import { plainTables } from './tables/check-plain-tables.ts';

const checks: readonly Check[] = [
  plainTables,
  droppedCells,
  splitCells,
  brokenTables,
  links,
  deadRollReferences,
  siteLook,
  pageGroups,
  declaredTables,
  reach,
  listSlips,
  staleExamples,
  campaignFile,
];

/** All that is wrong with a rulebook, in reading order: what compiling found, and what the checks find. */
export function checkRulebook(rulebook: Rulebook): Finding[] {
  return withRepeatsCounted(reviewRulebook(rulebook).findings);
}

/** The same with every repeat apart, and beside it the findings that were accepted in place. */
export function reviewRulebook(rulebook: Rulebook): Verdict {
  // A base from outside the rulebook is not the GM's to tidy.
  const matters = ({ severity, place }: Finding): boolean => severity === 'error' || rulebook.paths.has(place.file);
  const found = [...rulebook.findings, ...checks.flatMap((check) => check(rulebook)).filter(matters)];
  const { findings, accepted } = withAcceptances(found, rulebook);
  return { findings: inOrder(findings), accepted: inOrder(accepted) };
}
