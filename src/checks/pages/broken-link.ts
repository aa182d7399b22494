import { warning, type Finding } from '../../diagnostics/finding.ts';
import type { Missing } from '../../parse/links.ts';
import type { Link } from '../../parse/page.ts';
import { readLabel } from '../../parse/plain/die-label.ts';
import { whereElse } from './where-else.ts';

/** A link to a page or file that the rulebook does not hold. */
export function brokenLink(link: Link, missing: Missing): Finding[] {
  // A folder is a fine target on GitHub, and `[[2d6]]` is a roll in virtual tabletops.
  if (missing.reason === 'folder' || (link.wiki && readLabel(link.target).die && readLabel(link.target).isBare)) {
    return [];
  }
  const fault = missing.reason === 'outside' ? 'leads out of the rulebook' : 'leads to no page or file in the rulebook';
  return [warning('broken-link', `The link to "${link.target}" ${fault}.`, link.place, whereElse(link, missing))];
}
