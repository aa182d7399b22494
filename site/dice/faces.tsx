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

/** Some dice, or the items of a list. `counted` is missing where nothing was left out. */
interface Handful {
  label: string;
  tiles: { value: string; counted?: boolean }[];
}

/** The dice that were rolled, and the lists that were picked from, with those that counted marked. */
export function Faces({ details }: { details: Detail[] }): VNode | null {
  const handfuls = handfulsIn(details);
  if (handfuls.length === 0) return null;
  return (
    <span class="dice">
      {few(handfuls, ({ label, tiles }) => (
        <span>
          <small>{withMinus(label)}</small>
          {few(tiles, ({ value, counted }) => (
            <kbd
              class={counted === undefined ? undefined : counted ? 'counted' : 'dropped'}
              role={counted === false ? 'deletion' : undefined}
            >
              {withMinus(value)}
            </kbd>
          ))}
        </span>
      ))}
    </span>
  );
}

const sorted = (tiles: Handful['tiles']): string => String(tiles.map(({ value }) => value).sort());
const isUnmarked = ({ tiles }: Handful): boolean => tiles.every(({ counted }) => counted === undefined);

/** Neighbours of one kind stand together, and dice that were picked from are marked where they lie. */
function handfulsIn(details: Detail[]): Handful[] {
  const handfuls: Handful[] = [];
  for (const detail of details) {
    if (detail.kind === 'dice') {
      const tiles = detail.faces.map((face, at) => ({ value: String(face), counted: detail.counted?.[at] }));
      const last = handfuls.at(-1);
      if (last?.label === detail.notation && !detail.counted && isUnmarked(last)) last.tiles.push(...tiles);
      else if (tiles.length > 0) handfuls.push({ label: detail.notation, tiles });
    } else if (
      detail.kind === 'items' &&
      detail.items.some(({ working, counted }) => !counted || working === undefined)
    ) {
      const dice = handfuls.findLast(
        (handful) => isUnmarked(handful) && sorted(handful.tiles) === sorted(detail.items),
      );
      if (dice) Object.assign(dice, { label: `${dice.label}, ${detail.of}`, tiles: detail.items });
      else handfuls.push({ label: detail.of, tiles: detail.items });
    }
  }
  return handfuls;
}
