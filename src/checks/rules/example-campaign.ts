// The part of an example that is about sheets. A name with a dot is a field: as it stands before the move under "given",
// and afterwards under "expect".
import { editSheets } from '../../campaign/edit.ts';
import { fill, fillWhole, type Filling } from '../../campaign/fill.ts';
import { moveOf, playRule } from '../../campaign/record.ts';
import type { Role } from '../../campaign/roles.ts';
import { readSheet, type Part, type Standing } from '../../campaign/sheets.ts';
import { applyMove, emptyState } from '../../campaign/state.ts';
import { advise } from '../../diagnostics/advice.ts';
import { fail, RuleError } from '../../diagnostics/rule-error.ts';
import type { DiceSource } from '../../dice/source.ts';
import type { Given } from '../../evaluate/inputs.ts';
import type { Program } from '../../evaluate/program.ts';
import type { Rule } from '../../model/bundle.generated.ts';

export const isOfSheet = (name: string): boolean => name.includes('.');

export interface ExampleCampaign {
  standing: Standing;
  filling: Filling;
}

function roleIn(written: string, roles: readonly Role[]): [Role, string] {
  const [name = '', part = ''] = written.split('.');
  const advice = advise(
    name,
    roles.map(({ role }) => role),
  );
  const role = roles.find((other) => other.role === name);
  return role
    ? [role, part]
    : fail('unknown-sheet', `This rule works on no sheet called "${name}".`, { ...advice, input: written });
}

/** A campaign of just the sheets that the rule works on. One of several is named after its role, unless a name is given. */
export function campaignFor(program: Program, rule: Rule, given: Given): ExampleCampaign {
  const empty = { program, state: emptyState };
  const inputs = Object.fromEntries(Object.entries(given).filter(([name]) => !isOfSheet(name)));
  const unnamed = fill(empty, rule, inputs).roles.filter(({ sheet, name }) => sheet.many && name === undefined);
  const asked = { ...Object.fromEntries(unnamed.map(({ role }) => [role, role])), ...inputs };
  const { roles } = fill(empty, rule, asked);
  const fields = Object.keys(given)
    .filter(isOfSheet)
    .map((written) => [...roleIn(written, roles), given[written]] as const);
  const edits = roles.map((role) => ({
    ...role,
    values: Object.fromEntries(fields.flatMap(([owner, field, value]) => (owner === role ? [[field, value]] : []))),
  }));
  const start = editSheets(empty, edits);
  const standing = { program, state: start ? applyMove(emptyState, start) : emptyState };
  return { standing, filling: fillWhole(standing, rule, asked) };
}

/** The sheets after the move, or else why they refuse it. */
export function afterMove(
  { standing, filling }: ExampleCampaign,
  rule: Rule,
  dice: DiceSource,
): { refusal: string } | { partCalled: (written: string) => Part } {
  const played = playRule(standing, rule, filling, dice);
  try {
    const state = applyMove(standing.state, moveOf(standing, played));
    return { partCalled: (written) => partIn({ ...standing, state }, written, filling.roles) };
  } catch (caught) {
    if (caught instanceof RuleError && caught.problems[0]?.code === 'refused-move') return { refusal: caught.message };
    throw caught;
  }
}

function partIn(standing: Standing, written: string, roles: readonly Role[]): Part {
  const [role, name] = roleIn(written, roles);
  const { parts } = readSheet(standing, role);
  const advice = advise(
    name,
    parts.map((part) => part.name),
  );
  return (
    parts.find((part) => part.name === name) ??
    fail('unknown-field', `The sheet "${role.sheet.id}" has no field or step called "${name}".`, advice)
  );
}
