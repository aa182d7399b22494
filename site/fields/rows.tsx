import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Field } from '../../src/evaluate/field.ts';
import { holdsRecords } from '../../src/evaluate/input-source.ts';
import { approximate } from '../../src/model/rational.ts';
import { Button, withMinus } from '../widget/controls.tsx';
import { newRow, rowsOf, textOfRows, type Row } from './row-text.ts';
import type { ControlProps } from './typing.ts';

/** A list, with rows to add and remove. A record is one line until it is opened, so that a whole party fits a phone. */
export function Rows({
  field,
  text,
  program,
  mark,
  onSet,
  Cell,
}: ControlProps & { Cell: ComponentType<ControlProps> }): VNode {
  const { input, min = 0, max, rows: cells = [] } = field;
  const rows = rowsOf(field, text, program.notation);
  const [opened, open] = useState<number>();
  const root = useRef<HTMLDivElement>(null);
  const added = useRef<number>(undefined);
  useLayoutEffect(() => {
    const row = root.current?.querySelectorAll('li')[added.current ?? NaN];
    if (!row) return;
    row.querySelector<HTMLElement>('input, select')?.focus();
    added.current = undefined;
  });

  const set = (next: Row[], isTyping = false): void => onSet(textOfRows(next, input), isTyping);
  const add = (): void => {
    open((added.current = rows.length));
    set([...rows, newRow(rows, input)]);
  };
  const remove = (at: number): void => {
    open(undefined);
    set(rows.toSpliced(at, 1));
    root.current?.focus({ preventScroll: true });
  };
  const items = cells.map((row, at) => {
    const texts = rows[at] ?? [];
    const name = `${input.label}, row ${at + 1}`;
    const isOpen = at === opened || row.some(({ problem }) => problem);
    const controls = row.map((cell, column) => {
      const setCell = (next: string, isTyping: boolean): void => {
        open(at);
        set(rows.with(at, texts.with(column, next)), isTyping);
      };
      const shown = holdsRecords(input)
        ? cell
        : { ...cell, input: { ...cell.input, label: `${input.label} ${at + 1}` } };
      return (
        !cell.idle && (
          <Cell key={cell.input.name} field={shown} text={texts[column] ?? ''} program={program} onSet={setCell} />
        )
      );
    });
    return (
      <li key={at}>
        <div class="line">
          {holdsRecords(input) ? (
            <Button class="row-line" aria-expanded={isOpen} onClick={() => open(isOpen ? undefined : at)}>
              {lineOf(row, texts)}
            </Button>
          ) : (
            controls
          )}
          {rows.length > approximate(min) && (
            <Button class="close" aria-label={`Remove ${name}`} onClick={() => remove(at)}>
              ×
            </Button>
          )}
        </div>
        {holdsRecords(input) && isOpen && (
          <div class="cells" role="group" aria-label={name}>
            {controls}
          </div>
        )}
      </li>
    );
  });
  return (
    <div ref={root} class="rows" role="group" aria-label={input.label} tabIndex={-1}>
      <p class="line">
        <span class="caption">
          {input.label}
          {mark && <small class="mark">{mark}</small>}
          <small>
            {rows.length === 0
              ? 'none yet'
              : max === undefined
                ? rows.length
                : `${rows.length} of up to ${approximate(max)}`}
          </small>
        </span>
        {(max === undefined || rows.length < approximate(max)) && (
          <Button class="button" aria-label={`Add to ${input.label}`} onClick={add}>
            + Add
          </Button>
        )}
      </p>
      {items.length > 0 && <ol>{items}</ol>}
    </div>
  );
}

/** A row goes by its first cell where that is a name. What is "no" or empty goes without saying. */
function lineOf(row: readonly Field[], texts: Row): VNode {
  const isNamed = row[0]?.input.type.kind === 'text';
  const rest = row.flatMap(({ input: { label }, value, idle }, column) => {
    const text = texts[column] ?? '…';
    return (isNamed && column === 0) || idle || value === false || text === ''
      ? []
      : value === true
        ? label
        : `${label} ${text}`;
  });
  return (
    <>
      {isNamed && <b>{texts[0] === '' ? '…' : (texts[0] ?? '…')} </b>}
      <small>{withMinus(rest.join(' · '))}</small>
    </>
  );
}
