import { trackOf } from '../../src/campaign/fill.ts';
import { makesMoves } from '../../src/campaign/record.ts';
import type { Role } from '../../src/campaign/roles.ts';
import type { Standing } from '../../src/campaign/sheets.ts';
import { emptyState } from '../../src/campaign/state.ts';
import { inputNamed } from '../../src/evaluate/inputs.ts';
import { Program } from '../../src/evaluate/program.ts';
import type { Input, Rule } from '../../src/model/bundle.generated.ts';
import type { Slice } from '../../src/render/calculators/slice.ts';
import type { CampaignStore } from '../campaign/store.ts';
import { Observable } from '../widget/observed.ts';
import { Form } from './form.ts';
import { Odds } from './odds.ts';
import { Original } from './original.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { Recorder } from './recorder.ts';
import { playTurn, resultOf, type Reach, type Turn } from './turn.ts';
import type { Kept, Visit } from './visit.ts';
import type { StartWorker } from './worker.ts';

/** What differs between a rule's page, an embed and the dice page. */
export interface Host {
  visit?: Visit;
  /** The inputs to start from, where no address holds them. */
  link?: Visit['link'];
  /** For a rule that uses the campaign. It must be ready. */
  store?: CampaignStore;
  onResult?: (result: object) => void;
  startWorker: StartWorker;
  /** Where links to the rules open. */
  target?: string;
  /** Where the sheets are, if the site's page of them would show another campaign than this one's. */
  ownSheetsHref?: string;
  /** The address of another rule's calculator with these inputs. */
  hrefOnward?: (rule: string, given: Record<string, string>) => string | undefined;
}

/** How long Record stays out of use after a move, in milliseconds: longer than a double tap. */
const restAfterMove = 700;

/** The state of one calculator. Each of its actions ends by telling those who listen. */
export class Calculator extends Observable {
  readonly slice: Slice;
  readonly host: Host;
  readonly program: Program;
  readonly rule: Rule;
  readonly odds: Odds;
  readonly original?: Original;
  readonly recorder?: Recorder;
  form: Form;

  /** The rule as far as it goes before any die is rolled. Missing while the inputs are at fault. */
  opening?: Turn;
  turn?: Turn;
  isByHand = false;
  /** The turn is played a round at a time, so no stray tap may throw it away. */
  isFight = false;
  /** A fight that gave way to other inputs or to a new one. */
  setAside?: Kept;
  /** What follows from the result that is shown. */
  outlook?: Outlook;
  /** The move just made here. A roll that was recorded stays in sight, though the form has moved on. */
  recorded?: Outlook & { kept?: Kept };
  /** Record was pressed over a what-if, and waits for a yes. */
  isAsking = false;
  isResting = false;
  /** Goes up with each roll or die that a view should bring into sight. */
  rollsMade = 0;
  #isRecording = false;
  #hasBeenUsed = false;

