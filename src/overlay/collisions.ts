import { error, type Finding } from '../diagnostics/finding.ts';
import { remembered } from '../evaluate/remembered.ts';
import type { Touch, Edit } from './book.ts';
import type { Lineage } from './lineage.ts';

interface Made {
  touch: Touch;
  edit: Edit;
  position: number;
}

const joined = (path: readonly string[]): string => path.join('\n');

const counts = ({ touch }: Made): boolean => touch.change !== undefined || touch.collides === true;
const sees = (heir: Lineage, ...made: Made[]): boolean => made.every(({ edit }) => heir.line.includes(edit.by));

/** Two rulesets that both take a part away agree. */
const agree = (one: Made, other: Made): boolean =>
  one.edit.by !== other.edit.by &&
  [one, other].every(({ touch }) => touch.removes && touch.path.length === one.touch.path.length);

interface TouchIndex {
  all: Made[];
  /** The touches on a part, and on all that holds it. */
  covering: (made: Made) => Made[];
  /** The touches on a part, and on all that it holds. */
  within: (made: Made) => Made[];
}

function indexTouches(edits: readonly Edit[]): TouchIndex {
  const all = edits
    .flatMap((edit) => edit.touches.map((touch) => ({ touch, edit })))
    .map((made, position) => ({ ...made, position }));
  const holders = ({ touch: { path } }: Made): string[] => path.map((_, at) => joined(path.slice(0, at + 1)));
  const byPath = Map.groupBy(all, ({ touch }) => joined(touch.path));
  const byHolder = new Map<string, Made[]>();
  for (const made of all) for (const path of holders(made)) remembered(byHolder, path, () => []).push(made);
  return {
    all,
    covering: (made) => holders(made).flatMap((path) => byPath.get(path) ?? []),
    within: ({ touch }) => byHolder.get(joined(touch.path)) ?? [],
  };
}

/**
 * The removals of what another parent changes. They are not carried out, so that the ruleset which inherits both still
 * finds the part, and can keep it or remove it. To remove a row or step and add it again is no removal.
 */
export function disputedRemovals(edits: readonly Edit[]): Set<Touch> {
  const { all, within } = indexTouches(edits);
  const nameOf = ({ change }: Touch): string | undefined => change?.row ?? change?.part;
  const isAddedAgain = ({ touch, edit }: Made): boolean =>
    edit.touches.some((other) => other.change?.action === 'added' && nameOf(other) === nameOf(touch));
  const isDisputed = (removal: Made): boolean =>
    within(removal).some(
      (other) =>
        counts(other) && !agree(removal, other) && !sees(other.edit.by, removal) && !sees(removal.edit.by, other),
    );
  return new Set(
    all.filter((made) => made.touch.removes && isDisputed(made) && !isAddedAgain(made)).map(({ touch }) => touch),
  );
}

/** Changes to one thing that first meet in this ruleset, and of which neither was made with the other in view. */
export function collisionsIn(ruleset: Lineage, edits: readonly Edit[]): Finding[] {
  const { all, covering, within } = indexTouches(edits);

  /** Whether two touches on one part are at odds, and it is for this ruleset to say so. */
  function collide(inner: Made, outer: Made): boolean {
    // Two touches on the very same path meet twice, once each way round.
    const isMirror = outer.touch.path.length === inner.touch.path.length && outer.position >= inner.position;
    if (isMirror || outer.edit === inner.edit || !counts(outer) || agree(inner, outer)) return false;
    const metInParent = [...ruleset.parents.keys()].some((parent) => sees(parent, inner, outer));
    if (metInParent) return false;
    if (inner.edit.by === outer.edit.by) return inner.edit.by === ruleset;
    // A ruleset that has both in view settles the matter by saying what the part is to be, in each key that both set.
    const disputed = inner.touch.keys?.filter((key) => outer.touch.keys?.includes(key)) ?? [];
    const settles = ({ edit, touch: { keys = disputed } }: Made): boolean =>
      sees(edit.by, inner, outer) && disputed.every((key) => keys.includes(key));
    // To say anything of what one parent removes is to keep it.
    const keeping = [inner, outer].filter(({ touch }) => touch.removes).flatMap(within);
    return ![inner, ...covering(outer), ...keeping].some(settles);
  }

  const reported = new Set<Edit>();
  return all.filter(counts).flatMap((inner) => {
    const outer = reported.has(inner.edit) ? undefined : covering(inner).find((other) => collide(inner, other));
    if (!outer) return [];
    reported.add(inner.edit);
    return inner.edit.by === outer.edit.by ? changedTwice(inner, outer) : collision(inner, outer, ruleset);
  });
}

function changedTwice({ touch }: Made, other: Made): Finding {
  return error('defined-twice', `These house rules change ${touch.subject} twice.`, touch.place, {
    related: [{ place: other.touch.place, label: 'The other change' }],
    hint: 'Keep one of them.',
  });
}

function collision(inner: Made, outer: Made, { id, parents }: Lineage): Finding {
  const [place = inner.touch.place] = parents.values();
  const message = `"${outer.edit.by.id}" and "${inner.edit.by.id}" both change ${inner.touch.subject}.`;
  return error('conflict', message, inner.touch.place, {
    related: [
      { place: outer.touch.place, label: 'The other change' },
      { place, label: `"${id}" inherits both` },
    ],
    hint: `Say in "${id}" what ${outer.touch.subject} is to be, or take one change out.`,
  });
}
