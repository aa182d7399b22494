import { asJson } from '../evaluate/types/all.ts';
import type { JsonValue } from '../model/stored.ts';
import { readSheet, sheetNames, type SheetId, type Standing } from './sheets.ts';

/**
 * Each sheet's fields and steps as JSON, and for one of `many`, those by name. A field that no longer fits the rules
 * is given as the campaign holds it, and a step without a value is left out.
 */
export function sheetsAnswer(standing: Standing): Record<string, Record<string, JsonValue>> {
  const { program } = standing;
  const partsOf = (id: SheetId): Record<string, JsonValue> =>
    Object.fromEntries(
      readSheet(standing, id).parts.flatMap(({ name, type, value, held }) => {
        const json =
          value === undefined || value === null || type.kind === 'result' ? held : asJson(value, type, program);
        return json === undefined ? [] : [[name, json]];
      }),
    );
  return Object.fromEntries(
    (program.ruleset.sheets ?? []).map((sheet) => [
      sheet.id,
      sheet.many
        ? Object.fromEntries(sheetNames(standing, sheet).map((name) => [name, partsOf({ sheet, name })]))
        : partsOf({ sheet }),
    ]),
  );
}