  constructor(slice: Slice, host: Host) {
    super();
    this.slice = slice;
    this.host = host;
    const program = (this.program = new Program(slice));
    const rule = (this.rule = program.rule(slice.rule));
    this.odds = new Odds(program, rule, host.startWorker, () => this.changed());
    this.original = slice.original && new Original(slice.original, rule.id);
    this.recorder = host.store && new Recorder(host.store, program, rule);
    this.form = new Form(this.standing, rule, host.visit?.link ?? host.link ?? []);

    const { kept, isHere } = host.visit?.earlier ?? {};
    if (kept && isHere) this.#restore(kept);
    else if (kept?.isFight) this.setAside = kept;
    this.#settle(false);
    this.#announce(this.opening);
    for (const source of [host.store, this.recorder]) source?.subscribe(() => this.#follow());
    host.visit?.whenLeftBehind(() => this.#writeAddress(false));
  }

  get standing(): Standing {
    return { program: this.program, state: this.host.store?.state ?? emptyState };
  }

  /** Whether these inputs leave anything to chance. */
  get rolls(): boolean {
    return this.opening?.waiting !== undefined && this.odds.steps.length > 0;
  }

  /** Whether Roll plays one round, and not the whole rule. */
  get isStepped(): boolean {
    return this.slice.hasProcess && !this.rule.track;
  }

  /** What was rolled or, since a rule without dice has its result at once, that result. */
  get shownTurn(): Turn | undefined {
    return this.turn ?? (this.rolls ? undefined : this.opening);
  }

  /** Without a text, the input goes back to its default, and is no longer remembered. */
  set(input: Input, text?: string, isTyping = false): void {
    const { form, recorder } = this;
    const isRemembered = recorder?.remembers(input);
    if (isRemembered) form.saving.add(input.name);
    this.change(() => form.set(input.name, text));
    if (isRemembered) void recorder?.remember(form, input, isTyping);
  }

  /** Makes a change to the inputs. If they come out other than they were, what was rolled for them goes. */
  change(make: () => void): void {
    const [before, kept] = [this.#texts, this.#kept];
    make();
    this.form.settle();
    this.isAsking = false;
    if (this.#texts !== before) this.#clear(kept);
    this.#settle(true);
    this.#announce(this.opening);
  }

  /** Picks a role's sheet. Naming one at last, so as to record a roll on it, keeps the roll. */
  pick({ role, name: earlier }: Role, name: string): void {
    if (earlier === undefined && !this.recorded) return this.#carryOn(() => this.form.set(role, name), true);
    this.change(() => {
      if (this.recorded) this.#clear();
      this.form.set(role, name);
    });
  }

  /** Takes these what-ifs back. A roll stands if its dice suit the campaign's numbers too. */
  goBack(inputs: readonly Input[]): void {
    const make = (): void => inputs.forEach(({ name }) => this.form.set(name));
    if (this.isFight || this.recorded) this.change(make);
    else this.#carryOn(make, true, false);
  }

  /** Plays the rule with these faces, and rolls on as far as `reach`. Nothing changes. */
  attempt(reach: Reach, faces: number[]): Turn {
    return playTurn(this.program, this.rule, this.form.values, faces, reach);
  }

  /** Plays the rule and shows it. Nothing is recorded until the player says so. */
  play(reach: Reach, faces: number[]): void {
    const turn = this.attempt(reach, faces);
    if (faces.length === 0) this.#clear(this.turn?.waiting ? undefined : this.#kept);
    if (reach !== 'round' || faces.length === 0) this.rollsMade++;
    this.turn = turn;
    this.isByHand = reach === 'none';
    this.isFight ||= this.isStepped && turn.faces.length > 0 && turn.waiting !== undefined;
    this.#settle(false);
    this.#announce(turn);
  }

  /** Ends a fight, or swaps it for the one that was set aside. */
  leaveFight(next?: Kept): void {
    if (next) this.setAside = undefined;
    this.#clear(this.#kept);
    if (next) this.#restore(next);
    this.#settle(true);
  }

  async record(isSure = false): Promise<void> {
    const { recorder, form, shownTurn, outlook } = this;
    if (!recorder || !shownTurn || !outlook?.move || this.isResting) return;
    this.isAsking = !isSure && form.whatIfs.length > 0;
    this.isResting = this.#isRecording = !this.isAsking;
    this.changed();
    if (this.isAsking) return;

    const kept = this.#kept;
    const made = await recorder.record(form, shownTurn.faces, this.isFight ? outlook.move.result : undefined);
    this.#isRecording = false;
    if (made) {
      this.recorded = { ...made, kept };
      const before = new Map(form.filling.sources.map(({ input, value }) => [input, JSON.stringify(value)]));
      form.settle(this.standing);
      // What the move has changed follows the campaign from here on, and so does all that is tracked.
      for (const input of this.rule.inputs) {
        const isChanged = made.move?.changes.some(
          (change) => change.kind === 'set' && change.field === input.field?.part,
        );
        const isMoved = before.has(input) && before.get(input) !== JSON.stringify(form.sourceOf(input)?.value);
        if (trackOf(this.rule, input) ?? (isChanged === true || isMoved)) form.chosen.delete(input.name);
      }
    }
    setTimeout(() => {
      this.isResting = false;
      this.changed();
    }, restAfterMove);
    this.#carryOn(() => undefined, true);
  }

  get #texts(): string {
    return JSON.stringify(this.form.fields.map((field) => this.form.textOf(field)));
  }

  /** The turn, if it would be missed. */
  get #kept(): Kept | undefined {
    const { turn, isByHand, isFight } = this;
    const matters = turn && turn.faces.length > 0 && !this.recorded && (isFight || makesMoves(this.rule));
    return matters ? { link: this.form.wholeLink(), faces: turn.faces, isByHand, isFight } : undefined;
  }

  #clear(kept?: Kept): void {
    if (kept?.isFight) this.setAside = kept;
    this.turn = this.recorded = undefined;
    this.isFight = this.isAsking = false;
    if (this.recorder) this.recorder.problem = undefined;
  }

  /** The rules may have changed since, so that the dice no longer fit them. */
  #restore({ link, faces, isByHand, isFight }: Kept): void {
    const form = new Form(this.standing, this.rule, link);
    const turn = form.isReady ? playTurn(this.program, this.rule, form.values, faces, 'none') : undefined;
    if (turn && !turn.problem) Object.assign(this, { form, turn, isByHand, isFight });
  }

