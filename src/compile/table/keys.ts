import { fail } from '../../diagnostics/rule-error.ts';
import type { Column, Key, KeyCell, Table } from '../../model/bundle.generated.ts';
import { storeInterval, type Interval } from '../../model/interval.ts';
import { distinctNames, fold, readYesOrNo } from '../../model/names.ts';
import type { Notation } from '../../model/quantity.ts';
import { compare, type Rational } from '../../model/rational.ts';
import { storeNumber } from '../../model/stored.ts';
import { readCell, readKey, type KeyReading } from '../../parse/cell.ts';
import type { Cell } from '../../parse/page.ts';
import { readLabel } from '../../parse/plain/die-label.ts';
import { attemptEach } from '../attempt.ts';
import { describe, numberIn } from '../formula/types.ts';
import { namesAt, type Names } from '../scope.ts';
import { wholeCell, type CompiledColumn } from './columns.ts';
import type { Domain } from './domain.ts';

export interface KeySource extends Pick<Column, 'name' | 'title'> {
  cells: readonly Cell[];
  declared?: Domain;
  match: Table['match'];
  /** Whether a comma separates names. */
  lists: boolean;
}

export interface CompiledKey {
  key: Key;
  /** One for each row. */
  accepts: KeyCell[];
  /** The same cells, for a formula that reads them. */
  column: CompiledColumn;
}

export function compileKey(source: KeySource, names: Names): CompiledKey {
  const dieSides = sidesOf(source);
  const readings = source.cells.map((cell): Reading => {
    const { notation } = namesAt(names, cell.place);
    return { cell, notation, read: readKey(cell.text, notation, { dieSides }) };
  });
  const count = (...kinds: KeyReading['kind'][]): number =>
    readings.filter(({ read }) => kinds.includes(read.kind)).length;
  const numeric = source.declared
    ? !source.declared.domain.names
    : count('numbers') > 0 && count('numbers', 'faulty') >= count('names');
  return numeric ? numberKey(source, readings) : nameKey(source, readings);
}

/** On a d100 a closing 00 is 100, and on a d10 a closing 0 is 10, unless the table counts from zero. */
function sidesOf({ title, declared, cells }: KeySource): number | undefined {
  const [range] = declared?.domain.ranges ?? [];
  if (range) return range.min === 1 && (range.max === 100 || range.max === 10) ? range.max : undefined;
  if (/^0+(?!\d)/.test(cells[0]?.text ?? '')) return undefined;
  return [100, 10].find((sides) => readLabel(title).die?.formula === `d${sides}`);
}

interface Reading {
  cell: Cell;
  notation: Notation;
  read: KeyReading;
}

function numberKey({ name, title, declared, match }: KeySource, readings: readonly Reading[]): CompiledKey {
  const units = readings.flatMap(({ read }) => (read.kind === 'numbers' && read.unit !== undefined ? [read.unit] : []));
  const unit = declared?.unit ?? units[0];
  if (declared && declared.unit !== unit) {
    fail('mixed-units', `The cells of "${title}" are in ${unit ?? ''}, but this domain has no unit.`, {
      place: declared.domain.place,
      hint: 'Give its ends the same unit.',
    });
  }

  const rows = attemptEach(readings, ({ cell, read }): { accepts: KeyCell; number?: Rational } => {
    const { text } = cell;
    const place = wholeCell(cell);
    if (read.kind === 'faulty') fail(read.code, read.message, { place, hint: read.hint });
    if (read.kind === 'names') {
      fail('bad-key', `"${text}" is not a number or a range, as the rest of "${title}" is.`, {
        place,
        hint: 'Write it like 3, 3–5, 6+ or "2 or less".',
      });
    }
    if (read.kind !== 'numbers') return { accepts: { text, ...(read.kind === 'any' && { any: true }) } };
    if (read.unit !== unit && !read.intervals.every(isZero)) {
      fail('mixed-units', `"${text}" is not ${describe(numberIn(unit))}, as the rest of "${title}" is.`, {
        place,
        hint: 'Write it like the other cells.',
      });
    }
    const [first, second] = read.intervals;
    const single = first && !second && isSingle(first);
    // Among thresholds, a plain 10 means 10 and up.
    const intervals = single && match === 'highest' ? [{ min: first.min }] : read.intervals;
    const number = single || (match === 'highest' && !second) ? first?.min : undefined;
    return { accepts: { text, ranges: intervals.map((interval) => storeInterval(interval, unit)) }, number };
  });

  const type = numberIn(unit);
  const accepts = rows.map((row) => row.accepts);
  const column = rows.every(({ number }) => number !== undefined)
    ? { type, cells: rows.map(({ number = 0 }) => ({ value: storeNumber(number, unit) })) }
    : textColumn(accepts.map(({ text }) => text));
  return { key: { column: name, title, type, ...(declared && { domain: declared.domain }) }, accepts, column };
}

function isSingle({ min, max }: Interval): boolean {
  return min !== undefined && max !== undefined && compare(min, max) === 0;
}

/** Zero is the same in every unit. */
function isZero({ min, max, above, below }: Interval): boolean {
  return [min, max, above, below].every((end) => end === undefined || end === 0);
}

function nameKey({ name, title, declared, lists }: KeySource, readings: readonly Reading[]): CompiledKey {
  const allowed = new Set(declared?.domain.names?.map(fold));
  const accepts = readings.map(({ cell, notation, read }): KeyCell => {
    const shown = readCell(cell.text, notation);
    const text = shown.kind === 'text' ? shown.text : cell.text;
    if (allowed.has(fold(text))) return { text, names: [text] };
    if (read.kind === 'any' || read.kind === 'empty') return { text, ...(read.kind === 'any' && { any: true }) };
    return { text, names: read.kind === 'names' && lists ? read.names : [text] };
  });

  const names = distinctNames(declared?.domain.names ?? accepts.flatMap((cell) => cell.names ?? []));
  const column = textColumn(accepts.map(({ text }) => text));
  if (names.length > 0 && names.every((word) => readYesOrNo(word) !== undefined)) {
    const plain = (word: string): string => (readYesOrNo(word) ? 'yes' : 'no');
    const truths = accepts.map((cell) => ({ ...cell, ...(cell.names && { names: cell.names.map(plain) }) }));
    return { key: { column: name, title, type: { kind: 'boolean' } }, accepts: truths, column };
  }
  // With an "any" row and no domain, every name finds a row.
  const open = !declared && accepts.some((cell) => cell.any);
  const type = { kind: 'text', ...(!open && { choices: names }) } as const;
  return { key: { column: name, title, type, ...(declared && { domain: declared.domain }) }, accepts, column };
}

function textColumn(texts: readonly string[]): CompiledColumn {
  return {
    type: { kind: 'text', choices: distinctNames(texts.filter(Boolean)) },
    cells: texts.map((text) => ({ value: text || null })),
  };
}
