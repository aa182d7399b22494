import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { placesOf } from '../../checks/acceptance.ts';
import { inOrder, note, spotOf, type Finding } from '../../diagnostics/finding.ts';
import { counted } from '../../diagnostics/wording.ts';
import type { Link } from '../../parse/page.ts';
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

/**
 * A link that leads to nothing that was read. It is broken only if it names a file outright, and no folder from its
 * own upwards, any of which may be the top of the rulebook, has that file.
 */
function verdictOn({ wiki, target, place }: Link, root: string): 'own' | 'unknown' | 'found' {
  const path = unescape(target.replace(/[#?].*/s, ''));
  if (wiki || path.includes('\0') || !/\.(?!html?$)\w{2,8}$/i.test(path)) return 'unknown';
  for (let folder = dirname(resolve(root, place.file)); ; folder = dirname(folder)) {
    if (isThere(join(folder, path))) return 'found';
    if (folder === dirname(folder)) return 'own';
  }
}

/** Links match in any letter case. */
function isThere(path: string): boolean {
  try {
    const name = basename(path).toLowerCase();
    return (
      statSync(path, { throwIfNoEntry: false }) !== undefined ||
      readdirSync(dirname(path)).some((other) => other.toLowerCase() === name)
    );
  } catch {
    return false;
  }
}
