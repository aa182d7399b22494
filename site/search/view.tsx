import type { ComponentChildren, VNode } from 'preact';
import { counted, listed } from '../../src/diagnostics/wording.ts';
import { base, oddsHref } from '../scripts/base.ts';
import type { Found } from './finder.ts';
import type { Hit } from './hit.ts';

export function hrefOf(hit: Hit): string {
  return base.pathname + hit.url.slice(1);
}

const kinds = { section: undefined, row: 'Table row', calculator: 'Calculator' };

export function HitItem({ hit, partTitle }: { hit: Hit; partTitle?: string }): VNode {
  return (
    <Item href={hrefOf(hit)} title={hit.title} kind={kinds[hit.kind]}>
      <small>{[...new Set([partTitle, ...hit.within])].filter(Boolean).join(' › ')}</small>
      <span class="excerpt">{hit.excerpt.map(({ text, matched }) => [matched ? <mark>{text}</mark> : text, ' '])}</span>
    </Item>
  );
}

const handful = String.raw`\d*d(?:\d+|%|f)(?:!|(?:k[hl]?|d[hl])\d*)*`;
const roll = new RegExp(String.raw`^${handful}(?: ?[-+*] ?(?:${handful}|\d+))*$`, 'i');

/** For a query that is a roll: the way to its odds, whether or not the rulebook has that roll. */
export function OddsItem({ query }: { query: string }): VNode | null {
  const dice = query.trim().replace(/[–−]/g, '-');
  if (!roll.test(dice)) return null;
  return (
    <Item href={oddsHref(dice.replaceAll(' ', ''))} title={`Odds of ${dice}`} kind="Dice">
      <small>The chance of each result, and a Roll button</small>
    </Item>
  );
}

function Item({
  href,
  title,
  kind,
  children,
}: {
  href: string;
  title: string;
  kind?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <li>
      <a class="hit" href={href}>
        <span>
          <strong>{title}</strong> {kind && <span class="label">{kind}</span>}
        </span>
        {children}
      </a>
    </li>
  );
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
