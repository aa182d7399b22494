// A rule together with what follows its result, as one longer rule, which the prover and the evaluator take like any other.
import { sheetCalled } from '../../campaign/sheets.ts';
import { known } from '../../diagnostics/rule-error.ts';
import type { Program } from '../../evaluate/program.ts';
import type { Input, Rule, Sheet, Step } from '../../model/bundle.generated.ts';
import { formulasOfInput, slotsNeeded, slotsRead } from '../../model/expression.ts';

export interface WholeMove {
  /** Its inputs are followed by the fields that the move reads, and its steps by the changes that it makes. */
  rule: Rule;
  /** How many of the steps come before those changes. */
  stepsBefore: number;
}

export function wholeMove(rule: Rule, program: Program): WholeMove | undefined {
  const after = stepsAfter(rule);
  if (after.length === 0) return undefined;
  const sheets = [...Map.groupBy(rule.apply?.reads ?? [], ({ from }) => from.role)].map(([role, reads]) => {
    const sheet = sheetCalled(program, known(reads[0]).from.sheet);
    const slots = reads.map(({ from }) => slotOf(from.part, sheet));
    return { role, reads, slots, ...partsNeeded(sheet, slots) };
  });

  // Inputs have to stand in the first slots. All others get the next free one when they are first met.
  const numbering = new Map<string, number>();
  const slotFor = (role: string, slot: number): number => {
    const key = `${role} ${slot}`;
    if (!numbering.has(key)) numbering.set(key, numbering.size);
    return known(numbering.get(key));
  };
  rule.inputs.forEach((_, slot) => slotFor('', slot));
  for (const { role, fields } of sheets) for (const [slot] of fields) slotFor(role, slot);
  const standsFor = new Map(
    sheets.flatMap(({ role, reads, slots }) => reads.map(({ slot }, at) => [slot, [role, known(slots[at])]] as const)),
  );
  const moved = <Part extends Input | Step>(part: Part, role = ''): Part => ({
    ...renumbered(part, (slot) => slotFor(...((role === '' ? standsFor.get(slot) : undefined) ?? [role, slot]))),
    name: role === '' ? part.name : `${role}.${part.name}`,
  });

  const inputs = [
    ...rule.inputs,
    ...sheets.flatMap(({ role, fields }) => fields.map(([, field]) => moved(field, role))),
  ];
  const before = [
    ...sheets.flatMap(({ role, steps }) => steps.map((step) => moved(step, role))),
    ...rule.steps.map((step) => moved(step)),
  ];
  const steps = [...before, ...after.map((step, at) => moved({ ...step, slot: -1 - at }))];
  return { rule: { ...rule, inputs, steps, track: undefined }, stepsBefore: before.length };
}

function stepsAfter({ apply, sequels = [] }: Rule): Step[] {
  return [
    ...(apply?.refusals ?? []),
    ...(apply?.writes.map(({ step }) => step) ?? []),
    ...sequels.flatMap(({ rule: name, title: label, when, inputs }): Step[] => [
      ...(when ? [{ name, label, slot: 0, type: { kind: 'boolean' as const }, formula: when }] : []),
      ...inputs.map((step) => ({ ...step, when })),
    ]),
  ];
}

function slotOf(part: string, { inputs, steps }: Sheet): number {
  return steps.find(({ name }) => name === part)?.slot ?? inputs.findIndex(({ name }) => name === part);
}

function partsNeeded(
  { inputs, steps }: Sheet,
  wanted: readonly number[],
): { fields: [number, Input][]; steps: Step[] } {
  const needed = slotsNeeded(steps, wanted);
  for (const [slot, field] of [...inputs.entries()].reverse()) {
    if (needed.has(slot)) {
      for (const read of slotsRead(formulasOfInput(field).map(({ root }) => root))) needed.add(read);
    }
  }
  return {
    fields: [...inputs.entries()].filter(([slot]) => needed.has(slot)),
    steps: steps.filter(({ slot }) => needed.has(slot)),
  };
}

/** Slots stand in steps and names, and under `next` in a process. */
function renumbered<Part>(part: Part, slotFor: (slot: number) => number): Part {
  return JSON.parse(JSON.stringify(part), (key, value: unknown) => {
    if (key === 'slot' && typeof value === 'number') return slotFor(value);
    return key === 'next' && Array.isArray(value) ? value.map(slotFor) : value;
  }) as Part;
}
