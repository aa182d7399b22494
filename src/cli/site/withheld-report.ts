import type { Rulebook } from '../../compile/rulebook.ts';
import type { Sources } from '../../diagnostics/format-text.ts';
import { counted, listed } from '../../diagnostics/wording.ts';
import { isMarkdown } from '../../model/paths.ts';

export interface WithheldReport {
  /** "2 pages and 5 passages". */
  tally: string;
  /** The place and the mark of each, never its words. */
  lines: string[];
}

export function withheldReport({ withholding }: Rulebook, { pathOf }: Sources): WithheldReport {
  const { files, passages } = withholding.withheld();
  const pages = files.filter(({ place }) => isMarkdown(place.file)).length;
  const others = files.length > pages ? [counted(files.length - pages, 'linked file')] : [];
  const lines = [
    ...files.map(({ place, reason }) => `${pathOf(place.file)}: all of it (${reason})`),
    ...passages.map(({ place, reason }) => `${pathOf(place.file)}:${place.line}: ${reason}`),
  ];
  return {
    tally: listed([counted(pages, 'page'), ...others, counted(passages.length, 'passage')]),
    lines: lines.sort(new Intl.Collator('en', { numeric: true }).compare),
  };
}