  #follow(): void {
    if (this.#isRecording) return;
    const { move, kept } = this.recorded ?? {};
    if (move && this.recorder?.log.some(({ reverses }) => reverses === move.id)) this.#clear(kept);
    this.#carryOn(() => undefined, false);
  }

  /**
   * Brings the form up to date, with the dice left on the table. A single roll is worked again for the new numbers. A
   * fight, or a roll whose dice no longer suit, keeps the numbers that it had, which become what-ifs.
   */
  #carryOn(make: () => void, isUsed: boolean, mayKeepNumbers = true): void {
    const { form, turn } = this;
    const [before, link] = [this.#texts, form.wholeLink()];
    form.settle(this.standing);
    make();
    if (isUsed) this.isAsking = false;
    if (turn && !this.recorded && this.#texts !== before) {
      const again = form.isReady && !this.isFight ? this.attempt('none', turn.faces) : undefined;
      if (again && !again.problem && !again.results === !turn.results) this.turn = again;
      else if (!mayKeepNumbers) this.#clear();
      else {
        for (const [name, text] of link) if (inputNamed(this.rule, name)) form.chosen.set(name, text);
        form.settle();
      }
    }
    this.#settle(isUsed);
  }

  /** `isUsed` where the player has just changed the inputs. */
  #settle(isUsed: boolean): void {
    const { form, turn } = this;
    this.opening = form.isReady ? this.attempt('none', []) : undefined;
    const result = this.opening && !(turn && this.recorded) ? this.shownTurn : undefined;
    this.outlook = result?.results && outlookOf(this.standing, this.rule, form.filling, result.faces);
    const faces = this.isFight && turn?.waiting ? turn.faces : undefined;
    this.odds.ask(this.opening && { given: form.given, rolls: this.rolls, faces });
    this.#writeAddress(isUsed);
    this.changed();
  }

  /** A link that was only opened stays as it is, unless the campaign adds to it. */
  #writeAddress(isUsed: boolean): void {
    const { form, host } = this;
    this.#hasBeenUsed ||= isUsed || (form.filling.sources.length > 0 && form.strays.length === 0);
    if (this.#hasBeenUsed) host.visit?.write(form.wholeLink(), form.link(), isUsed);
    const kept = this.#kept;
    host.visit?.keep(kept ?? this.setAside, kept !== undefined);
  }

  #announce(turn?: Turn): void {
    if (turn?.results) this.host.onResult?.(resultOf(this.program, this.rule, this.odds.steps, this.form.values, turn));
  }
}
