import type { VNode } from 'preact';
import { keptText } from '../../src/campaign/describe.ts';
import { leftovers, type Leftover } from '../../src/campaign/leftovers.ts';
import { rememberedSheet } from '../../src/campaign/cells.ts';
import { labelOf } from '../../src/model/names.ts';
import { withMinus } from '../widget/controls.tsx';
import type { Desk } from './desk.ts';

/** What calculators remember or track, and what the rules no longer have a place for. */
export function AlsoKept({ desk: { slice, program, standing } }: { desk: Desk }): VNode | null {
  const kept = leftovers([{ ...slice, rules: slice.keepers }], standing.state).filter(
    ({ ruleset }) => !slice.others.includes(ruleset),
  );
  if (kept.length === 0) return null;
  const titleOf = ({ sheet, name, inUse }: Leftover): string =>
    [
      sheet === rememberedSheet ? 'Your own numbers' : labelOf(sheet),
      name,
      inUse ? undefined : 'not used by these rules',
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <section class="also-kept" aria-label="Also kept">
      <h2>Also kept</h2>
      {[...Map.groupBy(kept, titleOf)].map(([title, values]) => (
        <section key={title} class="group">
          <h3 class="label">{title}</h3>
          <ul class="entries">
            {values.map(({ ruleset, field, label, value }) => (
              <li key={ruleset + field} class="entry-line">
                <span class="name">{label}</span>
                <b>{withMinus(keptText(value, program.notation))}</b>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </section>
  );
}
