import type { ComponentChildren, VNode } from 'preact';
import { base, oddsHref } from '../scripts/base.ts';
import type { Hit } from './hit.ts';

export function hrefOf(hit: Hit): string {
  return base.pathname + hit.url.slice(1);
}

const kinds = { section: undefined, row: 'Table row', calculator: 'Calculator' };

export function HitItem({ hit }: { hit: Hit }): VNode {
  return (
    <Item href={hrefOf(hit)} title={hit.title} kind={kinds[hit.kind]}>
      <small>{placeOf(hit)}</small>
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

/** The names on the way to a hit, from its ruleset down. */
export function placeOf({ part, within }: Hit): string {
  const options = document.querySelectorAll<HTMLOptionElement>('dialog.search option');
  const ruleset = [...options].find(({ value }) => value === part)?.text;
  return [...new Set([ruleset, ...within])].filter(Boolean).join(' › ');
}
