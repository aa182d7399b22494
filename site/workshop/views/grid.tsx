import papa from 'papaparse';
import type { TargetedClipboardEvent, TargetedKeyboardEvent, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Grid } from '../../../src/workshop/pipes.ts';
import { Button } from '../../widget/controls.tsx';

interface GridProps {
  label: string;
  grid: Grid;
  was?: Grid;
  isLocked: boolean;
  /** Changes with the same `step` are undone together. */
  onChange: (grid: Grid, step: string) => void;
}

/** Longer text wraps, and is not replaced by the first key that is typed. */
const short = 24;

const plain = (cell = ''): string => cell.replace(/[*_`]/g, '');

export function GridView({ label, grid, was, isLocked, onChange }: GridProps): VNode {
  const [header = [], ...rows] = grid;
  const body = useRef<HTMLTableSectionElement>(null);
  const adder = useRef<HTMLDivElement>(null);
  const cellAt = (row: number, column: number): HTMLTextAreaElement | null | undefined =>
    body.current?.rows[row]?.cells[column]?.querySelector('textarea');
  const afterDrawing = useRef<(() => void) | undefined>(undefined);
  useLayoutEffect(() => {
    afterDrawing.current?.();
    afterDrawing.current = undefined;
  });

  /** Rows are drawn again only when they change, and so reach the grid through this. */
  const actions = useRef<RowActions>(undefined as never);
  actions.current = {
    put(row, column, cells) {
      const next = [...rows];
      for (const [down, pasted] of cells.entries()) {
        next[row + down] = header.map((_, at) => pasted[at - column] ?? next[row + down]?.[at] ?? '');
      }
      onChange([header, ...next], `${row} ${column}`);
    },
    remove(row) {
      afterDrawing.current = () =>
        (body.current?.rows[Math.min(row, rows.length - 2)] ?? adder.current)?.querySelector('button')?.focus();
      onChange(grid.toSpliced(row + 1, 1), `without ${rows.length}`);
    },
    focus: (row, column) => cellAt(row, column)?.focus(),
  };
  function add(): void {
    afterDrawing.current = () => cellAt(rows.length, 0)?.focus();
    onChange([...grid, header.map(() => '')], `${rows.length} 0`);
  }

  const old = useMemo(() => was && Map.groupBy(was.slice(1), ([first]) => first), [was]);
  const firsts = new Set(rows.map(([first]) => first));
  /** By its name, or else by its place if the row that stood there is gone. */
  const oldRow = (cells: string[], at: number): string[] | undefined => {
    const [namesakes = [], there] = [old?.get(cells[0]), was?.[at + 1]];
    const likeness = (other: string[]): number => other.filter((cell, column) => cell === cells[column]).length;
    const [named] = namesakes.toSorted((a, b) => likeness(b) - likeness(a));
    return named ?? (there && !firsts.has(there[0]) && likeness(there) > 0 ? there : was && []);
  };
  return (
    <>
      <div class="grid">
        <table aria-label={label}>
          <thead>
            <tr>
              {header.map((cell) => (cell ? <th scope="col">{plain(cell)}</th> : <td />))}
              {!isLocked && <td />}
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.map((cells, at) => (
              <Row {...{ cells, at, header, isLocked, actions }} was={oldRow(cells, at)} />
            ))}
          </tbody>
        </table>
      </div>
      {!isLocked && (
        <div ref={adder} class="under-grid">
          <Button class="link add" aria-label={`Add a row to ${label}`} onClick={add}>
            + Add a row
          </Button>
        </div>
      )}
    </>
  );
}

interface RowActions {
  put: (row: number, column: number, cells: Grid) => void;
  remove: (row: number) => void;
  focus: (row: number, column: number) => void;
}

interface RowProps {
  cells: string[];
  was?: string[];
  at: number;
  header: string[];
  isLocked: boolean;
  actions: { current: RowActions };
}

function Row({ cells, was, at, header, isLocked, actions }: RowProps): VNode {
  function move(event: TargetedKeyboardEvent<HTMLTextAreaElement>, column: number): void {
    const { key, shiftKey, isComposing, currentTarget } = event;
    const isShort = currentTarget.value.length <= short;
    const down =
      key === 'Enter' ? (shiftKey ? -1 : 1) : isShort ? Number(key === 'ArrowDown') - Number(key === 'ArrowUp') : 0;
    if (down === 0 || isComposing) return;
    event.preventDefault();
    actions.current.focus(at + down, column);
  }
  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>, column: number): void {
    const pasted = event.clipboardData?.getData('text/plain').replace(/[\r\n]+$/, '') ?? '';
    if (isLocked || !/[\t\n]/.test(pasted)) return;
    event.preventDefault();
    actions.current.put(at, column, papa.parse<string[]>(pasted, { delimiter: '\t' }).data);
  }

  const name = plain(was?.[0] ?? cells[0]) || 'New row';
  const cellView = (cell: string, column: number): VNode => {
    const isChanged = was !== undefined && cell !== (was[column] ?? '');
    return (
      <td class={`${isChanged ? 'changed' : ''} ${cell.length > short ? 'long' : ''}`}>
        {/* The copy in `data-text` gives the cell its size. */}
        <div data-text={cell}>
          <textarea
            rows={1}
            cols={1}
            value={cell}
            readOnly={isLocked}
            spellcheck={false}
            autocapitalize="off"
            enterkeyhint="next"
            aria-label={`${name}, ${plain(header[column])}`}
            onFocus={({ currentTarget }) => cell.length <= short && currentTarget.select()}
            onInput={({ currentTarget }) => actions.current.put(at, column, [[currentTarget.value.replace(/\n/g, '')]])}
            onKeyDown={(event) => move(event, column)}
            onPaste={(event) => paste(event, column)}
          />
        </div>
        {isChanged && was[column] && <small>was {was[column]}</small>}
      </td>
    );
  };
  return useMemo(
    () => (
      <tr>
        {cells.map(cellView)}
        {!isLocked && (
          <td class="remove">
            <Button class="close" aria-label={`Remove the row ${name}`} onClick={() => actions.current.remove(at)}>
              ×
            </Button>
          </td>
        )}
      </tr>
    ),
    [JSON.stringify([cells, was, header]), at, isLocked],
  );
}
