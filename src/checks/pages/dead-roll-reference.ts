import { warning, type Finding } from '../../diagnostics/finding.ts';
import { referencesOn, tableReferredTo } from '../../parse/table-references.ts';
import type { Check } from '../check.ts';
import { pagesOf } from '../pages-in-book.ts';
import { brokenLink } from './broken-link.ts';

/** A Dice Roller span that rolls on a table which is not there. Without an id it picks a paragraph, and needs none. */
export const deadRollReferences: Check = (rulebook) =>
  pagesOf(rulebook).flatMap(({ page }) =>
    rulebook.memory
      .reuse(referencesOn, page, [], () => referencesOn(page))
      .flatMap(({ target, place }): Finding[] => {
        const link = { kind: 'link', wiki: true, target, place } as const;
        const destination = rulebook.destinationOf(page.file, link);
        if (destination.kind === 'missing') return destination.reason === 'unread' ? [] : brokenLink(link, destination);
        const [, id] = target.split('#^');
        if (destination.kind !== 'page' || id === undefined || tableReferredTo(destination, target)) return [];
        const where = destination.page === page ? 'This page' : destination.page.file;
        const hint = `Write ^${id} on the line under the table, or correct the reference.`;
        return [warning('broken-anchor', `${where} has no table ^${id} to roll on.`, place, { hint })];
      }),
  );
