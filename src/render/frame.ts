import { hrefOf } from './addresses.ts';
import { ancestorsOf, type Entry } from './outline.ts';
import type { Frame, Group, Navigation, PartSummary, SiteLink } from './site.ts';

/** A list of every sibling on every page would make a large folder's size grow with its square. */
const mostLinks = 30;

export function linkTo({ title, address }: Entry, base: string): SiteLink {
  return { title, href: hrefOf(base, address) };
}

export function groupsOf<Item>(entries: Entry[], itemOf: (entry: Entry) => Item): Group<Item>[] {
  return Array.from(
    Map.groupBy(entries, ({ group }) => group),
    ([title, all]) => ({ title, items: all.map(itemOf) }),
  );
}

export function frameOf(entry: Entry, base: string, part?: PartSummary): Frame {
  return {
    title: entry.title,
    description: entry.page?.frontmatter.description?.text,
    language: entry.language,
    part,
    trail: trailOf(entry).map((ancestor) => linkTo(ancestor, base)),
    navigation: navigationOf(entry, base),
    contents: [],
  };
}

/** Without the home page where the next has its title, as a campaign's one ruleset does. */
function trailOf(entry: Entry): Entry[] {
  const ancestors = ancestorsOf(entry);
  const [home, next = entry] = ancestors;
  return ancestors.slice(home?.title === next.title ? 1 : 0);
}

/** The frame of a page that we add below an entry, such as its cheat sheet. */
export function frameBelow(entry: Entry, base: string, { title, href }: Partial<SiteLink>, part?: PartSummary): Frame {
  const frame = frameOf(entry, base, part);
  return {
    ...frame,
    title: title ?? entry.title,
    description: undefined,
    trail: [...frame.trail, linkTo(entry, base)],
    navigation: { ...frame.navigation, current: href },
  };
}

/** The pages of the section that an entry opens or stands in. */
function navigationOf(entry: Entry, base: string): Navigation {
  const section = entry.children.length > 0 ? entry : (entry.parent ?? entry);
  const total = section.children.length;
  const centred = section.children.indexOf(entry) - mostLinks / 2;
  const first = Math.max(0, Math.min(centred, total - mostLinks));
  return {
    section: linkTo(section, base),
    up: section.parent && linkTo(section.parent, base),
    groups: groupsOf(section.children.slice(first, first + mostLinks), (child) => linkTo(child, base)),
    total: total > mostLinks ? total : undefined,
    current: hrefOf(base, entry.address),
  };
}
