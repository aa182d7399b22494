import { editSheets, remember, startAfresh } from '../../src/campaign/edit.ts';
import { fill, trackOf } from '../../src/campaign/fill.ts';
import { keep } from '../../src/campaign/kept.ts';
import { isPicked, pick, sheetName, type Role } from '../../src/campaign/roles.ts';
import type { Standing } from '../../src/campaign/sheets.ts';
import { reversal, reversible, type Reversible } from '../../src/campaign/undo.ts';
import { fail, RuleError, type Problem } from '../../src/diagnostics/rule-error.ts';
import type { Field } from '../../src/evaluate/field.ts';
import type { Program } from '../../src/evaluate/program.ts';
import type { Input, Rule } from '../../src/model/bundle.generated.ts';
import type { Move } from '../../src/model/campaign.generated.ts';
import type { Value } from '../../src/model/value.ts';
import type { CampaignStore } from '../campaign/store.ts';
import { Observable } from '../widget/observed.ts';
import type { Form } from './form.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { problemOf } from './question.ts';

/** Whether a rule reads the campaign or changes it. */
export function usesCampaign({ roles, apply, track, inputs }: Rule): boolean {
  return (roles ?? apply ?? track) !== undefined || inputs.some((input) => input.remember);
}

/** All that a calculator writes into the campaign. Each move is worked from the newest state, not from what is shown. */
export class Recorder extends Observable {
  /** Why the last move was refused. */
  problem?: Problem;
  readonly store: CampaignStore;
  readonly #program: Program;
  readonly #rule: Rule;
  /** What was remembered before the typing began, to go back to if what is typed is refused. */
  #typedOver?: { input: Input; value?: Value };
  readonly #saves = new Map<Input, Promise<unknown>>();

  constructor(store: CampaignStore, program: Program, rule: Rule) {
    super();
    this.store = store;
    this.#program = program;
    this.#rule = rule;
  }

  readonly #isOurs = ({ rule, ruleset }: Move): boolean => {
    const names = ({ id, formerly = [] }: Pick<Rule, 'id' | 'formerly'>): string[] => [id, ...formerly];
    const { ruleset: ours } = this.#program;
    return names(this.#rule).includes(rule ?? '') && [...names(ours), ...(ours.extends ?? [])].includes(ruleset);
  };

  /** This rule's moves, of those at hand. */
  get log(): Move[] {
    return this.store.recent.filter(this.#isOurs);
  }

  get reversible(): Reversible {
    return reversible(this.store.recent, this.#isOurs);
  }

  /** With `result`, the dice are a whole fight, which must come out as the player saw it. */
  async record({ asked }: Form, faces: readonly number[], result?: string): Promise<Outlook | undefined> {
    let outlook: Outlook | undefined;
    const move = await this.#make((standing) => {
      outlook = outlookOf(standing, this.#rule, fill(standing, this.#rule, asked, { startedOnly: true }), faces);
      if (outlook.problem) throw new RuleError(outlook.problem);
      if (result === undefined || outlook.move?.result === result) return outlook.move;
      return fail('refused-move', 'The sheets have just changed.', { hint: 'Look at the result again.' });
    });
    return move && outlook;
  }

  reverse(move: Move): Promise<unknown> {
    return this.#make(({ state }) => {
      // A second tap, or another tab, may have got there first.
      const isDone = this.store.recent.some(({ reverses }) => reverses === move.id);
      return isDone ? undefined : reversal(state, move);
    });
  }

  startAfresh(): Promise<unknown> {
    return this.#make((standing) => startAfresh(standing, this.#rule));
  }

  remembers(input: Input): boolean {
    return input.remember === true && trackOf(this.#rule, input)?.per === undefined;
  }

  /** Keeps what the form now has for one of the player's own numbers, or forgets it if the form is blank. */
  async remember(form: Form, input: Input, isTyping: boolean): Promise<void> {
    if (this.#typedOver?.input !== input) this.#typedOver = { input, value: form.remembered(input) };
    const own = form.chosen.has(input.name) ? form.fields.find((field) => field.input === input) : undefined;
    const value = own && (own.value ?? this.#typedOver.value);
    if (!isTyping) this.#typedOver = undefined;
    const save = this.#make((standing) => remember(standing, input, value));
    this.#saves.set(input, save);
    await save;
    if (this.#saves.get(input) === save) form.saving.delete(input.name);
    this.changed();
  }

  /** The role on whose sheet an input could be written. */
  homeOf({ filling }: Form, { field }: Input): Role | undefined {
    const role = filling.roles.find((one) => one.role === field?.role);
    return role && isPicked(role) && role.sheet.inputs.some(({ name }) => name === field?.part) ? role : undefined;
  }

  /** Writes an input on the sheet that fills it. */
  saveToSheet(role: Role, field: Field): Promise<unknown> {
    return this.#make((standing) => editSheets(standing, [{ ...role, values: valuesOf([field], role) }]));
  }

  /** Starts a named sheet from some of the form's numbers, unless it is there already. Gives whether it now is. */
  async startSheet(role: Role, typed: string, fields: readonly Field[]): Promise<boolean> {
    await this.#make((standing) => {
      const named = pick(standing, role, sheetName(typed));
      return named.isNew ? editSheets(standing, [{ ...named, values: valuesOf(fields, role) }]) : undefined;
    });
    return !this.problem;
  }

  async #make(work: (standing: Standing) => Move | undefined): Promise<Move | undefined> {
    this.problem = undefined;
    try {
      return await this.store.record((state) => work({ program: this.#program, state }));
    } catch (caught) {
      this.problem = problemOf(caught);
      this.changed();
      return undefined;
    }
  }
}

/** Those of the fields that stand on a role's sheet, by their names there. */
function valuesOf(fields: readonly Field[], { role, sheet }: Role): Record<string, unknown> {
  const entries = fields.flatMap(({ input: { field, type }, value, idle }) => {
    const isThere = field?.role === role && sheet.inputs.some(({ name }) => name === field.part);
    return isThere && value !== undefined && !idle ? [[field.part, keep(value, type)] as const] : [];
  });
  return Object.fromEntries(entries);
}
