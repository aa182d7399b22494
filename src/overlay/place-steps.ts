// Where the steps that a house rule adds come to stand.
import { detailsOf } from '../compile/rule/steps.ts';
import type { Notation } from '../model/quantity.ts';
import { isScalar, type Keyed } from '../parse/located.ts';
import { namesUsedUnder } from './names-used.ts';
import { partsOf, refuseKeys, without } from './written.ts';

export type Parts = [name: string, part: Keyed][];

export const placingKeys = ['after', 'before'];
export const processBlocks = ['start', 'round'] as const;

/** A new part stands where it says, or else just above the first that uses it, or else last. */
export function withAdded(inherited: Parts, added: Parts, notation: Notation): Parts {
  const parts = [...inherited];
  for (const [at, [name, part]] of added.entries()) {
    const position = askedPosition(part, parts) ?? lastPosition(name, parts, added.slice(at + 1), notation);
    parts.splice(position, 0, [name, isScalar(part) ? part : without(part, placingKeys)]);
  }
  return parts;
}

function askedPosition(part: Keyed, parts: Parts): number | undefined {
  const { after, before } = detailsOf(part);
  const beside = parts.findIndex(([name]) => name === (before ?? after)?.text);
  if (beside < 0) return undefined;
  return before ? beside : beside + 1;
}

/** A part has to stand above the new ones that use it, and so above whatever uses those. */
function lastPosition(name: string, parts: Parts, stillToAdd: Parts, notation: Notation): number {
  const needed = new Set([name]);
  const usesNeeded = (part: Keyed): boolean => namesUsedUnder(part, notation).some((used) => needed.has(used));
  let last = parts.length;
  for (const [later, part] of stillToAdd) {
    if (!usesNeeded(part)) continue;
    needed.add(later);
    last = Math.min(last, askedPosition(part, parts) ?? last);
  }
  const firstUser = parts.findIndex(([, part]) => usesNeeded(part));
  return firstUser < 0 ? last : Math.min(last, firstUser);
}

export function refusePlacing(steps: Keyed | undefined): void {
  for (const [, step] of steps ? partsOf(steps) : []) {
    const details = detailsOf(step);
    refuseKeys(details, placingKeys, 'unless a house rule adds the step', 'Steps are worked in the order written.');
    for (const block of processBlocks) refusePlacing(details[block]);
  }
}
