import type { Type } from '../../model/bundle.generated.ts';
import type { Value } from '../../model/value.ts';
import { fieldsGiven, itemsGiven, quotedIfNeeded } from './list-text.ts';
import type { TypeOf, ValueType } from './value-type.ts';

type Values = readonly Value[];

/** The types that hold others. `inner` deals with what they hold. */
export function listsAndRecords(inner: ValueType<Type, Value>): {
  list: ValueType<TypeOf<'list'>, Values>;
  record: ValueType<TypeOf<'record'>, Values>;
} {
  const holdsSeveral = ({ kind }: Type): boolean => kind === 'list' || kind === 'set';
  const bracketed = (text: string, type: Type): string => (holdsSeveral(type) ? `(${text})` : text);
  return {
    list: {
      show: (items, { of }, program) =>
        items.map((item) => bracketed(inner.show(item, of, program), of)).join(between(of)) || 'none',
      store: (items, { of }, program) => items.map((item) => inner.store(item, of, program)),
      read(given, recipient, notation) {
        const { name, type, each } = recipient;
        const item = type.of.kind === 'record' ? { name, each } : { ...each?.[0], name };
        return itemsGiven(given, recipient).map((one) => inner.read(one, { ...item, type: type.of }, notation));
      },
      write: (items, { of }, notation) =>
        items
          .map((item) => inner.write(item, of, notation))
          .map((text) => (of.kind === 'record' ? text : quotedIfNeeded(text)))
          .join(between(of)),
    },
    record: {
      show: (values, { fields }, program) =>
        fields
          .map(({ title, type }, at) => `${title} ${bracketed(inner.show(values[at] ?? null, type, program), type)}`)
          .join(', '),
      store: (values, { fields }, program) =>
        Object.fromEntries(fields.map(({ name, type }, at) => [name, inner.store(values[at] ?? null, type, program)])),
      // A field that is not given has no value, so that it can take its default.
      read: (given, { name, type: { fields }, each }, notation) =>
        fieldsGiven(given, name, each ?? fields).map((one, at) => {
          const field = (each ?? fields)[at];
          return field && one !== undefined ? inner.read(one, field, notation) : null;
        }),
      write: (values, { fields }, notation) =>
        fields
          .map(({ name, type }, at) => `${name}: ${quotedIfNeeded(inner.write(values[at] ?? null, type, notation))}`)
          .join(', '),
    },
  };
}

function between({ kind }: Type): string {
  return kind === 'record' || kind === 'phrase' ? '; ' : ', ';
}
