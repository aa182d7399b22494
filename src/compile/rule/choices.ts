import { advise } from '../../diagnostics/advice.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import type { Formula, Input, Key, Range, Table } from '../../model/bundle.generated.ts';
import { restoreInterval } from '../../model/interval.ts';
import { distinctNames, formulaName } from '../../model/names.ts';
import { larger, smaller, type Rational } from '../../model/rational.ts';
import { unitOf } from '../../model/stored.ts';
import type { Scalar } from '../../parse/located.ts';
import { giveUp } from '../attempt.ts';
import { placeOfText } from '../declared-names.ts';
import { formulaOf } from '../formula/formula.ts';
import { quantity } from '../formula/typed.ts';
import { numberIn, yesOrNo, type StaticType } from '../formula/types.ts';
import { scopeAt, type Scope } from '../scope.ts';

/** What an input may be. */
export interface Allowed {
  type: StaticType;
  min?: Formula;
  max?: Formula;
  each?: Input[];
}

/** `from: table` offers what the table's first key accepts, and `from: table.column` what that column holds. */
export function allowedByTable(from: Scalar, around: Scope): Allowed {
  const scope = scopeAt(around, from.place);
  const place = placeOfText(from);
  const [name = '', column] = from.text.split('.').map(formulaName);
  const compiled = scope.names.tables.use(name, { page: scope.page, place });
  if (!compiled) {
    if (scope.names.unreadable.has(name)) giveUp();
    const advice = advise(name, scope.names.tables.declarations.keys(), {
      orElse: 'List it under "tables" in the frontmatter of its page.',
    });
    fail('unknown-table', `No declared table is called "${name}".`, { place, ...advice });
  }

  const { table, columnTypes } = compiled;
  const key = table.keys.find((candidate) => column === undefined || candidate.column === column);
  if (key) return allowedByKey(key, table, from);
  const type = columnTypes.get(column ?? '');
  if (type?.kind === 'text') return { type: { kind: 'text', choices: type.choices } };
  if (type) {
    fail('wrong-type', `"${from.text}" holds no names to choose from.`, {
      place,
      hint: 'Give the input a "range" instead.',
    });
  }
  return fail('unknown-column', `"${table.title}" has no column called "${column ?? ''}".`, {
    place,
    ...advise(column ?? '', columnTypes.keys()),
  });
}

function allowedByKey(key: Key, { keys, rows }: Table, from: Scalar): Allowed {
  if (key.type.kind === 'boolean') return { type: yesOrNo };
  const cells = key.domain ? [key.domain] : rows.flatMap((row) => row.keys[keys.indexOf(key)] ?? []);
  if (key.type.kind !== 'number') {
    return { type: { kind: 'text', choices: distinctNames(cells.flatMap((cell) => cell.names ?? [])) } };
  }

  const unit = unitOf(key.type);
  const ranges: Range[] = cells.flatMap((cell) => cell.ranges ?? [{}]);
  function end(which: 'min' | 'max', outermost: (a: Rational, b: Rational) => Rational): Formula | undefined {
    const ends = ranges.flatMap((range) => restoreInterval(range)[which] ?? []);
    if (ends.length === 0 || ends.length < ranges.length) return undefined;
    return formulaOf(from, quantity({ value: ends.reduce(outermost), unit }, [0, from.text.length]).node);
  }
  return { type: numberIn(unit), min: end('min', smaller), max: end('max', larger) };
}
