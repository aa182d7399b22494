import { error, type Finding } from '../diagnostics/finding.ts';
import type { Claim, Edit } from './book.ts';
import type { Lineage } from './lineage.ts';

interface Made {
  claim: Claim;
  edit: Edit;
  position: number;
}

const joined = (path: readonly string[]): string => path.join('\n');

/** Changes to one thing that first meet in this ruleset, and of which neither was made with the other in view. */
export function collisionsIn(ruleset: Lineage, edits: readonly Edit[]): Finding[] {
  const all = edits
    .flatMap((edit) => edit.claims.map((claim) => ({ claim, edit })))
    .map((made, position) => ({ ...made, position }));
  const byPath = Map.groupBy(all, ({ claim }) => joined(claim.path));
  /** The claims on a part, and on all that holds it. */
  const covering = ({ claim: { path } }: Made): Made[] =>
    path.flatMap((_, at) => byPath.get(joined(path.slice(0, at + 1))) ?? []);
  const counts = ({ claim }: Made): boolean => claim.change !== undefined || claim.collides === true;
  const sees = (heir: Lineage, ...made: Made[]): boolean => made.every(({ edit }) => heir.line.includes(edit.by));

  /** Whether two claims on one part are at odds, and it is for this ruleset to say so. */
  function collide(inner: Made, outer: Made): boolean {
    // Two claims on the very same path meet twice, once each way round.
    const isMirror = outer.claim.path.length === inner.claim.path.length && outer.position >= inner.position;
    if (isMirror || outer.edit === inner.edit || !counts(outer)) return false;
    const metInParent = [...ruleset.parents.keys()].some((parent) => sees(parent, inner, outer));
    if (metInParent) return false;
    if (inner.edit.by === outer.edit.by) return inner.edit.by === ruleset;
    // A ruleset that has both in view settles the matter by saying what the part is to be, in each key that both set.
    const disputed = inner.claim.keys?.filter((key) => outer.claim.keys?.includes(key)) ?? [];
    const settles = ({ edit, claim: { keys = disputed } }: Made): boolean =>
      sees(edit.by, inner, outer) && disputed.every((key) => keys.includes(key));
    return ![inner, ...covering(outer)].some(settles);
  }

  const reported = new Set<Edit>();
  return all.filter(counts).flatMap((inner) => {
    const outer = reported.has(inner.edit) ? undefined : covering(inner).find((other) => collide(inner, other));
    if (!outer) return [];
    reported.add(inner.edit);
    return inner.edit.by === outer.edit.by ? changedTwice(inner, outer) : collision(inner, outer, ruleset);
  });
}

function changedTwice({ claim }: Made, other: Made): Finding {
  return error('defined-twice', `These house rules change ${claim.subject} twice.`, claim.place, {
    related: [{ place: other.claim.place, label: 'The other change' }],
    hint: 'Keep one of them.',
  });
}

function collision(inner: Made, outer: Made, { id, parents }: Lineage): Finding {
  const [place = inner.claim.place] = parents.values();
  const message = `"${outer.edit.by.id}" and "${inner.edit.by.id}" both change ${inner.claim.subject}.`;
  return error('conflict', message, inner.claim.place, {
    related: [
      { place: outer.claim.place, label: 'The other change' },
      { place, label: `"${id}" inherits both` },
    ],
    hint: `Say in "${id}" what ${outer.claim.subject} is to be, or take one change out.`,
  });
}
