// Filling a rule's inputs from a campaign. The rule itself stays a pure function of them.
import { RuleError, type Problem } from '../diagnostics/rule-error.ts';
import type { Field } from '../evaluate/field.ts';
import { fillIn, inputNamed, type Given } from '../evaluate/inputs.ts';
import { asText } from '../evaluate/types/all.ts';
import type { Input, Rule, Tracked } from '../model/bundle.generated.ts';
import type { Kept } from '../model/campaign.generated.ts';
import { fold } from '../model/names.ts';
import { heldIn, rememberedCell, trackedCell, type Cell } from './cells.ts';
import { isPicked, nearMiss, pick, rolesOf, unpicked, type Role } from './roles.ts';
import { keptOf, partCalled, readSheet, sheetNames, troubleWith, type FilledSheet, type Standing } from './sheets.ts';

/** What the campaign has for one input, whether or not something else was given. */
export interface Source {
  input: Input;
  value: Kept;
  /** The sheet that it stands on. Missing for a remembered or tracked value. */
  sheet?: FilledSheet;
}

export interface Filling {
  /** The inputs alone: those given, and for the rest what the campaign has. */
  given: Given;
  roles: Role[];
  sources: Source[];
  /** Names that cannot be picked, and fields that no longer fit. There is no answer until they are mended. */
  problems: Problem[];
  /** Roles that would fill some input, had one of the campaign's sheets been picked. */
  unpicked: Problem[];
}

export interface FillOptions {
  /** Leaves an input at its own default while nothing is written on its sheet, for someone who keeps no sheets. */
  startedOnly?: boolean;
}

/** `asked` holds inputs, and the name of a sheet for each role. What it gives always wins. */
export function fill(standing: Standing, rule: Rule, asked: Given, { startedOnly }: FillOptions = {}): Filling {
  const { program } = standing;
  const open = rolesOf(program, rule);
  const isRole = (name: string): boolean =>
    !inputNamed(rule, name) && open.some(({ role, sheet }) => sheet.many && fold(role) === fold(name));
  const own = Object.entries(asked).filter(([name, value]) => !isRole(name) && value !== undefined);
  const isGiven = (input: Input): boolean => own.some(([name]) => inputNamed(rule, name) === input);
  const givenWith = (sources: readonly Source[]): Given =>
    Object.fromEntries([
      ...sources.flatMap(({ input, value }) => (isGiven(input) ? [] : [[input.name, value] as const])),
      ...own,
    ]);
  const formWith = (sources: readonly Source[]): Field[] => fillIn(program, rule, givenWith(sources)).fields;

  let sources = rule.inputs.flatMap((input) =>
    input.remember && !trackOf(rule, input) ? held(standing, input, rememberedCell(program.ruleset, input)) : [],
  );
  const plain = formWith(sources);
  const roles = open.map((role) => pick(standing, role, nameFor(role, asked, plain)));
  const problems = roles.flatMap((role) => nearMiss(standing, role) ?? []);
  const waiting = new Map<Input, Role>();
  for (const role of roles) {
    const inputs = rule.inputs.filter(({ field }) => field?.role === role.role);
    const sheet = inputs.length > 0 && isPicked(role) ? readSheet(standing, role) : undefined;
    for (const input of inputs) {
      if (!sheet && !isGiven(input) && sheetNames(standing, role.sheet).length > 0) waiting.set(input, role);
      if (!sheet) continue;
      const part = partCalled(sheet, input.field?.part ?? '');
      if (startedOnly && !sheet.inUse && part.held === undefined) continue;
      // A quotient has no unit of its own, and can fill a percentage.
      const isUnitless = part.type.kind === 'number' && part.type.unit === undefined;
      const value = keptOf(isUnitless ? { ...part, type: input.type } : part);
      if (value !== undefined) sources.push({ input, value, sheet });
      if (part.value === undefined && !isGiven(input)) {
        problems.push({ ...troubleWith(sheet, part), input: input.name });
      }
    }
  }

  const form = formWith(sources);
  for (const input of rule.inputs.filter((other) => trackOf(rule, other))) {
    sources.push(...held(standing, input, trackedCellIn(standing, rule, input, form)));
  }
  // Each that goes may change what the form asks for below it.
  for (let idle; (idle = idleAmong(sources, formWith(sources), rule, isGiven));) {
    sources = sources.toSpliced(sources.indexOf(idle), 1);
  }
  // A sheet need not be picked for what the form does not ask.
  const needed = formWith(sources).flatMap(({ input, idle }) => (idle === undefined && waiting.get(input)) || []);
  return {
    given: givenWith(sources),
    roles,
    sources,
    problems,
    unpicked: [...new Set(needed)].map((role) => unpicked(standing, role)),
  };
}

/** As `fill`, for a caller that has no form in which to show a problem. */
export function fillWhole(standing: Standing, rule: Rule, asked: Given): Filling {
  const filling = fill(standing, rule, asked);
  const problems = [...filling.problems, ...filling.unpicked];
  if (problems.length > 0) throw new RuleError(...problems);
  return filling;
}

export function trackOf({ track }: Rule, { name }: Input): Tracked | undefined {
  return track?.find(({ input }) => input === name);
}

/** The cell of a tracked input, for the port or ship that the form names. */
export function trackedCellIn({ program }: Standing, rule: Rule, input: Input, form: readonly Field[]): Cell {
  const per = form.find((field) => field.input.name === trackOf(rule, input)?.per);
  return trackedCell(program.ruleset, rule, input, per && asText(per.value ?? null, per.input.type, program));
}

function held({ state }: Standing, input: Input, cell: Cell): Source[] {
  const value = heldIn(state, cell);
  return value === undefined ? [] : [{ input, value }];
}

/** An input that is called as a role names its sheet, while the form asks for it. */
function nameFor({ role }: Role, asked: Given, form: readonly Field[]): string | undefined {
  const field = form.find(({ input }) => input.name === role);
  if (field?.idle) return '';
  const name = field ? field.value : Object.entries(asked).find(([key]) => fold(key) === fold(role))?.[1];
  return typeof name === 'string' || typeof name === 'number' ? String(name) : undefined;
}

/** What the form does not ask for keeps its default, and so does a remembered number that this rule does not allow. */
function idleAmong(
  sources: readonly Source[],
  form: readonly Field[],
  rule: Rule,
  isGiven: (input: Input) => boolean,
): Source | undefined {
  for (const { input, idle, problem } of form) {
    const source = sources.find((other) => other.input === input);
    if (!source || isGiven(input) || trackOf(rule, input)) continue;
    if (idle !== undefined || (problem && !source.sheet)) return source;
  }
  return undefined;
}
