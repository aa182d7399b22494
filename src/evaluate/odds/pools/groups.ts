/** Parts things into groups, so that two which share a key, directly or through others, are in one. */
export function groupsOf<Thing>(things: readonly Thing[], keysOf: (thing: Thing) => Iterable<unknown>): Thing[][] {
  let groups: { members: Thing[]; keys: Set<unknown> }[] = [];
  for (const thing of things) {
    const keys = new Set(keysOf(thing));
    const met = groups.filter((group) => !group.keys.isDisjointFrom(keys));
    groups = groups.filter((group) => !met.includes(group));
    groups.push({
      members: [...met.flatMap(({ members }) => members), thing],
      keys: met.reduce((all, group) => all.union(group.keys), keys),
    });
  }
  return groups.map(({ members }) => members);
}
