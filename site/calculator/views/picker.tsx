import type { TargetedSubmitEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Role } from '../../../src/campaign/roles.ts';
import { sheetNames } from '../../../src/campaign/sheets.ts';
import { inputNamed } from '../../../src/evaluate/inputs.ts';
import { labelOf } from '../../../src/model/names.ts';
import { Select } from '../../widget/controls.tsx';
import type { Props } from './props.ts';

/** No sheet's name starts with a space. */
const another = ' another';

/** Picks one of the named sheets for a role, or starts one. */
export function Picker({ role, calculator }: Props & { role: Role }): VNode {
  const { standing, recorder, form, rule } = calculator;
  const { name, isNew, sheet } = role;
  const names = sheetNames(standing, sheet);
  const [wantsAnother, setWantsAnother] = useState(false);
  const isNaming = wantsAnother || (names.length === 0 && name === undefined);
  const label = inputNamed(rule, role.role)?.label ?? (role.role === sheet.id ? sheet.title : labelOf(role.role));
  const noun = sheet.title.toLowerCase();
  const options = [
    ['', 'None'] as const,
    ...names.map((one) => [one, one] as const),
    ...(isNew && name !== undefined ? [[name, `${name} (new)`] as const] : []),
    [another, `New ${noun}…`] as const,
  ];
  const pick = (picked: string): void => {
    setWantsAnother(picked === another);
    if (picked !== another) calculator.pick(role, picked);
  };
  const start = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const typed = (event.currentTarget.elements[0] as HTMLInputElement).value;
    // The numbers in the form are hers, unless they are another's.
    if (await recorder?.startSheet(role, typed, name === undefined || isNew ? form.fields : [])) pick(typed);
  };
  return (
    <div class="picker">
      {(names.length > 0 || name !== undefined) && (
        <label class="line">
          <span class="caption">{label}</span>
          <Select label={label} options={options} value={isNaming ? another : (name ?? '')} onPick={pick} />
        </label>
      )}
      {isNaming && (
        <form class="line" onSubmit={(event) => void start(event)}>
          <input
            class="entry"
            aria-label={`Name of the new ${noun}`}
            placeholder={`${label}’s name`}
            maxLength={80}
            autocomplete="off"
            required
          />
          <button class="button">Start its sheet</button>
        </form>
      )}
    </div>
  );
}
