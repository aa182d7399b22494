import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keptText } from '../../src/campaign/describe.ts';
import { editSheets } from '../../src/campaign/edit.ts';
import { isSameKept } from '../../src/campaign/kept.ts';
import { keptOf, partCalled, readSheet, type FilledSheet, type Part } from '../../src/campaign/sheets.ts';
import { fail, known, type Problem } from '../../src/diagnostics/rule-error.ts';
import { fillIn } from '../../src/evaluate/inputs.ts';
import { writeValue } from '../../src/evaluate/types/all.ts';
import { Control } from '../fields/control.tsx';
import { ProblemView } from '../fields/problem.tsx';
import { Button } from '../widget/controls.tsx';
import type { Desk } from './desk.ts';
import { RuleLinks } from './rule-links.tsx';

interface Props {
  desk: Desk;
  filled: FilledSheet;
  part: Part;
  onDone: () => void;
}

/** One field, opened to be changed. However many taps that takes, saving it is one move. */
export function FieldEditor({ desk, filled, part, onDone }: Props): VNode {
  const { program } = desk;
  const { sheet, name } = filled;
  const [draft, setDraft] = useState<string>();
  const [refusal, setRefusal] = useState<Problem>();
  /** What the player saw when they began to change it. */
  const seen = useRef(part.held);
  if (draft === undefined) seen.current = part.held;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('input, select, button')?.focus(), []);

  const held = filled.parts.flatMap((other) =>
    other.field && (other.held !== undefined || other.field.input.field) ? [[other.name, keptOf(other)] as const] : [],
  );
  const { fields } = fillIn(program, sheet, {
    ...Object.fromEntries(held),
    ...(draft !== undefined && { [part.name]: draft }),
  });
  const field = known(fields.find(({ input }) => input.name === part.name));
  const standing =
    part.value === undefined
      ? keptText(part.held ?? '', program.notation)
      : writeValue(part.value, part.type, program.notation);
  const problem = refusal ?? field.problem;

  async function save(value: string | undefined): Promise<void> {
    const trouble = await desk.record((newest) => {
      const now = readSheet(newest, { sheet, name });
      if (name !== undefined && !now.started) fail('refused-move', `"${name}" has been renamed or removed meanwhile.`);
      const current = partCalled(now, part.name);
      if (!isSameKept(current.held, seen.current)) {
        seen.current = current.held;
        const message = `Meanwhile this has become ${keptText(keptOf(current) ?? null, program.notation)}.`;
        fail('refused-move', message, { hint: 'Save again to replace that.' });
      }
      return editSheets(newest, [{ sheet, name, values: { [part.name]: value } }]);
    });
    if (trouble) setRefusal(trouble);
    else onDone();
  }

  return (
    <form
      ref={form}
      class="field-editor"
      onSubmit={(event) => {
        event.preventDefault();
        if (draft === undefined) onDone();
        else void save(draft);
      }}
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
    >
      <Control
        field={field}
        text={draft ?? standing}
        program={program}
        onSet={(text) => {
          if (text !== draft) setRefusal(undefined);
          setDraft(text);
        }}
      />
      {field.input.help && <p class="note">{field.input.help}</p>}
      {problem && <ProblemView problem={problem} inputs={sheet.inputs} />}
      <div class="under">
        <span>{part.held !== undefined && <Button onClick={() => void save(undefined)}>Use the default</Button>}</span>
        <Button class="button" onClick={onDone}>
          Cancel
        </Button>
        <button class="button primary">Save</button>
      </div>
      <RuleLinks
        desk={desk}
        id={filled}
        label="Or let a rule change it"
        picks={({ changes }) => changes.includes(part.name)}
      />
    </form>
  );
}
