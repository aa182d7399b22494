import type { VNode } from 'preact';
import { keptText } from '../../src/campaign/describe.ts';
import type { Part } from '../../src/campaign/sheets.ts';
import type { Program } from '../../src/evaluate/program.ts';
import { asText } from '../../src/evaluate/types/all.ts';
import type { Value } from '../../src/model/value.ts';
import { withMinus } from '../widget/controls.tsx';

export function partText({ value, type, held }: Part, program: Program): string {
  return (
    withMinus(value === undefined ? keptText(held ?? null, program.notation) : asText(value, type, program)) || '—'
  );
}

export function hasRows({ type, value }: Part): boolean {
  return type.kind === 'list' && type.of.kind === 'record' && Array.isArray(value) && value.length > 0;
}

/** A list of records, such as a roster. */
export function RowsTable({ part: { label, type, value }, program }: { part: Part; program: Program }): VNode | null {
  if (type.kind !== 'list' || type.of.kind !== 'record') return null;
  const { fields } = type.of;
  const alignment = (at: number): string | undefined => (fields[at]?.type.kind === 'number' ? 'number' : undefined);
  return (
    <div class="sheet-rows" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {fields.map((field, at) => (
              <th key={field.name} class={alignment(at)}>
                {field.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(value as Value[][]).map((row, position) => (
            <tr key={position}>
              {fields.map((field, at) => (
                <td key={field.name} class={alignment(at)}>
                  {withMinus(asText(row[at] ?? null, field.type, program))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
