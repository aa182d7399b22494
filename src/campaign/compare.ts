// Two copies of a campaign, as when a file or a link comes from someone else.
import type { Campaign, Kept, Move, SheetChange } from '../model/campaign.generated.ts';
import { isSameKept } from './kept.ts';
import { idOf, stateOf, valuesOn, type PaperId, type State } from './state.ts';

export type Kinship =
  /** Theirs has all our moves, and `more` follow. */
  | { kind: 'longer'; more: Move[] }
  /** Ours has all their moves. */
  | { kind: 'same' | 'shorter' }
  /** Each has moves that the other lacks, after `shared` that both have. */
  | { kind: 'diverged'; shared: number }
  | { kind: 'unrelated' };

/** A player's remembered numbers are their own, and do not make a copy another. */
const shared = ({ moves }: Campaign): Move[] => moves.filter(({ kind }) => kind !== 'remember');

export function kinship(ours: Campaign, theirs: Campaign): Kinship {
  const [mine, others] = [shared(ours), shared(theirs)];
  const parting = mine.findIndex(({ id }, at) => id !== others[at]?.id);
  const common = parting < 0 ? mine.length : parting;
  if (common === 0 && ours.id !== theirs.id) return { kind: 'unrelated' };
  if (common === others.length) return { kind: common === mine.length ? 'same' : 'shorter' };
  return common === mine.length ? { kind: 'longer', more: others.slice(common) } : { kind: 'diverged', shared: common };
}

export interface Disagreement extends PaperId {
  label: string;
  /** Missing where that copy has written nothing. */
  ours?: Kept;
  theirs?: Kept;
}

/** The values in which two copies differ. */
export function disagreements(ours: Campaign, theirs: Campaign): Disagreement[] {
  const found = new Map<string, Disagreement>();
  const note = ({ papers }: State, side: 'ours' | 'theirs'): void => {
    for (const [key, paper] of papers) {
      for (const { field, label, value } of valuesOn(paper)) {
        found.set(key + field, { ...idOf(paper), label, ...found.get(key + field), [side]: value });
      }
    }
  };
  note(stateOf({ moves: shared(ours) }), 'ours');
  note(stateOf({ moves: shared(theirs) }), 'theirs');
  return [...found.values()].filter((one) => !isSameKept(one.ours, one.theirs));
}

/** A campaign as it stands, in one move. It is another campaign, since it has lost its log. */
export function condensed(campaign: Campaign): Campaign {
  const last = campaign.moves.at(-1);
  const changes = [...stateOf(campaign).papers.values()].flatMap((paper): SheetChange[] => [
    ...(paper.name === undefined ? [] : [{ kind: 'start' as const, ...idOf(paper), name: paper.name }]),
    ...valuesOn(paper).map(({ field, label, value }) => ({
      kind: 'set' as const,
      ...idOf(paper),
      field,
      label,
      before: null,
      after: value,
      blank: 'before' as const,
    })),
  ]);
  const moves: Move[] = last
    ? [
        {
          id: `as of ${last.id}`,
          at: last.at,
          kind: 'edit',
          ruleset: last.ruleset,
          title: 'As of the last game',
          changes,
        },
      ]
    : [];
  return { ...campaign, id: `as of ${campaign.id}`, moves };
}
