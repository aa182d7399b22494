// The items of a list, with those that counted marked.
import { countedFaces } from '../dice/counted.ts';
import type { Program } from '../evaluate/program.ts';
import type { TraceEvent } from '../evaluate/trace.ts';
import { asText } from '../evaluate/types/all.ts';
import type { Expression } from '../model/bundle.generated.ts';
import { argumentAt } from '../model/expression.ts';
import { formatValue } from '../model/format.ts';
import { equal, isList, type Value } from '../model/value.ts';
import { Working } from './working.ts';

type Event<Kind extends TraceEvent['kind']> = Extract<TraceEvent, { kind: Kind }>;

export interface DiceDetail {
  kind: 'dice';
  notation: string;
  sides: number;
  faces: number[];
  /** For each face. It is missing where all count, since none was rerolled, outdone or dropped. */
  counted?: boolean[];
  total: number;
}

export interface ItemsDetail {
  kind: 'items';
  /** The test that they took, or what picked among them or was worked out for each, as it is written. */
  of: string;
  /** `working` is `of` with that item's values filled in, where the item alone does not say enough. */
  items: { value: string; counted: boolean; working?: string }[];
}

export function diceDetail({ notation, handful, faces, rolled }: Event<'dice'>): DiceDetail {
  const total = typeof rolled === 'number' ? rolled : rolled.reduce((sum, face) => sum + face, 0);
  const detail: DiceDetail = { kind: 'dice', notation, sides: handful.sides, faces, total };
  if (handful.plain && handful.kept === handful.count) return detail;
  const counted = countedFaces(handful, faces);
  return counted.includes(false) ? { ...detail, counted } : detail;
}

/** A record that starts with a name goes by that, as a hero does. */
function itemText(item: Value, list: Expression, program: Program): string {
  if (list.type?.kind !== 'list') return formatValue(item, undefined, program.notation);
  const { of } = list.type;
  const name = of.kind === 'record' && isList(item) ? item[0] : undefined;
  return typeof name === 'string' && name !== '' ? name : asText(item, of, program);
}

export function pickedDetail(
  { node, formula, items, picked }: Event<'picked'>,
  program: Program,
): ItemsDetail | undefined {
  const left = [...picked];
  const marked = items.map((item) => {
    const at = left.findIndex((other) => equal(item, other));
    if (at >= 0) left.splice(at, 1);
    return { value: itemText(item, argumentAt(node, 0), program), counted: at >= 0 };
  });
  return items.length > 1 || node.name === 'without'
    ? { kind: 'items', of: formula.text.slice(...node.span), items: marked }
    : undefined;
}

export function eachDetail({ node, formula, turns }: Event<'each'>, program: Program): ItemsDetail | undefined {
  const [list, value, test] = [argumentAt(node, 0), argumentAt(node, 1), node.args[2]];
  // Reading one field of each says no more than the list that it gives.
  if (turns.length === 0 || (!test && ['item', 'field', 'cell'].includes(value.kind))) return undefined;
  const shown = test ?? value;
  const isPlain =
    test !== undefined && list.type?.kind === 'list' && list.type.of.kind === 'number' && !program.rolls(test);
  const items = turns.map(({ item, counted, events }) => ({
    value: itemText(item, list, program),
    counted,
    ...(!isPlain && { working: new Working(events, program).of(shown, formula) }),
  }));
  return { kind: 'items', of: formula.text.slice(...shown.span), items };
}
