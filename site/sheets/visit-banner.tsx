import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { disagreements, kinship, type Kinship } from '../../src/campaign/compare.ts';
import { keptText } from '../../src/campaign/describe.ts';
import { startSamples } from '../../src/campaign/edit.ts';
import { counted } from '../../src/diagnostics/wording.ts';
import type { Campaign, Kept } from '../../src/model/campaign.generated.ts';
import { receive } from '../campaign/copies.ts';
import { setOpen } from '../campaign/database.ts';
import { Button, withMinus } from '../widget/controls.tsx';
import type { Desk, Visit } from './desk.ts';

const mostDifferences = 60;

function offerFor(kin: Kinship, hasOwn: boolean): [words: string, action?: string] {
  switch (kin.kind) {
    case 'same':
      return ['It is the same as yours.'];
    case 'shorter':
      return ['It is an older copy of yours, and holds nothing that yours lacks.'];
    case 'longer':
      return [`It is yours, with ${counted(kin.more.length, 'more move')}.`, 'Continue mine with it'];
    case 'diverged':
      return [
        `It and yours went different ways after ${counted(kin.shared, 'move')}. Yours stays as it is.`,
        'Open it beside mine',
      ];
    case 'unrelated':
      return hasOwn
        ? ['It is not your campaign, which stays as it is.', 'Open it beside mine']
        : ['', 'Keep it on this device'];
  }
}

/** Says that a campaign is only being read, how it differs from one's own, and offers to take it over. */
export function VisitBanner({ desk, visit }: { desk: Desk; visit: Visit }): VNode {
  const { store, program } = desk;
  const [ours, setOurs] = useState<Campaign>();
  useEffect(() => void desk.attempt(async () => setOurs(await store.whole())), [store.head.key, store.state.moves]);
  const leave = (
    <Button class="button" onClick={() => desk.endVisit()}>
      Close
    </Button>
  );
  const finish = (job: () => Promise<unknown>) => (): void =>
    void desk.attempt(() => job().then(() => desk.endVisit()));

  if (visit.from === 'sample') {
    return (
      <div class="banner">
        <p>This is a sample. Starting from it fills in the sheets that you have not begun.</p>
        <div class="chips">
          <Button
            class="button primary"
            onClick={finish(() => store.record((state) => startSamples({ program, state })))}
          >
            Start from this sample
          </Button>
          {leave}
        </div>
      </div>
    );
  }

  const { campaign } = visit;
  const hasOwn = ours?.moves.some(({ kind }) => kind !== 'remember') === true;
  const [words, action] = ours ? offerFor(kinship(ours, campaign), hasOwn) : [];
  const differing = ours && hasOwn ? disagreements(ours, campaign) : [];
  const text = (kept: Kept | undefined): string => withMinus(keptText(kept ?? null, program.notation));
  const takeOver = (): Promise<void> =>
    store.trouble && !hasOwn
      ? store.borrow(campaign)
      : store.change(async (transaction) =>
          setOpen(transaction, await receive(transaction, campaign, `from a ${visit.from}`)),
        );
  return (
    <div class="banner">
      <p>
        You are reading <b>{campaign.title}</b> from a {visit.from}. {words}
      </p>
      {differing.length > 0 && (
        <div class="sheet-rows" role="region" aria-label="What differs" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th>What differs</th>
                <th>Yours</th>
                <th>This one</th>
              </tr>
            </thead>
            <tbody>
              {differing.slice(0, mostDifferences).map(({ name, label, ours: mine, theirs }, at) => (
                <tr key={at}>
                  <td>{name === undefined ? label : `${name}: ${label}`}</td>
                  <td>{text(mine)}</td>
                  <td>{text(theirs)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {differing.length > mostDifferences && <p class="note">And {differing.length - mostDifferences} more.</p>}
        </div>
      )}
      <div class="chips">
        {action && (
          <Button class="button primary" onClick={finish(takeOver)}>
            {action}
          </Button>
        )}
        {leave}
      </div>
    </div>
  );
}
