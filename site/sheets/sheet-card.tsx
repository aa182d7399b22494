import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { removeSheet, renameSheet } from '../../src/campaign/edit.ts';
import {
  homeOf,
  partCalled,
  readSheet,
  titleOf,
  type FilledSheet,
  type Part,
  type SheetId,
} from '../../src/campaign/sheets.ts';
import { Button } from '../widget/controls.tsx';
import type { Desk } from './desk.ts';
import { FieldEditor } from './field-editor.tsx';
import { NameForm } from './name-form.tsx';
import { hasRows, partText, RowsTable } from './part-value.tsx';
import { RuleLinks } from './rule-links.tsx';

/** One sheet: its main numbers at a glance, and under them everything that is on it. */
export function SheetCard({ desk, id }: { desk: Desk; id: SheetId }): VNode {
  const { program, standing, visit } = desk;
  const filled = readSheet(standing, id);
  const { sheet, name } = id;
  /** What is being edited: a part's name after the place that shows it, or the sheet's name. */
  const [opened, setOpened] = useState<string>();
  const opener = useRef<HTMLElement>(null);
  const open =
    (key: string) =>
    ({ currentTarget }: { currentTarget: HTMLElement }): void => {
      opener.current = currentTarget;
      setOpened(opened === key ? undefined : key);
    };
  const close = (): void => {
    setOpened(undefined);
    opener.current?.focus({ preventScroll: true });
  };

  const entry = (part: Part, place: string, text = partText(part, program)): VNode => {
    const inside = [<span class="name">{part.label}</span>, <b class={part.problem && 'misfit'}>{text}</b>];
    if (visit || !part.field || !homeOf(program, id, part.field.input)) return <div class="entry-line">{inside}</div>;
    return (
      <Button class="entry-line" aria-expanded={opened === place + part.name} onClick={open(place + part.name)}>
        {inside}
      </Button>
    );
  };
  const editor = (part: Part, place: string): VNode | false =>
    opened === place + part.name &&
    !visit && <FieldEditor key={part.name} desk={desk} filled={filled} part={part} onDone={close} />;
  const row = (part: Part, place: string): VNode => (
    <li key={part.name} class={hasRows(part) ? 'wide' : undefined}>
      {entry(part, place, hasRows(part) ? (part.field && !visit ? 'Edit' : '') : undefined)}
      {editor(part, place) || (hasRows(part) && <RowsTable part={part} program={program} />)}
    </li>
  );

  const glance = sheet.show.map((shown) => partCalled(filled, shown));
  const tiles = glance.filter((part) => !hasRows(part));
  const misfits = filled.parts.filter(({ problem }) => problem);
  return (
    <article class="sheet" aria-label={titleOf(id)}>
      <div class="line sheet-title">
        <h3>{titleOf(id)}</h3>
        {name !== undefined && !visit && (
          <Button aria-label={`Rename or remove ${name}`} onClick={open('name')}>
            Rename or remove
          </Button>
        )}
      </div>
      {opened === 'name' && name !== undefined && (
        <NameForm
          label="Name"
          action="Rename"
          name={name}
          onName={(typed) => desk.record((newest) => renameSheet(newest, { sheet, name }, typed))}
          onDone={close}
        >
          <Button onClick={() => void desk.record((newest) => removeSheet(newest, id))}>
            Remove this {sheet.title.toLowerCase()}
          </Button>
        </NameForm>
      )}
      {misfits.map((part) => (
        <p key={part.name} class="problem">
          {part.label}{' '}
          {part.field
            ? `is kept as ${partText(part, program)}, which these rules do not allow.`
            : 'cannot be worked out.'}{' '}
          {part.problem?.hint}
        </p>
      ))}
      <div class="glance">
        <ul class="tiles">
          {tiles.map((part) => (
            <li key={part.name}>{entry(part, 'glance ')}</li>
          ))}
        </ul>
        {tiles.map((part) => editor(part, 'glance '))}
        <ul class="entries">{glance.filter(hasRows).map((part) => row(part, 'glance '))}</ul>
      </div>
      <details class="everything" open={misfits.length > 0 || undefined}>
        <summary>The whole sheet</summary>
        {groupsOf(filled).map(({ title, parts }) => (
          <section key={title} class="group">
            {title && <h4 class="label">{title}</h4>}
            <ul class="entries">{parts.map((part) => row(part, `${title} `))}</ul>
          </section>
        ))}
      </details>
      <RuleLinks
        desk={desk}
        id={id}
        label="Rules that change it"
        mostUnfolded={6}
        picks={({ changes }) => changes.length > 0}
      />
      <RuleLinks
        desk={desk}
        id={id}
        label="Rules that read it"
        mostUnfolded={3}
        picks={({ changes }) => changes.length === 0}
      />
    </article>
  );
}

/** The author's groups, and then the sheet's own fields that stand in none. Steps that they leave out only feed rules. */
function groupsOf(filled: FilledSheet): { title: string; parts: Part[] }[] {
  const { groups = [] } = filled.sheet;
  const others = filled.parts.filter(
    ({ name, type, field }) =>
      type.kind !== 'result' &&
      (field ? !field.input.field : groups.length === 0) &&
      !groups.some(({ parts }) => parts.includes(name)),
  );
  return [
    ...groups.map(({ title, parts }) => ({ title, parts: parts.map((name) => partCalled(filled, name)) })),
    { title: groups.length > 0 ? 'Other' : '', parts: others },
  ].filter(({ parts }) => parts.length > 0);
}
