import { fail, known } from '../diagnostics/rule-error.ts';
import { listed, suggest } from '../diagnostics/wording.ts';
import type { Key, Row, Table } from '../model/bundle.generated.ts';
import { formulaIn } from '../model/expression.ts';
import { formatValue } from '../model/format.ts';
import type { Notation } from '../model/quantity.ts';
import { divide, isRational, isWhole, type Rational } from '../model/rational.ts';
import { choicesOf, restore, restoreNumber, unitOf } from '../model/stored.ts';
import { identity, isList, type Identity, type Value } from '../model/value.ts';
import { inAll, KeyIndex, type Bits } from './key-index.ts';
import { remembered } from './remembered.ts';
import { compareThresholds } from './thresholds.ts';

/** One table, made ready for looking things up. */
export class TableIndex {
  readonly table: Table;
  readonly #notation: Notation;
  /** The positions of the rows, in the order in which they are tried. */
  readonly #order: number[];
  readonly #keys: { cells: KeyIndex; domain?: KeyIndex; step?: Rational }[];
  readonly #columns = new Map<string, Value[]>();
  readonly #positions = new Map<string, Map<Identity, number>>();

  constructor(table: Table, notation: Notation) {
    this.table = table;
    this.#notation = notation;
    this.#order = [...table.rows.keys()];
    if (table.match === 'highest') this.#order.sort((a, b) => this.#higher(b, a));
    this.#keys = table.keys.map(({ domain }, at) => ({
      cells: new KeyIndex(this.#order.map((row) => known(this.row(row).keys[at]))),
      domain: domain && new KeyIndex([domain]),
      step: domain?.step === undefined ? undefined : restoreNumber(domain.step),
    }));
  }

  row(position: number): Row {
    return known(this.table.rows[position]);
  }

  /** The cells of a column, row by row. Those that are worked out when read are null here. */
  column(name: string): Value[] {
    return remembered(this.#columns, name, () => {
      const { type } = known(this.table.columns.find((column) => column.name === name));
      return this.table.rows.map((row) => (formulaIn(row, name) ? null : restore(row.cells[name] ?? null, type)));
    });
  }

  /** The row that the keys pick. Under `match: all`, for a key of several choices or for no keys, a list of rows. */
  find(keys: readonly Value[]): number | number[] {
    if (keys.length === 0) return [...this.table.rows.keys()];
    const several = keys.findIndex(isList);
    if (several >= 0) {
      const rows = (keys[several] as readonly Value[]).flatMap((choice) => this.find(keys.with(several, choice)));
      return [...new Set(rows)].sort((a, b) => a - b);
    }
    const { match } = this.table;
    const rows = inAll(
      keys.map((key, at) => this.#accepting(key, at)),
      this.#order,
    );
    if (match === 'all') return rows;
    const first = rows[0] ?? this.#noRow(keys);
    const second = rows[1];
    const isClear =
      second === undefined || match === 'first' || (match === 'highest' && this.#higher(first, second) > 0);
    return isClear ? first : this.#overlap(keys, rows);
  }

  /** The row that holds a value in a column other than the keys. */
  findBy(column: string, value: Value): number {
    const positions = remembered(
      this.#positions,
      column,
      () => new Map(this.column(column).map((cell, row) => [identity(cell), row])),
    );
    const { title, type } = known(this.table.columns.find(({ name }) => name === column));
    return positions.get(identity(value)) ?? this.#noRow([value], [{ column, title, type }]);
  }

  /** "Ship Brig and Days 3". */
  describe(values: readonly Value[], keys: readonly Key[] = this.table.keys): string {
    return listed(
      keys.map((key, at) => `${key.title} ${formatValue(values[at] ?? null, unitOf(key.type), this.#notation)}`),
    );
  }

  #higher(a: number, b: number): number {
    return compareThresholds(this.row(a), this.row(b));
  }

  /** The rows whose cell for one key accepts a value. */
  #accepting(value: Value, position: number): Bits {
    const { cells, domain, step } = known(this.#keys[position]);
    const key = typeof value === 'string' || isRational(value) ? value : formatValue(value, undefined, this.#notation);
    const between = step !== undefined && typeof key !== 'string' && !isWhole(divide(key, step));
    if (between || domain?.accepting(key)[0] === 0) this.#outside(value, position, between);
    return cells.accepting(key);
  }

  #outside(value: Value, position: number, between: boolean): never {
    const key = known(this.table.keys[position]);
    const asked = this.describe([value], [key]);
    if (between) {
      fail('not-whole', `"${this.table.title}" needs a whole number, but got ${asked}.`, {
        hint: 'Round it with floor or ceil.',
      });
    }
    return fail(
      'out-of-range',
      `${asked} is outside "${this.table.title}"${key.domain ? `, which covers ${key.domain.text}` : ''}.`,
      {
        hint:
          typeof value === 'string'
            ? suggest(value, choicesOf(key.type) ?? [])
            : 'Widen the table, or keep the number inside it with clamp.',
        related: [{ place: key.domain?.place ?? this.table.place, label: 'What the table covers' }],
      },
    );
  }

  #noRow(values: readonly Value[], keys: readonly Key[] = this.table.keys): never {
    const fraction = values.some(
      (value, at) => isRational(value) && !isWhole(value) && unitOf(known(keys[at]).type) === undefined,
    );
    return fail('no-row', `"${this.table.title}" has no row for ${this.describe(values, keys)}.`, {
      hint: fraction ? 'Round the fraction with floor or ceil.' : 'Add a row for it, or widen one.',
      related: [{ place: this.table.place, label: 'The table' }],
    });
  }

  #overlap(keys: readonly Value[], rows: readonly number[]): never {
    return fail('overlap', `${this.describe(keys)} is in more than one row of "${this.table.title}".`, {
      hint: 'Change the rows so that only one applies, or say how they combine with "match".',
      related: rows.map((row) => ({ place: this.row(row).place, label: 'It is in this row' })),
    });
  }
}
