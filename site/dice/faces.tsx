import type { ComponentChild, VNode } from 'preact';
import type { Detail } from '../../src/explain/explain.ts';
import { withMinus } from '../widget/controls.tsx';

const longestList = 40;

/** The first items of a list that a rule could make thousands long. */
export function few<Item>(items: Item[], viewOf: (item: Item) => ComponentChild): VNode {
  const more = items.length - longestList;
  return (
    <>
      {items.slice(0, longestList).map(viewOf)}
      {more > 0 && <small> and {more} more</small>}
    </>
  );
}

/** The faces rolled. Neighbours of one kind stand together. */
export function Faces({ details }: { details: Detail[] }): VNode | null {
  const rolls = details.filter((detail) => detail.kind === 'dice');
  const faces = rolls.flatMap(({ notation, faces }, at) =>
    faces.map((face, die) => [die === 0 && notation !== rolls[at - 1]?.notation && notation, face] as const),
  );
  if (faces.length === 0) return null;
  return (
    <span class="dice">
      {few(faces, ([notation, face]) => (
        <>
          {notation && <small>{notation}</small>}
          <kbd>{withMinus(String(face))}</kbd>
        </>
      ))}
    </span>
  );
}
