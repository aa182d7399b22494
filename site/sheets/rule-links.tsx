import type { VNode } from 'preact';
import type { SheetId } from '../../src/campaign/sheets.ts';
import type { SheetUse } from '../../src/render/sheets/sheets-slice.ts';
import { isApart } from '../campaign/apart.ts';
import { inThisFrame } from '../embed/framed.ts';
import type { Desk } from './desk.ts';

interface Props {
  desk: Desk;
  id: SheetId;
  label: string;
  picks: (use: SheetUse) => boolean;
  /** A longer list starts closed. */
  mostUnfolded?: number;
}

/** Calculators, each opening with this sheet picked. */
export function RuleLinks({
  desk: { slice, target, visit },
  id: { sheet, name },
  label,
  picks,
  mostUnfolded = Infinity,
}: Props): VNode | null {
  const uses = slice.uses.filter((use) => use.sheet === sheet.id && picks(use));
  if (uses.length === 0 || visit) return null;
  const hrefOf = ({ href, rule, role }: SheetUse): string =>
    name === undefined || role === undefined
      ? href
      : href.replace('#', () => `?${String(new URLSearchParams([[`${rule}.${role}`, name]]))}#`);
  // The site's own calculators would work with another campaign than this one.
  const staysHere = target !== undefined && isApart();
  const hrefHere = ({ embedHref, role }: SheetUse): string =>
    inThisFrame(embedHref, name === undefined || role === undefined ? [] : [[role, name]]);
  const isFolded = uses.length > mostUnfolded;
  const links = (
    <div class="rule-links" role="group" aria-label={label}>
      {!isFolded && <span class="label">{label}</span>}
      {uses.map((use) => (
        <a key={use.rule} href={staysHere ? hrefHere(use) : hrefOf(use)} target={staysHere ? undefined : target}>
          {use.title}
        </a>
      ))}
    </div>
  );
  if (!isFolded) return links;
  return (
    <details class="more-rules">
      <summary>{label}</summary>
      {links}
    </details>
  );
}
