// The GM's campaign, as players may see it. The command line also plays by secret rules, and writes on secret sheets.
import { placesIn } from '../campaign/leftovers.ts';
import { campaignInBook } from '../checks/campaign-in-book.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import type { Rule, Ruleset } from '../model/bundle.generated.ts';
import type { Campaign, Move, SheetChange } from '../model/campaign.generated.ts';
import { publishedRulesets } from './published.ts';

export function publishedCampaign(rulebook: Rulebook): { path: string; campaign: Campaign } | undefined {
  const found = campaignInBook(rulebook);
  if (!found) return undefined;
  const rulesets = publishedRulesets(rulebook);
  const placeOf = placesIn(rulesets);
  const sheets = rulesets.flatMap((ruleset) => ruleset.sheets ?? []);
  const isPublic = (change: SheetChange): boolean =>
    change.kind === 'set'
      ? placeOf(change) !== undefined
      : sheets.some(({ keptAs }) => keptAs.rulesets.includes(change.ruleset) && keptAs.names.includes(change.sheet));
  const moves = found.campaign.moves.filter(({ kind }) => kind !== 'remember');
  return { ...found, campaign: { ...found.campaign, moves: moves.map((move) => inPublic(move, isPublic, rulesets)) } };
}

const goesBy = ({ id, formerly = [] }: Pick<Rule, 'id' | 'formerly'>, name: string | undefined): boolean =>
  [id, ...formerly].some((one) => one === name);

/** A move with a secret in it keeps its id and its public changes, so that the GM's copy is still the same log. */
function inPublic(move: Move, isPublic: (change: SheetChange) => boolean, rulesets: readonly Ruleset[]): Move {
  const { id, at, kind, reverses } = move;
  const changes = move.changes.filter(isPublic);
  const ruleset = rulesets.find((one) => goesBy(one, move.ruleset));
  const rule = ruleset?.rules.find((one) => goesBy(one, move.rule));
  if (ruleset && changes.length === move.changes.length && (move.rule === undefined || (rule && isAllOf(rule, move)))) {
    return move;
  }
  return {
    id,
    at,
    kind: kind === 'rule' ? 'edit' : kind,
    ruleset: ruleset?.id ?? '',
    title: rule?.title ?? 'Changed by the GM',
    reverses,
    changes,
  };
}

/** A secret house rule may have given a public rule another title, more inputs or another result. */
function isAllOf({ title, inputs, steps, roles = [] }: Rule, move: Move): boolean {
  const names = new Set([
    ...inputs.flatMap(({ name, formerly = [] }) => [name, ...formerly]),
    ...roles.map(({ role }) => role),
  ]);
  return (
    [title, `${title}: started afresh`].includes(move.title) &&
    Object.keys({ ...move.inputs, ...move.picks }).every((name) => names.has(name)) &&
    (move.result === undefined || steps.some(({ label }) => move.result?.startsWith(`${label}: `)))
  );
}
