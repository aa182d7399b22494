// A house rule's changes to the inputs or the steps of one rule, and to the steps inside its processes.
import { attemptEach } from '../compile/attempt.ts';
import { placeOf, placeOfText } from '../compile/declared-names.ts';
import { detailsOf, type StepDetails } from '../compile/rule/steps.ts';
import { fail } from '../diagnostics/rule-error.ts';
import type { Change } from '../model/bundle.generated.ts';
import type { Notation } from '../model/quantity.ts';
import type { Keyed, Scalar } from '../parse/located.ts';
import type { Touch, Definition } from './book.ts';
import { placingKeys, processBlocks, withAdded, type Parts } from './place-steps.ts';
import { notFound, type Candidate } from './targets.ts';
import { isSame, mapOf, only, overlaid, partsOf, refuseKeys, textOf, without } from './written.ts';

export interface PartChanges {
  rule: Definition<'rules'>;
  add: ReadonlyMap<string, Scalar>;
  remove: ReadonlyMap<string, Scalar>;
  /** Those of `add` and `remove` that have found their part. */
  used: Set<Scalar>;
  /** Every inherited part, for suggestions. */
  known: Candidate[];
  touches: Touch[];
  hasShow: boolean;
  notation: Notation;
}

type PartKind = 'input' | 'step';

/** A rule's inputs, its steps, or one block of a process. */
interface Group {
  kind: PartKind;
  /** The way to the block of a process: its step, and "start" or "round". */
  within: readonly string[];
  changes: PartChanges;
}

/** Gives the group as it is after the change, from whatever other parents have made of it. */
type Changer = (group: Keyed | undefined, waived: ReadonlySet<Touch>) => Keyed;

/** Keys that stand for one another, so that giving one drops the rest. */
const alternatives = {
  input: [['from'], ['choices'], ['range']],
  step: [['formula'], ['start', 'round', 'until', 'rounds']],
};

export function changeParts(inherited: Keyed | undefined, given: Keyed | undefined, group: Group): Changer {
  const { rule, known, touches, hasShow, notation } = group.changes;
  const old = new Map(inherited && partsOf(inherited));
  const fresh = new Map(given && partsOf(given));

  const removed = new Map<string, Touch>();
  const edits = new Map<string, Changer | undefined>();
  attemptEach([...old], ([name, part]) => {
    known.push({ name, place: placeOf(part) });
    const removal = touchRemoval(name, part, group);
    if (removal) removed.set(name, removal);
    else edits.set(name, editPart(name, part, fresh.get(name), group));
  });
  const kept = (parts: Parts, waived?: ReadonlySet<Touch>): Parts =>
    parts.filter(([name]) => {
      const removal = removed.get(name);
      return !removal || waived?.has(removal);
    });
  const added = [...fresh].filter(([name]) => !old.has(name) || removed.has(name));
  touchAdditions(added, [...old], kept([...old]), group);

  function change(current: Keyed | undefined, waived: ReadonlySet<Touch>): Parts {
    const parts = kept(current ? partsOf(current) : [], waived);
    const edited: Parts = parts.map(([name, part]) => [name, edits.get(name)?.(part, waived) ?? part]);
    return withAdded(edited, added, notation);
  }

  // Without "show" the last step is the main result, so the order of two parents' new steps would pick a winner.
  const showsLast = group.kind === 'step' && group.within.length === 0 && !hasShow;
  const [lastName, last] = change(inherited, new Set()).at(-1) ?? [];
  if (showsLast && last && added.some(([name]) => name === lastName)) {
    const subject = `what "${rule.name}" shows`;
    touches.push({ path: [rule.key, 'settings', 'show'], subject, place: placeOf(last), collides: true });
  }
  return (current, waived) => mapOf(placeOf(current ?? rule.declaration), change(current, waived));
}

/** "fight.hits", for a step inside a process. */
function fullName(name: string, { within }: Group): string {
  return [...within.filter((_, at) => at % 2 === 0), name].join('.');
}

function touch(
  name: string,
  group: Group,
  given: Pick<Touch, 'place' | 'keys' | 'removes'>,
  change?: Pick<Change, 'action' | 'before' | 'after'>,
): Touch {
  const { kind, within } = group;
  const { rule, touches } = group.changes;
  const part = fullName(name, group);
  const made: Touch = {
    path: [rule.key, 'parts', ...within, name],
    subject: `the ${kind} "${part}" of "${rule.name}"`,
    ...given,
    change: change && { kind, part, ...change },
  };
  touches.push(made);
  return made;
}

/** "from", "choices" and "range" all say what an input may be, so they count as one key. */
function keysGiven(details: StepDetails): Pick<Touch, 'place' | 'keys'> {
  const keys = Object.keys(details).map((key) => (alternatives.input.flat().includes(key) ? 'range' : key));
  return { place: placeOf(details), keys };
}

