import { placesOf } from '../../checks/acceptance.ts';
import { inOrder, note, spotOf, type Finding } from '../../diagnostics/finding.ts';
import { counted } from '../../diagnostics/wording.ts';
import { verdictOn } from './stray-link.ts';
import { pagesAskedFor, type Target } from './target.ts';

export interface Split {
  /** The findings that involve what was asked about, and a note of the links that a part cannot follow. */
  own: Finding[];
  elsewhere: Finding[];
}

export function splitByPart(all: readonly Finding[], target: Target): Split {
  const { includes, isPart, root } = target;
  if (!isPart) return { own: [...all], elsewhere: [] };
  const links = new Map(pagesAskedFor(target).flatMap((page) => page.links.map((link) => [spotOf(link.place), link])));

  const {
    own = [],
    unknown = [],
    elsewhere = [],
  } = Object.groupBy(all, (finding) => {
    if (!placesOf(finding).some(({ file }) => includes(file))) return 'elsewhere';
    const link = /^(broken-link|missing-image)$/.test(finding.code) ? links.get(spotOf(finding.place)) : undefined;
    return link ? verdictOn(link, root) : 'own';
  });
  return { own: inOrder([...own, ...notFollowed(unknown)]), elsewhere };
}

function notFollowed(links: readonly Finding[]): Finding[] {
  const [first] = links;
  if (!first) return [];
  const message = `${counted(links.length, 'link')} may lead to other parts of the rulebook, which were not read.`;
  return [note('not-proven', message, first.place, { hint: 'Check the whole folder to follow them.' })];
}
