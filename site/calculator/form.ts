import { heldIn, rememberedCell } from '../../src/campaign/cells.ts';
import { fill, trackOf, type Filling, type Source } from '../../src/campaign/fill.ts';
import { isSameKept, keep } from '../../src/campaign/kept.ts';
import type { Standing } from '../../src/campaign/sheets.ts';
import { RuleError, type Problem } from '../../src/diagnostics/rule-error.ts';
import type { Field } from '../../src/evaluate/field.ts';
import { fillIn, inputNamed, type Given } from '../../src/evaluate/inputs.ts';
import { readValue, writeValue } from '../../src/evaluate/types/all.ts';
import type { Input, Rule } from '../../src/model/bundle.generated.ts';
import { isRational } from '../../src/model/rational.ts';
import type { Value } from '../../src/model/value.ts';
import { nearestAllowed } from '../fields/nearest-allowed.ts';
import type { Link } from '../widget/link.ts';
import { takenFrom } from './read-link.ts';

/**
 * What a player has chosen, what the campaign has for the rest, and what the rule makes of both. It only reads the
 * campaign. An input that is chosen just as the campaign has it follows the campaign from then on.
 */
export class Form {
  /** Inputs and the names of sheets, as text: from the link, or set by hand. */
  readonly chosen: Map<string, string>;
  /** The values that no longer fit the inputs above them. They are kept, and come back when they fit again. */
  readonly moved = new Map<string, string>();
  /** Inputs that are on their way into the campaign, which is behind until they arrive. */
  readonly saving = new Set<string>();
  /** What the link gave that the rule cannot take. */
  strays: Problem[];
  fields: Field[] = [];
  /** `chosen`, with what was moved as it now stands. */
  asked: Given = {};
  filling: Filling = { given: {}, roles: [], sources: [], problems: [], unpicked: [] };
  /** Inputs that are refused, not moved, when they do not fit: a link's, and the one being set. */
  #firm: string[];
  #lastSet?: string;
  #standing: Standing;
  readonly #rule: Rule;

  constructor(standing: Standing, rule: Rule, link: Link) {
    this.#standing = standing;
    this.#rule = rule;
    ({ chosen: this.chosen, strays: this.strays } = takenFrom(link, standing.program, rule));
    this.#firm = [...this.chosen.keys()];
    this.settle(standing);
  }

  /** What the rule is worked with. */
  get given(): Given {
    return this.filling.given;
  }

  get values(): Value[] {
    return this.fields.map(({ value }) => value ?? null);
  }

  get isReady(): boolean {
    return (
      this.strays.length + this.filling.problems.length === 0 && this.fields.every((field) => field.value !== undefined)
    );
  }

