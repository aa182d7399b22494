// Which house rule lies behind a finding.
import type { CompiledRuleset } from '../compile/rulebook.ts';
import { spotOf, type Finding, type Place } from '../diagnostics/finding.ts';
import type { Change } from '../model/bundle.generated.ts';
import { changesReaching, changesUnder } from '../model/changes.ts';
import { formulasOfTable } from '../model/expression.ts';
import { tablesOfHouseRules } from './blocks.ts';

export function isOwnFile({ overlay, pages }: CompiledRuleset, file: string): boolean {
  return pages.some((page) => page.file === file && !overlay?.inherited.has(page));
}

const spot = ({ code, place }: Finding): string => `${code} ${spotOf(place)}`;

/**
 * What is news in the findings of a merged ruleset. One that its parents have too is theirs to report. One that lies in
 * inherited text and is not theirs was caused by a house rule, so it moves to where the GM can mend it.
 */
export function ownFindings(
  findings: readonly Finding[],
  inherited: readonly Finding[],
  ruleset: CompiledRuleset,
): Finding[] {
  const old = new Set(inherited.map(spot));
  return findings
    .filter((finding) => !old.has(spot(finding)))
    .map((finding) => withTable(blamed(finding, ruleset), ruleset));
}

function blamed(finding: Finding, ruleset: CompiledRuleset): Finding {
  const { place, related = [], code } = finding;
  if (!ruleset.overlay || code === 'conflict' || isOwnFile(ruleset, place.file)) return finding;
  const named = related.find((other) => isOwnFile(ruleset, other.place.file))?.place;
  const [cause = ruleset.overlay.place, ...others] = named ? [named] : suspects(finding, ruleset);
  return {
    ...finding,
    place: cause,
    // They were meant for the inherited text.
    fixes: undefined,
    options: undefined,
    related: [
      { place, label: 'In the inherited rules' },
      ...related.filter((other) => other.place !== cause),
      ...others.slice(0, 3).map((other) => ({ place: other, label: 'Also changed' })),
    ],
    hint: hints[code] ?? removalHint(finding, ruleset) ?? finding.hint,
  };
}

/** A name that a house rule took away is no misspelling. */
function removalHint({ code, message }: Finding, { complete }: CompiledRuleset): string | undefined {
  const gone = (complete.changes ?? []).flatMap(({ action, name, part }) =>
    action === 'removed' ? (part ?? name) : [],
  );
  const name = code.startsWith('unknown-') ? gone.find((one) => message.includes(`"${one}"`)) : undefined;
  return name && `A house rule removes "${name}". Keep it, or also change what still uses it.`;
}

const hints: Partial<Record<string, string>> = {
  'broken-condition':
    'Give that cell too in your house rule. To drop the conditions, write "expect: []" under the table.',
  'broken-trend':
    'Change the rows beside it too. To drop the order, write "rising: []" or "falling: []" under the table.',
  'bad-default': 'Give the input a new "default" in your house rule, under "change: inputs".',
};

/** The ruleset's own changes that the inherited text at fault depends on. */
function suspects({ place }: Finding, ruleset: CompiledRuleset): Place[] {
  const { complete, declaredTables } = ruleset;
  const { changes = [] } = complete;
  const above = (at: Place): boolean => at.file === place.file && at.line <= place.line;
  const within = (at: Place): boolean => at.file === place.file && at.line === place.line;
  const rows = declaredTables.flatMap(({ markdown }) => markdown.rows);
  const row = rows.find(({ cells }) => cells.some((cell) => within(cell.place)));
  if (row && isOwnFile(ruleset, row.place.file)) return [row.place];
  const claimed = declaredTables.find(({ table, markdown, conditions, trends }) =>
    [markdown, ...markdown.rows, ...conditions, ...trends, ...table.keys.flatMap(({ domain }) => domain ?? [])].some(
      (part) => within(part.place),
    ),
  );
  const rule = complete.rules.filter((candidate) => above(candidate.place)).at(-1);
  const formulas = claimed && [...formulasOfTable(claimed.table), ...claimed.conditions];
  const reaching = formulas
    ? changesUnder(changes, complete, formulas, `table ${claimed.table.name}`)
    : rule && (ruleset.partialRules.has(rule) ? undefined : changesReaching(changes, complete, rule));
  const own = (some: readonly Change[] = []): Place[] =>
    some
      .filter((change) => change.kind !== 'section' && isOwnFile(ruleset, change.place.file))
      .map((change) => change.place);
  const likely = own(reaching);
  if (likely.length > 0) return likely;
  // What failed to compile is not in the data, so the changes that take something away come first.
  const all = changes.filter(({ action, kind }) => action !== 'added' || kind === 'row');
  return own(all.toSorted((a, b) => Number(b.action === 'removed') - Number(a.action === 'removed')));
}

/** `table` is a line of the finding's own file, which for a merged table need not be the file that holds most of it. */
function withTable(finding: Finding, ruleset: CompiledRuleset): Finding {
  const { file, line } = finding.place;
  if (finding.table === undefined || !isOwnFile(ruleset, file)) return finding;
  const tables = tablesOfHouseRules(ruleset).filter(({ place }) => place.file === file);
  const table =
    tables.findLast(({ place }) => place.line <= line) ??
    tables.find(({ place }) => place.line === finding.table) ??
    tables[0];
  return { ...finding, table: table?.place.line };
}
