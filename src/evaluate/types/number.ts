import { formatValue } from '../../model/format.ts';
import { readQuantity, type Notation } from '../../model/quantity.ts';
import { fromText, isRational, type Rational } from '../../model/rational.ts';
import { storeNumber } from '../../model/stored.ts';
import { refuse, type Recipient, type TypeOf, type ValueType } from './value-type.ts';

export const number: ValueType<TypeOf<'number'>, Rational> = {
  show: (value, { unit }, { notation }) => formatValue(value, unit, notation),
  store: (value, { unit }) => storeNumber(value, unit),
  read: readAmount,
  write: (value, { unit }, notation) => formatValue(value, unit, notation),
};

function readAmount(given: unknown, recipient: Recipient<TypeOf<'number'>>, notation: Notation): Rational {
  const { unit } = recipient.type;
  if (typeof given === 'object' && isRational(given)) return given;
  if (unit !== '%' && Number.isSafeInteger(given)) return (given as number) + 0;
  const decimal = typeof given === 'number' && /^-?[\d.]+$/.test(String(given));
  const read = decimal
    ? { value: fromText(String(given)) }
    : typeof given === 'string'
      ? readQuantity(given, notation)
      : undefined;
  // A bare amount is in the base unit, as in JSON. A bare percentage could be 1% or 100%, so it is refused.
  if (read && (read.unit === unit || (read.unit === undefined && (unit !== '%' || read.value === 0)))) {
    return read.value;
  }
  if (unit !== '%') {
    return refuse(recipient, unit === undefined ? 'a plain number' : `an amount such as "5 ${unit}"`, given);
  }
  return refuse(
    recipient,
    'a percentage',
    given,
    read && !read.unit ? `Write it with its sign: ${String(given)}%.` : undefined,
  );
}
