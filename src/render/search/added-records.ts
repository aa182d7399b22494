import type { Entry } from '../outline.ts';
import type { SitePage } from '../site.ts';
import { addedRecord, type SearchRecord } from './records.ts';

/** What search finds of the pages that the site adds below a front page. Their tables are found where they are explained. */
export function addedRecords(pages: readonly SitePage[], entries: readonly Entry[]): SearchRecord[] {
  const fronts = new Map(entries.map((entry) => [entry.address, entry]));
  return pages.flatMap((page) => {
    const front = fronts.get(page.address.replace(/[^/]+\/$/, ''));
    if (!front || !('frame' in page)) return [];
    const { kind, address, frame } = page;
    if (kind === 'cheat-sheet') {
      return addedRecord(front, address, { title: 'Cheat sheet', aliases: 'print, quick reference' }, 'To print.');
    }
    if (kind !== 'sheets') return addedRecord(front, address, { title: frame.title }, frame.description ?? '');

    const sheets = front.ruleset?.published.sheets ?? [];
    const aliases = [...sheets.map(({ title }) => `${title} sheet`), 'campaign log'].join(', ');
    // The labels of all their fields would answer nearly any question.
    const told = sheets.map(({ title, description }) => (description ? `${title}: ${description}` : `${title}.`));
    return addedRecord(front, address, { title: frame.title, aliases }, told.join(' '));
  });
}
