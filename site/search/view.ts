import { counted, listed } from '../../src/diagnostics/wording.ts';
import { base, oddsHref } from '../scripts/base.ts';
import { element } from '../widget/element.ts';
import type { Found } from './finder.ts';
import type { Hit } from './hit.ts';

export function hrefOf(hit: Hit): string {
  return base.pathname + hit.url.slice(1);
}

const kinds = { section: undefined, row: 'Table row', calculator: 'Calculator' };

export function hitItem(hit: Hit, partTitle?: string): HTMLLIElement {
  const place = [...new Set([partTitle, ...hit.within])].filter(Boolean).join(' › ');
  const words = hit.excerpt.flatMap(({ text, matched }) => [matched ? element('mark', {}, text) : text, ' ']);
  return item(hrefOf(hit), hit.title, kinds[hit.kind], [
    element('small', {}, place),
    element('span', { className: 'excerpt' }, ...words),
  ]);
}

const handful = String.raw`\d*d(?:\d+|%|f)(?:!|(?:k[hl]?|d[hl])\d*)*`;
const roll = new RegExp(String.raw`^${handful}(?: ?[-+*] ?(?:${handful}|\d+))*$`, 'i');

/** For a query that is a roll: the way to its odds, whether or not the rulebook has that roll. */
export function oddsItems(query: string): HTMLLIElement[] {
  const dice = query.trim().replace(/[–−]/g, '-');
  if (!roll.test(dice)) return [];
  const href = oddsHref(dice.replaceAll(' ', ''));
  return [
    item(href, `Odds of ${dice}`, 'Dice', [element('small', {}, 'The chance of each result, and a Roll button')]),
  ];
}

function item(href: string, title: string, kind: string | undefined, details: Node[]): HTMLLIElement {
  const label = kind === undefined ? [] : [' ', element('span', { className: 'label' }, kind)];
  const heading = element('span', {}, element('strong', {}, title), ...label);
  return element('li', {}, element('a', { className: 'hit', href }, heading, ...details));
}

/** Says so whenever the hits are for other words than were typed. */
export function summaryOf({ terms, total }: Found): string {
  const quoted = (words: string[]): string =>
    listed(
      words.map((word) => `“${word}”`),
      'or',
    );
  const unknown = terms.filter((term) => term.readings.length === 0).map((term) => term.typed);
  if (total === 0) return `Nothing in these rules for ${quoted(terms.map((term) => term.typed))}.`;

  const used = terms.flatMap(({ typed, readings }) => (readings.includes(typed) ? typed : readings.slice(0, 1)));
  const changed = unknown.length > 0 || terms.some(({ typed }) => !used.includes(typed));
  const count = counted(total, 'result') + (changed ? ` for ${quoted([used.join(' ')])}` : '');
  return unknown.length > 0 ? `${count}. Nothing for ${quoted(unknown)}.` : `${count}.`;
}
