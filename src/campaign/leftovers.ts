// What a campaign holds beside its sheets. Nothing is ever dropped because the rules have changed.
import type { Ruleset } from '../model/bundle.generated.ts';
import type { Kept } from '../model/campaign.generated.ts';
import { fieldCell, rememberedCell, trackedCell, type Address } from './cells.ts';
import { idOf, paperKey, valuesOn, type PaperId, type State } from './state.ts';

export interface Leftover extends PaperId {
  field: string;
  label: string;
  value: Kept;
  /** Whether a calculator still remembers or tracks it. Otherwise these rules have no place for it. */
  inUse: boolean;
}

/** The values that stand on no sheet of these rulesets. */
export function leftovers(rulesets: readonly Ruleset[], { papers }: State): Leftover[] {
  // The names of sheets are left out of it: all that matters is whether an address has one.
  const keyOf = (address: Omit<Address, 'lastResort'>): string =>
    paperKey({ ...address, name: address.name === undefined ? undefined : '' }) + address.field;
  const onSheets = rulesets.flatMap((ruleset) =>
    (ruleset.sheets ?? []).flatMap((sheet) =>
      sheet.inputs.flatMap((field) => (field.field ? [] : fieldCell(ruleset, sheet, sheet.many && '', field))),
    ),
  );
  const inCalculators = rulesets.flatMap((ruleset) =>
    ruleset.rules.flatMap((rule) =>
      rule.inputs.flatMap((input) => {
        const track = rule.track?.find((tracked) => tracked.input === input.name);
        if (track) return trackedCell(ruleset, rule, input, track.per && '');
        return input.remember ? rememberedCell(ruleset, input) : [];
      }),
    ),
  );
  const [placed, used] = [onSheets, inCalculators].map((cells) => new Set(cells.flatMap(({ addresses }) => addresses.map(keyOf))));
  return [...papers.values()].flatMap((paper) =>
    valuesOn(paper).flatMap((entry) => {
      const key = keyOf({ ...idOf(paper), field: entry.field });
      return placed?.has(key) ? [] : { ...idOf(paper), ...entry, inUse: used?.has(key) === true };
    }),
  );
}
