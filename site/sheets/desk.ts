import { startSamples } from '../../src/campaign/edit.ts';
import { newCampaign } from '../../src/campaign/moves.ts';
import type { Standing } from '../../src/campaign/sheets.ts';
import { emptyState, stateOf, type State } from '../../src/campaign/state.ts';
import { RuleError, type Problem } from '../../src/diagnostics/rule-error.ts';
import { Program } from '../../src/evaluate/program.ts';
import type { Campaign, Move } from '../../src/model/campaign.generated.ts';
import type { SheetsSlice } from '../../src/render/sheets/sheets-slice.ts';
import { campaignStore, type CampaignStore } from '../campaign/store.ts';
import { Observable } from '../widget/observed.ts';

/** A campaign that is only being read: from a file or a link, or the ruleset's sample. */
export interface Visit {
  from: 'file' | 'link' | 'sample';
  campaign: Campaign;
  state: State;
}

/** What the page of sheets shows: the campaign that this browser keeps, or one that is visiting. */
export class Desk extends Observable {
  readonly slice: SheetsSlice;
  readonly program: Program;
  readonly store: CampaignStore;
  /** Where links to the rules open. */
  readonly target: string | undefined;
  visit: Visit | undefined;
  /** Why the last thing that was tried did not work. */
  problem: Problem | undefined;

  constructor(slice: SheetsSlice, target?: string) {
    super();
    this.slice = slice;
    this.target = target;
    this.program = new Program(slice);
    this.store = campaignStore(slice.base);
    this.store.subscribe(() => this.changed());
  }

  get standing(): Standing {
    return { program: this.program, state: this.visit?.state ?? this.store.state };
  }

  /** Makes a move of the newest state. Gives the problem, if it is refused. */
  record(work: (standing: Standing, recent: readonly Move[]) => Move | undefined): Promise<Problem | undefined> {
    return problemOf(() => this.store.record((state, recent) => work({ program: this.program, state }, recent)));
  }

  /** Does something that has no form of its own in which to show a problem. */
  async attempt(job: () => Promise<unknown>): Promise<void> {
    this.complain(await problemOf(job));
  }

  complain(problem: Problem | undefined): void {
    this.problem = problem;
    this.changed();
  }

  receive(campaign: Campaign, from: Visit['from']): void {
    this.visit = { from, campaign, state: stateOf(campaign) };
    this.complain(undefined);
  }

  showSample(): void {
    const move = startSamples({ program: this.program, state: emptyState });
    if (move) this.receive({ ...newCampaign('Sample'), moves: [move] }, 'sample');
  }

  endVisit(): void {
    this.visit = undefined;
    this.complain(undefined);
  }
}

async function problemOf(job: () => Promise<unknown>): Promise<Problem | undefined> {
  try {
    await job();
    return undefined;
  } catch (caught) {
    if (caught instanceof RuleError) return caught.problems[0];
    if (!(caught instanceof DOMException)) throw caught;
    return {
      code: 'bad-campaign',
      message: 'This browser did not allow that, and nothing was changed.',
      hint: caught.message,
    };
  }
}
