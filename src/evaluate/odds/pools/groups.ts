/** Parts items into groups, so that two which share a key, directly or through others, are in one. */
export function groupsOf<Item>(items: readonly Item[], keysOf: (item: Item) => Iterable<unknown>): Item[][] {
  let groups: { members: Item[]; keys: Set<unknown> }[] = [];
  for (const item of items) {
    const keys = new Set(keysOf(item));
    const met = groups.filter((group) => !group.keys.isDisjointFrom(keys));
    groups = groups.filter((group) => !met.includes(group));
    groups.push({
      members: [...met.flatMap(({ members }) => members), item],
      keys: met.reduce((all, group) => all.union(group.keys), keys),
    });
  }
  return groups.map(({ members }) => members);
}