/** The touch, if "remove" names the part. A bare name there is a step of the rule itself, never a namesake inside a process. */
function touchRemoval(name: string, part: Keyed, group: Group): Touch | undefined {
  const named = group.changes.remove.get(fullName(name, group));
  if (!named) return undefined;
  group.changes.used.add(named);
  return touch(name, group, { place: placeOfText(named), removes: true }, { action: 'removed', before: textOf(part) });
}

/** Nothing if the part stays as it is. */
function editPart(name: string, part: Keyed, given: Keyed | undefined, group: Group): Changer | undefined {
  const { kind, within, changes } = group;
  if (given && changes.add.has(fullName(name, group))) {
    fail('defined-twice', `"${changes.rule.name}" already has ${kind === 'input' ? 'an input' : 'a step'} "${name}".`, {
      place: placeOf(given),
      related: [{ place: placeOf(part), label: 'It stands here' }],
      hint: 'To change it, take it out of "add". Otherwise pick another name.',
    });
  }
  const old = detailsOf(part);
  const wanted = detailsOf(given ?? mapOf(placeOf(part), []));
  refuseKeys(
    wanted,
    placingKeys,
    'for a step that is there already',
    'To move it, name it under both "remove" and "add".',
  );

  const blocks = wanted.formula ? [] : processBlocks.filter((block) => old[block]);
  const inner = blocks.map((block) => ({
    block,
    change: changeParts(old[block], wanted[block], { ...group, within: [...within, name, block] }),
  }));
  const differing = touchKeys(name, old, without(wanted, blocks), group);
  if (!differing && inner.length === 0) return undefined;
  return (current = part, waived) => {
    const now = detailsOf(current);
    const present = inner.filter(({ block }) => now[block]);
    const changedBlocks = present.map(({ block, change }) => [block, change(now[block], waived)] as const);
    const changed = overlaid(now, mapOf(placeOf(now), changedBlocks));
    return differing ? withKeys(changed, differing, kind) : changed;
  };
}

/** Gives the keys that differ, if any do. One that is only restated stays the inherited one, and so keeps its names. */
function touchKeys(name: string, old: StepDetails, given: StepDetails, group: Group): StepDetails | undefined {
  const inherited = new Map(partsOf(old));
  const keys = partsOf(given)
    .filter(([key, value]) => !isSame(inherited.get(key), value))
    .map(([key]) => key);
  if (keys.length === 0) {
    if (partsOf(given).length > 0) touch(name, group, keysGiven(given));
    return undefined;
  }
  const differing = only(given, keys);
  const [before, after] = [shortText(only(old, keys)) || undefined, shortText(differing)];
  touch(name, group, keysGiven(given), { action: 'changed', before, after });
  return differing;
}

function touchAdditions(added: Parts, inherited: Parts, kept: Parts, group: Group): void {
  const { kind } = group;
  const { rule, add, used } = group.changes;
  const candidates = (parts: Parts): Candidate[] => parts.map(([name, part]) => ({ name, place: placeOf(part) }));
  const searched = [{ place: rule.place, label: 'The rule' }];
  attemptEach(added, ([name, part], at) => {
    const named = add.get(fullName(name, group)) ?? add.get(name);
    if (!named) {
      const ifNew = `If it is a new ${kind}, write "add: [${name}]" under "change: steps".`;
      const message = `"${rule.name}" has no ${kind} "${name}" to change.`;
      notFound(message, name, candidates(inherited), placeOf(part), searched, ifNew);
    }
    used.add(named);

    const details = detailsOf(part);
    const { after, before } = details;
    if (after && before) {
      fail('bad-change', 'A step takes only one of "after" and "before".', {
        place: placeOf(before),
        hint: 'Keep one of them.',
      });
    }
    const beside = after ?? before;
    if (beside && ![...kept, ...added.slice(0, at)].some(([other]) => other === beside.text)) {
      const message = `"${rule.name}" has no step "${beside.text}" to put this beside.`;
      notFound(message, beside.text, candidates(kept), placeOfText(beside), searched);
    }
    touch(name, group, keysGiven(details), { action: 'added', after: shortText(without(details, placingKeys)) });
  });
}

function withKeys(part: StepDetails, given: StepDetails, kind: PartKind): StepDetails {
  const chosen = alternatives[kind].find((keys) => keys.some((key) => key in given));
  // A free name or a tick box has neither choices nor a range.
  const isRetyped = partsOf(given).some(([key, value]) => key === 'type' && textOf(value) !== 'number');
  const dropped = chosen || isRetyped ? alternatives[kind].filter((keys) => keys !== chosen).flat() : [];
  return overlaid(without(part, dropped), given, placeOf(given));
}

/** A step that is only a formula reads as that formula. */
function shortText(details: StepDetails): string {
  return textOf(details.formula && Object.keys(details).length === 1 ? details.formula : details);
}
