import type { ComponentChildren, VNode } from 'preact';
import { keptText } from '../../../src/campaign/describe.ts';
import { titleOf } from '../../../src/campaign/sheets.ts';
import { listed } from '../../../src/diagnostics/wording.ts';
import type { Field } from '../../../src/evaluate/field.ts';
import { withMinus } from '../../widget/controls.tsx';
import type { Form } from '../form.ts';
import type { Props } from './props.ts';

const fewestToFold = 5;

/** The fields that sheets fill, if there are so many that they would bury what the player has to choose. */
export function foldedIn(form: Form): Field[] {
  const filled = form.shown.filter(({ input }) => form.sourceOf(input)?.sheet);
  return filled.length < fewestToFold ? [] : filled.filter(({ input, rows }) => !input.each || rows?.length === 0);
}

/** Says what the sheets give, and opens to the controls. A what-if or a problem is never left folded away. */
export function FromSheets({
  fields,
  calculator,
  children,
}: Props & { fields: Field[]; children: ComponentChildren }): VNode {
  const { form, program } = calculator;
  const sources = fields.flatMap(({ input }) => form.sourceOf(input) ?? []);
  const titles = new Set(sources.flatMap(({ sheet }) => (sheet ? titleOf(sheet) : [])));
  const needsEyes = fields.some(({ input, value }) => value === undefined || form.chosen.has(input.name));
  // It is never closed for the player.
  const openIfNeeded = (details: HTMLDetailsElement | null): void => {
    if (details && needsEyes) details.open = true;
  };
  return (
    <details class="from-sheets" ref={openIfNeeded}>
      <summary>
        <b>From {listed([...titles], 'and')}</b>
        <span class="note">
          {withMinus(
            sources.map(({ input, value }) => `${input.label}: ${keptText(value, program.notation)}`).join(' · '),
          )}
        </span>
      </summary>
      {children}
    </details>
  );
}
