// A house rule's changes to the named parts of one rule or sheet, such as its inputs and steps, and to the steps inside its processes.
import { attemptEach } from '../compile/attempt.ts';
import type { DeclarationOf } from '../compile/declarations.ts';
import { placeOf, placeOfText } from '../compile/declared-names.ts';
import { detailsOf, type StepDetails } from '../compile/rule/steps.ts';
import type { RelatedPlace } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import type { Change } from '../model/bundle.generated.ts';
import type { Notation } from '../model/quantity.ts';
import { isScalar, itemsOf, type Keyed, type Scalar } from '../parse/located.ts';
import type { Touch, Definition } from './book.ts';
import { placingKeys, processBlocks, withAdded, type Parts } from './place-steps.ts';
import { notFound, type Candidate } from './targets.ts';
import { isSame, listOf, mapOf, only, overlaid, partsOf, refuseKeys, textOf, withEarlier, without } from './written.ts';

interface PartChanges {
  owner: Definition;
  /** The keys that the house rule stands under. */
  path: string[];
  add: ReadonlyMap<string, Scalar>;
  remove: ReadonlyMap<string, Scalar>;
  /** Those of `add` and `remove` that have found their part. */
  used: Set<Scalar>;
  /** Every inherited part, for suggestions. */
  known: Candidate[];
  touches: Touch[];
  /** Whether its last step is its main result. */
  showsLast: boolean;
  notation: Notation;
}

type PartKind = 'input' | 'field' | 'step' | 'role' | 'refuse' | 'apply' | 'then';

/** As messages call them. */
const partNouns: Record<PartKind, string> = {
  input: 'input',
  field: 'field',
  step: 'step',
  role: 'role',
  refuse: 'refusal',
  apply: 'change to',
  then: 'lead to',
};

/** These name a sheet, a field or a rule, or give a reason, so a new one needs no "add". */
const namingOthers = new Set<PartKind>(['role', 'refuse', 'apply', 'then']);

export interface PartEdits {
  touches: Touch[];
  /** A declaration with its parts changed, from whatever other parents have made of it. */
  applied: <Declaration extends Keyed>(declaration: Declaration, waived: ReadonlySet<Touch>) => Declaration;
}

/** `groups` gives the kind of the parts under each key, as in `{ inputs: 'input' }`. */
export function editParts(
  owner: Definition<'rules' | 'sheets'>,
  given: DeclarationOf['rules' | 'sheets'],
  groups: Record<string, PartKind>,
  notation: Notation,
): PartEdits {
  const changes: PartChanges = {
    owner,
    path: ['fields' in groups ? 'sheets' : 'rules', owner.name],
    notation,
    add: new Map(itemsOf(given.add).map((name) => [name.text, name])),
    remove: new Map(itemsOf(given.remove).map((name) => [name.text, name])),
    used: new Set(),
    known: [],
    touches: [],
    showsLast: 'inputs' in groups && (given.show ?? owner.declaration.show) === undefined,
  };
  const [old, fresh] = [new Map(partsOf(owner.declaration)), new Map(partsOf(given))];
  const changers = attemptEach(Object.entries(groups), ([key, kind]) => ({
    key,
    change: changeParts(old.get(key), fresh.get(key), { kind, within: [], changes }),
  }));
  checkAllUsed(changes, groups);
  return {
    touches: changes.touches,
    applied(declaration, waived) {
      const parts = new Map(partsOf(declaration));
      for (const { key, change } of changers) {
        const group = change(parts.get(key), waived);
        // Without its steps a rule is at fault, but it needs no empty "apply".
        if (key === 'steps' || partsOf(group).length > 0) parts.set(key, group);
        else parts.delete(key);
      }
      const gone = changes.touches.flatMap((one) => (one.removes && !waived.has(one) ? (one.change?.part ?? []) : []));
      const isLeft = ({ text }: Scalar): boolean => !gone.includes(text) || changes.add.has(text);
      const show = parts.get('show') as DeclarationOf['rules']['show'];
      if (show) parts.set('show', listOf(placeOf(declaration), itemsOf(show).filter(isLeft)));
      return mapOf(placeOf(declaration), parts);
    },
  };
}

function checkAllUsed({ owner, add, remove, used, known }: PartChanges, groups: Record<string, PartKind>): void {
  const [noun, key] = 'fields' in groups ? ['field', 'fields'] : ['input', 'inputs'];
  for (const name of remove.values()) {
    if (used.has(name)) continue;
    notFound(
      `"${owner.name}" has no step or ${noun} "${name.text}" to remove.`,
      name.text,
      known,
      placeOfText(name),
      searchedIn(owner),
    );
  }
  for (const name of add.values()) {
    if (used.has(name)) continue;
    fail('unknown-target', `"${name.text}" is to be added, but is not given here.`, {
      place: placeOfText(name),
      hint: `Write it under "steps" or "${key}", or take it out of "add".`,
    });
  }
}

function searchedIn({ place, origin }: Definition): RelatedPlace[] {
  return [{ place, label: origin ? 'The sheet' : 'The rule' }];
}

/** The parts under one key, or one block of a process. */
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
  input: [['from'], ['choices'], ['range'], ['each', 'rows']],
  step: [['formula'], ['text'], ['start', 'round', 'until', 'rounds']],
};

