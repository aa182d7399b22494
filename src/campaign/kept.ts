// Values as a campaign keeps them. They carry their units, so they mean the same under rules with another base unit.
import { known } from '../diagnostics/rule-error.ts';
import type { Type } from '../model/bundle.generated.ts';
import type { Kept } from '../model/campaign.generated.ts';
import { fractionText, isRational, multiply } from '../model/rational.ts';
import { unitOf } from '../model/stored.ts';
import { isList, type Value } from '../model/value.ts';

/** `value` is one that an input can have. Fractions are never decimals, whose mark depends on the language. */
export function keep(value: Value, type: Type): Kept {
  return jsonOf(value, type) as Kept;
}

function jsonOf(value: Value, type: Type): unknown {
  if (isRational(value)) {
    const unit = unitOf(type);
    if (unit === '%') return `${fractionText(multiply(value, 100))}%`;
    if (unit !== undefined) return `${fractionText(value)} ${unit}`;
    return typeof value === 'number' ? value : fractionText(value);
  }
  if (!isList(value)) return value;
  if (type.kind === 'list') return value.map((item) => jsonOf(item, type.of));
  if (type.kind !== 'record') return value;
  return Object.fromEntries(type.fields.map((field, at) => [field.name, jsonOf(known(value[at]), field.type)]));
}

export function isSameKept(a: Kept | undefined, b: Kept | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
