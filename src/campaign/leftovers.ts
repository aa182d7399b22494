// What a campaign holds beside its sheets. Nothing is ever dropped because the rules have changed.
import type { Ruleset } from '../model/bundle.generated.ts';
import type { Kept } from '../model/campaign.generated.ts';
import { fieldCell, rememberedCell, trackedCell, withColumns, type Address, type Cell } from './cells.ts';
import { idOf, paperKey, valuesOn, type PaperId, type State } from './state.ts';

export interface Leftover extends PaperId {
  field: string;
  label: string;
  value: Kept;
  /** Whether a calculator still remembers or tracks it. Otherwise these rules have no place for it. */
  inUse: boolean;
}

/** Says what reads an address under some rulesets, if anything does. */
export function placesIn(rulesets: readonly Ruleset[]): (address: Address) => 'sheet' | 'calculator' | undefined {
  // Of a name, all that matters is whether there is one.
  const keyOf = (address: Address): string =>
    paperKey({ ...address, name: address.name === undefined ? undefined : '' }) + address.field;
  const keysOf = (cellsIn: (ruleset: Ruleset) => Cell[]): Set<string> =>
    new Set(
      rulesets
        .flatMap(cellsIn)
        .flatMap(withColumns)
        .flatMap(({ addresses }) => addresses.map(keyOf)),
    );
  const [onSheets, inCalculators] = [keysOf(sheetCells), keysOf(calculatorCells)];
  return (address) =>
    onSheets.has(keyOf(address)) ? 'sheet' : inCalculators.has(keyOf(address)) ? 'calculator' : undefined;
}

function sheetCells(ruleset: Ruleset): Cell[] {
  return (ruleset.sheets ?? []).flatMap((sheet) =>
    sheet.inputs.flatMap((field) => (field.field ? [] : fieldCell(ruleset, sheet, sheet.many && sheet.title, field))),
  );
}

function calculatorCells(ruleset: Ruleset): Cell[] {
  return ruleset.rules.flatMap((rule) =>
    rule.inputs.flatMap((input) => {
      const track = rule.track?.find((tracked) => tracked.input === input.name);
      if (track) return trackedCell(ruleset, rule, input, track.per && '');
      return input.remember ? rememberedCell(ruleset, input) : [];
    }),
  );
}

/** The values that stand on no sheet of these rulesets. */
export function leftovers(rulesets: readonly Ruleset[], { papers }: State): Leftover[] {
  const placeOf = placesIn(rulesets);
  return [...papers.values()].flatMap((paper) =>
    valuesOn(paper).flatMap((entry) => {
      const place = placeOf({ ...idOf(paper), field: entry.field });
      return place === 'sheet' ? [] : { ...idOf(paper), ...entry, inUse: place === 'calculator' };
    }),
  );
}
