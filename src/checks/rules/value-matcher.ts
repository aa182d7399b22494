import type { Program } from '../../evaluate/program.ts';
import { asText, readValue } from '../../evaluate/types/all.ts';
import { fieldsGiven, itemsGiven } from '../../evaluate/types/list-text.ts';
import type { Recipient } from '../../evaluate/types/value-type.ts';
import { fold } from '../../model/names.ts';
import { equal, type Value } from '../../model/value.ts';

type Test = (value: Value) => boolean;

/** A test for what an example writes. A row goes by its label, a list may be in any order, and a record may leave fields out. */
export function valueMatcher(written: unknown, { name, type }: Recipient, program: Program): Test {
  if (type.kind === 'record') {
    const given = fieldsGiven(written, name, type.fields);
    const tests = type.fields.map((field, at) =>
      given[at] === undefined ? undefined : valueMatcher(given[at], field, program),
    );
    return (record) => (record as Value[]).every((value, at) => tests[at]?.(value) ?? true);
  }
  const spelledOut: Test = (value) => fold(asText(value, type, program)) === fold([written].flat().join(', '));
  if (type.kind === 'row') return spelledOut;
  if (type.kind === 'list') {
    const tests = itemsGiven(written, { name, type }).map((item) =>
      valueMatcher(item, { name, type: type.of }, program),
    );
    // The label of a row may hold a comma.
    return (items) => pairOff(tests, items as Value[]) || (type.of.kind === 'row' && spelledOut(items));
  }
  const wanted = readValue(written, { name, type }, program.notation);
  return (value) => equal(value, wanted);
}

/** Whether each test can have an item of its own. One that finds none free moves another on. */
function pairOff(tests: readonly Test[], items: readonly Value[]): boolean {
  const holders = new Map<number, Test>();
  const settle = (test: Test, tried: Set<number>): boolean => {
    const free = items.findIndex((item, at) => !holders.has(at) && test(item));
    const moves = (item: Value, at: number): boolean => {
      const holder = holders.get(at);
      return holder !== undefined && !tried.has(at) && test(item) && settle(holder, tried.add(at));
    };
    const found = free >= 0 ? free : items.findIndex(moves);
    if (found >= 0) holders.set(found, test);
    return found >= 0;
  };
  return tests.length === items.length && tests.every((test) => settle(test, new Set()));
}
