import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../../src/workshop/pipes.ts';
import type { Field } from '../../../src/workshop/worksheet.ts';
import { Button } from '../../widget/controls.tsx';
import { GridView } from './grid.tsx';
import { AtAGlance } from './outcome.tsx';
import type { Props, ShowText } from './props.ts';

type SheetProps = Props & { showText: ShowText; showResult: () => void };
type FieldProps = SheetProps & { field: Field };

export function WorksheetView(props: SheetProps): VNode {
  const { worksheet, pages = [], focus } = props.session.view ?? {};
  const [reworded, setReworded] = useState<Field>();
  if (!worksheet) {
    return (
      <p class="note waiting">
        {props.session.view && !focus ? 'There is no page yet. Add one under Text.' : 'Reading the rules…'}
      </p>
    );
  }
  const { values, passages } = worksheet;
  const hasNumbers =
    values.length > 0 || passages.some(({ fields }) => fields.some(({ excerpt }) => excerpt === undefined));
  const elsewhere = hasNumbers ? [] : pages.filter(({ tables }) => tables.length > 0);
  return (
    <div class="worksheet">
      {values.length > 0 && (
        <section class="sheet-part" aria-label="Numbers">
          <h2 class="label">Numbers</h2>
          <div class="slip">
            {values.map((field) => (
              <Value key={field.id} {...props} field={field} />
            ))}
            {values.some(({ id }) => id === props.session.active) && <AtAGlance {...props} />}
          </div>
        </section>
      )}
      {elsewhere.length > 0 && (
        <section class="sheet-part">
          <h2 class="label">Tables on other pages</h2>
          <p class="chips">
            {elsewhere
              .flatMap(({ file, tables }) =>
                tables.map((title) => (
                  <Button class="chip" onClick={() => props.app.turnTo(file)}>
                    {title}
                  </Button>
                )),
              )
              .slice(0, 60)}
          </p>
        </section>
      )}
      {passages.map(({ anchor, heading, fields }) => {
        // A passage that has been emptied keeps its field while that is open.
        const isGone =
          reworded?.id.startsWith(`${anchor} `) &&
          !fields.some(({ id }) => id === reworded.id) &&
          props.session.typed.has(reworded.id);
        const shown =
          isGone && reworded
            ? [...fields, reworded].sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
            : fields;
        return (
          (heading ?? shown[0]) !== undefined && (
            <section key={anchor} class="sheet-part">
              <h2 class={heading === undefined ? 'label' : undefined}>{heading ?? 'The opening'}</h2>
              {shown.map((field) =>
                field.excerpt === undefined ? (
                  <Table key={field.id} {...props} field={field} heading={heading} />
                ) : (
                  <Words
                    key={field.id}
                    {...props}
                    field={field}
                    isOpen={field.id === reworded?.id}
                    onOpen={setReworded}
                  />
                ),
              )}
            </section>
          )
        );
      })}
    </div>
  );
}

function Value({ session, field }: FieldProps): VNode {
  const { id, label, content, was } = field;
  const text = String(session.typed.get(id) ?? content);
  const isChanged = was !== undefined && text !== was;
  return (
    <div class={`value ${String(was ?? content).length > 18 ? 'wide' : ''}`}>
      <label class="line">
        <span>{label}</span>
        <input
          class={`entry ${isChanged ? 'changed' : ''}`}
          value={text}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={session.errors.some((remark) => remark.field === id)}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => session.type(id, currentTarget.value)}
        />
      </label>
      {isChanged && (
        <small>
          was {was} ·{' '}
          <Button aria-label={`Restore ${label}`} onClick={() => session.type(id, was, `${id} restored`)}>
            Restore
          </Button>
        </small>
      )}
    </div>
  );
}

function Table(props: FieldProps & { heading?: string }): VNode {
  const { session, field, heading } = props;
  const { id, label, content, was } = field;
  const grid = (session.typed.get(id) ?? content) as Grid;
  const isLocked = field.locked !== undefined && session.active !== id;
  const old = Array.isArray(was) ? was : undefined;
  return (
    <div class="slip">
      {label !== heading && <h3>{label}</h3>}
      <GridView
        label={label}
        grid={grid}
        was={old}
        isLocked={isLocked}
        onChange={(next, step) => session.type(id, next, `${id} ${step}`)}
      />
      {isLocked && <Locked {...props} />}
      {!isLocked && old && JSON.stringify(old) !== JSON.stringify(grid) && (
        <Button
          class="link restore"
          aria-label={`Restore ${label}`}
          onClick={() => session.type(id, old, `${id} restored`)}
        >
          Restore
        </Button>
      )}
      {session.active === id && <AtAGlance {...props} />}
    </div>
  );
}

function Words(props: FieldProps & { isOpen: boolean; onOpen: (field?: Field) => void }): VNode {
  const { session, field, isOpen, onOpen } = props;
  const { id, label, content, was, excerpt } = field;
  const text = String(session.typed.get(id) ?? content);
  const isChanged = typeof was === 'string' && was !== text;
  const root = useRef<HTMLDivElement>(null);
  const movesFocus = useRef(false);
  useLayoutEffect(() => {
    if (movesFocus.current) root.current?.querySelector<HTMLElement>('textarea, button')?.focus();
    movesFocus.current = false;
  }, [isOpen]);
  const toggle = (): void => {
    movesFocus.current = true;
    onOpen(isOpen ? undefined : field);
  };

  if (!isOpen) {
    return (
      <div ref={root} class={`words ${isChanged ? 'changed' : ''}`}>
        <p>{excerpt}</p>
        {field.locked === undefined ? (
          <Button aria-label={`Reword ${label}`} onClick={toggle}>
            Reword
          </Button>
        ) : (
          <Locked {...props} />
        )}
      </div>
    );
  }
  return (
    <div ref={root} class="slip rewording">
      <div data-text={text}>
        <textarea
          value={text}
          aria-label={`The words of ${label}`}
          onInput={({ currentTarget }) => session.type(id, currentTarget.value)}
        />
      </div>
      <p class="under">
        <small>
          {/`calc:/.test(text) && 'What stands between ` and ` is a number that the rules fill in. '}
          {text.includes('**') && 'Stars make **bold** words.'}
        </small>
        {isChanged && (
          <Button aria-label={`Restore ${label}`} onClick={() => session.type(id, was, `${id} restored`)}>
            Restore
          </Button>
        )}
        <Button class="button" onClick={toggle}>
          Done
        </Button>
      </p>
      {session.active === id && session.errors.length > 0 && <AtAGlance {...props} />}
    </div>
  );
}

function Locked({ session, field, showText }: FieldProps): VNode {
  const place = session.remarks.find((remark) => remark.field === field.id)?.place;
  return (
    <p class="note locked">
      {field.locked}{' '}
      <Button onClick={() => showText(place?.file ?? session.focus ?? '', place?.line)}>Change it in the text</Button>
    </p>
  );
}
