// Undo and redo are moves too, so a log only ever grows, and two copies of it can be compared.
import { fail } from '../diagnostics/rule-error.ts';
import type { Campaign, Move, SheetChange } from '../model/campaign.generated.ts';
import { isSameKept } from './kept.ts';
import { newMove, withMove } from './moves.ts';
import { applyMoves, stateOf, valuesOn, type Paper, type State } from './state.ts';

export interface Reversible {
  undo?: Move;
  redo?: Move;
}

/** The moves that undo and redo would take back. `moves` may be just the end of a log. */
export function reversible(moves: readonly Move[], counts: (move: Move) => boolean = () => true): Reversible {
  const reversed = new Set<string>();
  const found: Reversible = {};
  let mayRedo = true;
  for (let at = moves.length - 1; at >= 0 && !(found.undo && (found.redo ?? !mayRedo)); at--) {
    const move = moves[at];
    if (!move || move.kind === 'remember' || !counts(move)) continue;
    if (move.reverses === undefined) mayRedo = false;
    else reversed.add(move.reverses);
    if (reversed.has(move.id)) continue;
    if (move.kind !== 'undo') found.undo ??= move;
    else if (mayRedo) found.redo ??= move;
  }
  return found;
}

/** The ids of the moves that have been taken back. */
export function reversedIn(moves: readonly Move[]): Set<string> {
  return new Set(moves.flatMap(({ reverses }) => reverses ?? []));
}

/** The move that takes one back: an undo, or for an undo a redo. Throws if that would lose a later move. */
export function reversal(state: State, move: Move): Move {
  const { id, kind, ruleset, rule, title, result } = move;
  const changes = move.changes.toReversed().map(opposite);
  applyMoves(state, [{ changes }], (change, paper) => {
    if (follows(paper, change)) return;
    const subject = change.kind === 'set' ? change.label : change.name;
    fail(
      'refused-move',
      `"${title}" cannot be ${kind === 'undo' ? 'redone' : 'undone'}: ${subject} has changed since.`,
      { hint: 'Undo the later moves first, or edit the sheet.' },
    );
  });
  return newMove({ kind: kind === 'undo' ? 'redo' : 'undo', ruleset, title, rule, result, reverses: id, changes });
}

function opposite(change: SheetChange): SheetChange {
  if (change.kind !== 'set') return { ...change, kind: change.kind === 'start' ? 'remove' : 'start' };
  const { before, after, blank } = change;
  return { ...change, before: after, after: before, ...(blank && { blank: blank === 'before' ? 'after' : 'before' }) };
}

/** Whether a paper stands as a change expects to find it. */
function follows(paper: Paper | undefined, change: SheetChange): boolean {
  if (change.kind !== 'set') return !paper || valuesOn(paper).length === 0;
  const held = paper?.entries.get(change.field)?.value;
  return isSameKept(held, change.blank === 'before' ? undefined : change.before);
}

/** The undo or the redo that a log is next due. */
export function lastReversed(moves: readonly Move[], state: State, which: keyof Reversible): Move {
  return reversal(state, reversible(moves)[which] ?? fail('refused-move', `There is nothing to ${which}.`));
}

/** The campaign with its last move taken back. */
export function undo(campaign: Campaign): Campaign {
  return withMove(campaign, lastReversed(campaign.moves, stateOf(campaign), 'undo'));
}

export function redo(campaign: Campaign): Campaign {
  return withMove(campaign, lastReversed(campaign.moves, stateOf(campaign), 'redo'));
}
