import type { Check } from '../check.ts';
import { pagesOf } from '../pages-in-book.ts';
import { brokenAnchor } from './broken-anchor.ts';
import { brokenLink } from './broken-link.ts';
import { missingImage } from './missing-image.ts';
import { removedTargets } from './removed-targets.ts';

/** Follows every link and image that stays inside the rulebook. */
export const links: Check = (rulebook) => {
  const pages = pagesOf(rulebook).map(({ page }) => page);
  // A page that was refused has lost its headings, and has an error of its own.
  const refused = new Set(rulebook.findings.filter(({ code }) => code === 'limit').map(({ place }) => place.file));
  const written = pages.flatMap((page) =>
    page.links.flatMap((link) => {
      const destination = rulebook.destinationOf(page.file, link);
      if (destination.kind === 'page' && !destination.anchorFound && !refused.has(destination.page.file)) {
        return brokenAnchor(link, destination.page, destination.anchor ?? '');
      }
      if (destination.kind !== 'missing' || destination.reason === 'unread') return [];
      return (link.kind === 'image' ? missingImage : brokenLink)(link, destination);
    }),
  );
  return [
    ...written,
    ...rulebook.rulesets.flatMap((ruleset) =>
      rulebook.memory.reuse(removedTargets, ruleset, [], () => removedTargets(ruleset)),
    ),
  ];
};
