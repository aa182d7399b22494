import { Program } from '../../src/evaluate/program.ts';
import type { Slice } from '../../src/render/calculators/slice.ts';
import { followPublished } from '../campaign/published.ts';
import { campaignStore } from '../campaign/store.ts';
import { Calculator, type Host } from './calculator.ts';
import { usesCampaign } from './recorder.ts';

/** A calculator that uses the campaign waits for it, so that its first answer is the right one. */
export async function openCalculator(slice: Slice, host: Host): Promise<Calculator> {
  const store = usesCampaign(new Program(slice).rule(slice.rule)) ? campaignStore(slice.base) : undefined;
  if (store) await followPublished(store, slice.published);
  return new Calculator(slice, { ...host, store });
}
