// Whether a page is published. Whenever that is unclear, it is not.
import { error } from '../../diagnostics/finding.ts';
import { readYesOrNo } from '../../model/names.ts';
import { isScalar } from '../located.ts';
import type { Entry, EntryMap, Fault } from './locate.ts';

export const secrecyKeys = ['publish', 'draft'];

/** Jekyll's word for it is "published". */
export function isPublished({ publish, published, draft }: EntryMap, faults: readonly Fault[]): boolean {
  const leavesDoubt = ({ path, finding }: Fault): boolean =>
    finding.severity === 'error' && secrecyKeys.some((key) => key === path[0] || key === path.at(-1));
  return says(publish) !== false && says(published) !== false && says(draft) !== true && !faults.some(leavesDoubt);
}

/** Hugo's frontmatter is read for this alone. */
export function isPublishedToml(text: string): boolean {
  return !/^[ \t]*(?:draft *= *(?! |false)|publish *= *(?! |true))/im.test(text);
}

function says(entry: Entry | undefined): boolean | undefined {
  return entry !== undefined && isScalar(entry) ? readYesOrNo(entry.text) : undefined;
}

export function oddSecrecy(ours: EntryMap): Fault[] {
  return secrecyKeys.flatMap((key) => {
    const entry = ours[key];
    if (entry === undefined || !isScalar(entry) || says(entry) !== undefined) return [];
    const message = `"${key}" cannot be "${entry.text}". To be safe, the page is not published.`;
    return [{ path: [key], finding: error('unknown-word', message, entry.place, { hint: 'Write yes or no.' }) }];
  });
}
