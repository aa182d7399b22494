import { warning, type Finding } from '../../diagnostics/finding.ts';
import type { Missing } from '../../parse/links.ts';
import type { Link } from '../../parse/page.ts';
import { whereElse } from './where-else.ts';

export function missingImage(image: Link, missing: Missing): Finding[] {
  const message = `The image "${image.target}" is not in the rulebook.`;
  return [warning('missing-image', message, image.place, whereElse(image, missing))];
}
