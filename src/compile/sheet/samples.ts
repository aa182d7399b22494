import { keep } from '../../campaign/kept.ts';
import { fail, known, RuleError } from '../../diagnostics/rule-error.ts';
import { fillIn, inputNamed } from '../../evaluate/inputs.ts';
import type { Sample, Sheet } from '../../model/bundle.generated.ts';
import { isScalar, plainOf, type Keyed } from '../../parse/located.ts';
import { attemptEach } from '../attempt.ts';
import type { DeclarationOf } from '../declarations.ts';
import { placeOf } from '../declared-names.ts';
import { namesAt, type Scope } from '../scope.ts';

function partsOf(node: Keyed, wanted: string): [string, Keyed][] {
  if (!isScalar(node) && !Array.isArray(node)) return Object.entries(node) as [string, Keyed][];
  return fail('wrong-shape', `A sample takes ${wanted}.`, {
    place: placeOf(node),
    hint: 'Indent them, one to a line.',
  });
}

/** Filled-in sheets to start from, held to the same limits as a player's. */
export function samplesOf({ sample }: DeclarationOf['sheets'], sheet: Sheet, { names }: Scope): Sample[] | undefined {
  if (!sample) return undefined;
  const program = known(names.programSoFar)();
  // House rules need not keep up the samples of their base. What they no longer allow is left out.
  const isInherited = namesAt(names, placeOf(sample)).isBase;
  const named: [string | undefined, Keyed][] = sheet.many ? partsOf(sample, 'names') : [[undefined, sample]];
  return attemptEach(named, ([name, values]) => {
    const written = new Map(partsOf(values, sheet.many ? 'a name, with fields and their values under it' : 'fields'));
    for (;;) {
      const { fields, problems } = fillIn(
        program,
        sheet,
        Object.fromEntries([...written].map(([key, value]) => [key, plainOf(value)])),
      );
      if (isInherited && problems.some(({ input = '' }) => written.delete(input))) continue;
      if (problems.length > 0 && !isInherited) {
        throw new RuleError(
          ...problems.map((problem) => ({ ...problem, place: placeOf(written.get(problem.input ?? '') ?? values) })),
        );
      }
      const given = fields.flatMap(({ input, value }) =>
        value !== undefined && !input.field && written.keys().some((key) => inputNamed(sheet, key) === input)
          ? [[input.name, keep(value, input.type)] as const]
          : [],
      );
      return { ...(name !== undefined && { name }), fields: Object.fromEntries(given) };
    }
  });
}
