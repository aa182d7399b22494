import { fail } from '../diagnostics/rule-error.ts';
import type { Ruleset } from './bundle.generated.ts';

export const bundleFormat = 2;

/** A compiled ruleset of this or any earlier format, in this one. */
export function migrated(bundle: unknown): Ruleset {
  const format: unknown = (bundle as Partial<Ruleset> | null | undefined)?.format;
  if (typeof format !== 'number') fail('bad-bundle', 'This is not a compiled ruleset.');
  if (format > bundleFormat) {
    fail(
      'newer-bundle',
      `This ruleset is in format ${format}, and this Sealawyer reads up to format ${bundleFormat}.`,
      { hint: 'Update Sealawyer, or compile the rules again with this version.' },
    );
  }
  if (format === bundleFormat) return bundle as Ruleset;
  return { ...(JSON.parse(JSON.stringify(bundle), typeFromFormat1) as Ruleset), format: bundleFormat };
}

/** Format 1 had no lists but those of names and of rows, and no records but results. */
function typeFromFormat1(key: string, value: unknown): unknown {
  if (key !== 'type' || typeof value !== 'object' || value === null) return value;
  const { several, ...type } = value as { kind?: string; several?: true };
  if (several) return { kind: 'list', of: type };
  if (type.kind === 'list') return { ...type, kind: 'set' };
  return type.kind === 'record' ? { ...type, kind: 'result' } : value;
}