  /** A field that is not asked for shows while it counts, and stays while it is being changed. */
  get shown(): Field[] {
    return this.fields.filter(({ input, idle }) => !idle || input.name === this.#lastSet);
  }

  /** What the campaign has for the inputs that were chosen otherwise. */
  get whatIfs(): Source[] {
    return this.filling.sources.filter(({ input: { name } }) => this.chosen.has(name) && !this.saving.has(name));
  }

  sourceOf(input: Input): Source | undefined {
    return this.filling.sources.find((source) => source.input === input);
  }

  /** Also where it is out of this rule's range. */
  remembered(input: Input): Value | undefined {
    const { program, state } = this.#standing;
    return this.#read(heldIn(state, rememberedCell(program.ruleset, input)), input);
  }

  /** Sets an input or picks a role's sheet. Without a text, it goes back to the campaign or to its default. */
  set(name: string, text?: string): void {
    if (text === undefined) this.chosen.delete(name);
    else this.chosen.set(name, text);
    // A number that was set by hand for one port or ship must not follow the player to the next.
    const hadSheet = this.filling.roles.some((role) => role.role === name && role.name !== undefined);
    for (const input of this.#rule.inputs) {
      const isBound = (hadSheet && input.field?.role === name) || trackOf(this.#rule, input)?.per === name;
      if (isBound && input.name !== name) this.chosen.delete(input.name);
    }
    this.#firm = [name, ...this.fields.flatMap(({ problem }) => problem?.input ?? [])];
    this.#lastSet = name;
    const wasAsked = this.fields.map(isAsked);
    this.settle();
    // What the form stops asking for goes back to its default, which can end the asking for more.
    wasAsked.forEach((was, at) => {
      const field = this.fields[at];
      if (was && field && !isAsked(field) && this.chosen.delete(field.input.name)) this.settle();
    });
  }

  /** Works out every field, from the campaign as it now stands. */
  settle(standing = this.#standing): void {
    this.#standing = standing;
    this.moved.clear();
    const asked = new Map(this.chosen);
    do this.#fill(Object.fromEntries(asked));
    while (this.fields.some((field) => this.#moveToFit(field, asked)));

    for (const field of this.fields) {
      const { input, value } = field;
      const held = this.#read(this.sourceOf(input)?.value, input);
      if (
        held === undefined ||
        value === undefined ||
        !isAsked(field) ||
        this.saving.has(input.name) ||
        this.moved.has(input.name)
      ) {
        continue;
      }
      if (isSameKept(keep(held, input.type), keep(value, input.type))) {
        for (const map of [this.chosen, asked]) map.delete(input.name);
      }
    }
    this.asked = Object.fromEntries(asked);
  }

  #fill(asked: Given): void {
    try {
      this.filling = fill(this.#standing, this.#rule, asked, { startedOnly: true });
    } catch (caught) {
      if (!(caught instanceof RuleError)) throw caught;
      // A name that no sheet can have.
      const inputs = Object.entries(asked).filter(([name]) => inputNamed(this.#rule, name));
      const { roles } = fill(this.#standing, this.#rule, {});
      this.filling = {
        given: Object.fromEntries(inputs),
        roles,
        sources: [],
        problems: [...caught.problems],
        unpicked: [],
      };
    }
    this.fields = fillIn(this.#standing.program, this.#rule, this.given).fields;
  }

  /** Brings into range a number that was chosen earlier, or that is remembered from a rule with a wider range. */
  #moveToFit(field: Field, asked: Map<string, string>): boolean {
    const { program } = this.#standing;
    const { input, problem } = field;
    if (this.moved.has(input.name)) return false;
    const isMisfit = problem?.code === 'out-of-range' && !this.#firm.includes(input.name);
    const isPassedOver = input.remember && isAsked(field) && !this.sourceOf(input) && !trackOf(this.#rule, input);
    const chosen = asked.get(input.name);
    const value = chosen === undefined ? isPassedOver && this.remembered(input) : isMisfit && this.#read(chosen, input);
    if (!isRational(value)) return false;
    this.moved.set(input.name, writeValue(value, input.type, program.notation));
    asked.set(input.name, writeValue(nearestAllowed(field, value), input.type, program.notation));
    return true;
  }

  #read(given: unknown, input: Input): Value | undefined {
    try {
      return given === undefined ? undefined : readValue(given, input, this.#standing.program.notation);
    } catch (caught) {
      if (caught instanceof RuleError) return undefined;
      throw caught;
    }
  }

  textOf({ input, value }: Field): string {
    const given = new Map(Object.entries(this.given)).get(input.name) ?? '';
    const known = value ?? (typeof given === 'string' ? undefined : this.#read(given, input));
    if (known !== undefined) return writeValue(known, input.type, this.#standing.program.notation);
    return typeof given === 'string' ? given : JSON.stringify(given);
  }

  /** What was chosen, and the other inputs that `also` names. */
  link(also: (input: Input) => boolean = () => false): Link {
    const picks = this.filling.roles.flatMap(({ role, name = this.chosen.get(role) }): Link =>
      name === undefined || inputNamed(this.#rule, role) ? [] : [[role, name]],
    );
    const inputs = this.fields.flatMap((field): Link => {
      const text = this.textOf(field);
      const isNamed = this.chosen.has(field.input.name) || (also(field.input) && !field.idle);
      return isNamed && (text || field.value !== undefined) ? [[field.input.name, text]] : [];
    });
    return [...picks, ...inputs];
  }

  /** Names all that could differ on another device, so that the link shows everyone the same. */
  wholeLink(): Link {
    return this.link((input) => !!(input.remember ?? input.field ?? trackOf(this.#rule, input)));
  }

  get refused(): Input[] {
    return this.fields.flatMap(({ input, problem }) => (problem && this.chosen.has(input.name) ? input : []));
  }

  /** For an embed, which must follow its readers' campaign, and pin neither a score of today nor a mistake. */
  lastingLink(): Link {
    const leftOut = new Set([
      ...(this.#rule.track?.map(({ input }) => input) ?? []),
      ...this.refused.map(({ name }) => name),
    ]);
    return this.link(({ remember }) => remember === true).filter(([name]) => !leftOut.has(name));
  }
}

function isAsked({ idle }: Field): boolean {
  return idle === undefined;
}
