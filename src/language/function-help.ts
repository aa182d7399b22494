import { formulaFunctions } from '../evaluate/functions/all.ts';

/** What each function gives, and a sample call of those that are more than a function of their arguments' values. */
const help = new Map<string, [gives: string, usage?: string]>([
  ['floor', ['A number, rounded down.']],
  ['ceil', ['A number, rounded up.']],
  ['round', ['A number, rounded to the nearest. Halves go away from zero.']],
  ['mod', ['What is left over after dividing.']],
  ['min', ['The smallest of some numbers, or of a list.']],
  ['max', ['The largest of some numbers, or of a list.']],
  ['clamp', ['A number, kept between two others.']],
  ['abs', ['A number without its sign.']],
  ['count', ['How many items a list has.']],
  ['sum', ['The total of a list. A yes counts 1.']],
  ['any', ['Whether one item passes.']],
  ['all', ['Whether every item passes.']],
  ['first', ['The first item of a list.']],
  ['item', ['One item of a list, counting from 1.']],
  ['highest', ['So many of the highest items.']],
  ['lowest', ['So many of the lowest items.']],
  ['ranked', ['The first list, in falling order of the numbers in the second.']],
  ['distinct', ['Each value of a list once.']],
  ['sets', ['A record for each different value, with .value and .size.']],
  ['pairs', ['Two lists sorted and paired off, with .first and .second.']],
  ['repeat', ['A roll, made afresh so many times and added up.', 'repeat(guns, d20 >= 12)']],
  ['faces', ['The dice of one roll, as a list.', 'faces(5d10)']],
  ['roll', ["A row of a table, by the table's own die.", 'roll(spoils)']],
  ['draw', ['Rows of a table, none put back.', 'draw(cards, 5)']],
  ['every', ['All the rows of a table.', 'every(shop)']],
  ['record', ['A record with these fields.', 'record(name = "Ann", hp = 3)']],
]);

export function functionHelp(called: string): { usage: string; gives?: string } {
  const [gives, usage] = help.get(called) ?? [];
  const usages = formulaFunctions.filter(({ name, word = name }) => word === called).map((one) => one.usage);
  return { gives, usage: usage ?? usages.join(' or ') };
}