function changeParts(inherited: Keyed | undefined, given: Keyed | undefined, group: Group): Changer {
  const { owner, known, touches, notation } = group.changes;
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
  const showsLast = group.kind === 'step' && group.within.length === 0 && group.changes.showsLast;
  const [lastName, last] = change(inherited, new Set()).at(-1) ?? [];
  if (showsLast && last && added.some(([name]) => name === lastName)) {
    const subject = `what "${owner.name}" shows`;
    touches.push({ path: [owner.key, 'settings', 'show'], subject, place: placeOf(last), collides: true });
  }
  return (current, waived) => mapOf(placeOf(current ?? owner.declaration), change(current, waived));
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
  const { owner, touches } = group.changes;
  const part = fullName(name, group);
  const made: Touch = {
    path: [owner.key, namingOthers.has(kind) ? kind : 'parts', ...within, name],
    subject: `the ${partNouns[kind]} "${part}" of "${owner.name}"`,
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
    fail(
      'defined-twice',
      `"${changes.owner.name}" already has ${kind === 'input' ? 'an' : 'a'} ${partNouns[kind]} "${name}".`,
      {
        place: placeOf(given),
        related: [{ place: placeOf(part), label: 'It stands here' }],
        hint: 'To change it, take it out of "add". Otherwise pick another name.',
      },
    );
  }
  const old = detailsOf(part);
  const wanted = detailsOf(given ?? mapOf(placeOf(part), []));
  refuseKeys(
    wanted,
    placingKeys,
    'for a step that is there already',
    'To move it, name it under both "remove" and "add".',
  );

  const blocks = blocksOf(old, wanted);
  const inner = blocks.map((block) => ({
    block,
    change: changeParts(partOf(old, block), partOf(wanted, block), { ...group, within: [...within, name, block] }),
  }));
  const differing = touchKeys(name, old, without(wanted, blocks), group);
  if (!differing && inner.length === 0) return undefined;
  return (current = part, waived) => {
    const now = detailsOf(current);
    const present = inner.filter(({ block }) => partOf(now, block));
    const changedBlocks = present.map(({ block, change }) => [block, change(partOf(now, block), waived)] as const);
    const changed = overlaid(now, mapOf(placeOf(now), changedBlocks));
    if (!differing) return changed;
    return kind === 'role' ? (differing.formula ?? current) : withKeys(changed, differing, Object.keys(wanted), kind);
  };
}

function partOf(details: Keyed, key: string): Keyed | undefined {
  return new Map(partsOf(details)).get(key);
}

/** The keys whose parts change one by one: the blocks of a process, or the fields of a list that stays one. */
function blocksOf(old: StepDetails, wanted: StepDetails): string[] {
  const isReplaced = ['formula', 'text', 'from', 'choices', 'range', 'type'].some((key) => key in wanted);
  const holdsParts = (block: Keyed | undefined): boolean => block !== undefined && !isScalar(block);
  return [...processBlocks, 'each'].filter(
    (key) => !isReplaced && holdsParts(partOf(old, key)) && holdsParts(partOf(wanted, key) ?? wanted),
  );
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
  const { owner, add, used } = group.changes;
  const candidates = (parts: Parts): Candidate[] => parts.map(([name, part]) => ({ name, place: placeOf(part) }));
  const searched = searchedIn(owner);
  attemptEach(added, ([name, part], at) => {
    const named = add.get(fullName(name, group)) ?? add.get(name);
    if (named) used.add(named);
    else if (!namingOthers.has(kind)) {
      const ifNew = `If it is a new ${kind}, write "add: [${name}]" under "change: ${kind === 'field' ? 'fields' : 'steps'}".`;
      const message = `"${owner.name}" has no ${kind} "${name}" to change.`;
      notFound(message, name, candidates(inherited), placeOf(part), searched, {
        hint: ifNew,
        fixes: [{ kind: 'list', path: [...group.changes.path, 'add'], text: name }],
      });
    }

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
      const message = `"${owner.name}" has no step "${beside.text}" to put this beside.`;
      notFound(message, beside.text, candidates(kept), placeOfText(beside), searched);
    }
    touch(name, group, keysGiven(details), { action: 'added', after: shortText(without(details, placingKeys)) });
  });
}

/** What a field says of its own value. Once it is filled from another sheet, that one says it. */
const ownValue = [...alternatives.input.flat(), 'type', 'default', 'step', 'each', 'rows', 'many', 'formerly_choices'];

/** `written` are all the keys that the house rule gives, of which `given` differ. */
function withKeys(part: StepDetails, given: StepDetails, written: readonly string[], kind: PartKind): StepDetails {
  const sets = alternatives[kind === 'input' || kind === 'field' ? 'input' : 'step'];
  const chosen = sets.find((keys) => keys.some((key) => key in given));
  // A free name or a tick box has neither choices nor a range.
  const isRetyped = partsOf(given).some(([key, value]) => key === 'type' && textOf(value) !== 'number');
  const replaced = chosen || isRetyped ? sets.filter((keys) => keys !== chosen).flat() : [];
  const filled = 'field' in given ? ['remember', ...(kind === 'field' ? ownValue : [])] : [];
  const kept = without(part, [...replaced, ...filled.filter((key) => !written.includes(key))]);
  return overlaid(kept, withEarlier(part, given), placeOf(given));
}

/** A step that is only a formula reads as that formula. */
function shortText(details: StepDetails): string {
  return textOf(details.formula && Object.keys(details).length === 1 ? details.formula : details);
}
