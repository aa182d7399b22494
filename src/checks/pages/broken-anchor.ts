import { didYouMean } from '../../diagnostics/advice.ts';
import { warning, type Finding } from '../../diagnostics/finding.ts';
import { nearest } from '../../diagnostics/wording.ts';
import type { Link, Page } from '../../parse/page.ts';

/** A link to a heading that its page does not have. */
export function brokenAnchor(link: Link, page: Page, anchor: string): Finding[] {
  const names = page.headings.map((heading) => (link.wiki ? heading.text : heading.anchor));
  const likely = nearest(anchor, names) ?? names.find((name) => name.includes(anchor));
  const where = page.file === link.place.file ? 'This page' : page.file;
  const advice =
    likely === undefined
      ? { hint: 'Link to one of its headings, or leave out the # part.' }
      : didYouMean(`#${anchor}`, `#${likely}`);
  return [
    warning('broken-anchor', `${where} has no heading "#${anchor}".`, link.place, {
      ...advice,
      options: { word: anchor, names },
    }),
  ];
}
