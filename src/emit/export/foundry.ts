import { toHtml } from 'hast-util-to-html';
import { h, type Child } from 'hastscript';
import type { Interval } from '../../model/interval.ts';
import { between, highOf, lowOf } from '../../model/whole-numbers.ts';
import { withSubRolls, type RollEntry, type RollPart } from '../roll-tables/roll-tables.ts';
import { waysToRoll, type TableDie } from '../roll-tables/roll-ways.ts';
import type { ExportFormat } from './format.ts';

/** How far past the die an open end reaches, where a modifier can be added. */
const modifierRoom = 100;

/** A larger deck is written row by row, with its cards put back. */
const mostCards = 1000;

/** The first stable build of version 13. Foundry migrates data that names none as if it were from before version 10. */
const _stats = { coreVersion: '13.341' };

/** RollTable JSON for Foundry VTT 13 and later: one file for each column of rolls and each choice of die. */
export const foundry: ExportFormat = {
  extension: 'json',
  write: ({ title, roll }) =>
    withSubRolls(roll && !roll.continues ? roll.parts : []).flatMap((part) =>
      part.dice.map((die) => {
        const name = [title, part.label, part.dice.length > 1 && die.formula].filter(Boolean).join(': ');
        return `${JSON.stringify(rollTable(name, part, die), undefined, 2)}\n`;
      }),
    ),
};

/** A roll as Foundry is to make it. */
interface FoundryRoll {
  formula: string;
  /** Where a row's interval falls among its totals. Nothing, if no total reaches it. */
  rangeOf: (interval: Interval<number>) => [low: number, high: number] | undefined;
  advice?: string;
}

function rollTable(name: string, { entries, modifier, isDeck }: RollPart, die: TableDie): object {
  const written = formulaOf(die);
  const { formula, rangeOf, advice } = written ? sameDice(written, die, modifier) : standInDie(die, modifier);
  // Foundry sets a whole result aside once it is drawn, so each card is one.
  const isByCard = isDeck === true && die.total <= mostCards;
  const results = entries.flatMap((entry) =>
    (isByCard ? entry.intervals.flatMap(eachNumber) : entry.intervals).flatMap((interval) => {
      const range = rangeOf(interval);
      // A weight has to be positive, even for a row that only a modifier reaches.
      return range
        ? { type: 'text', ...wordsOf(entry), range, weight: Math.max(1, waysToRoll(die, [interval])), _stats }
        : [];
    }),
  );
  return {
    name: inert(name),
    formula,
    description: paragraphs(advice ? [advice] : []),
    replacement: !isByCard,
    displayRoll: true,
    results: results.sort((a, b) => a.range[0] - b.range[0]),
    _stats,
  };
}

function eachNumber({ min = 0, max = 0 }: Interval<number>): Interval<number>[] {
  return Array.from({ length: max - min + 1 }, (_, at) => between(min + at, min + at));
}

function sameDice(formula: string, die: TableDie, modifier?: string): FoundryRoll {
  const room = modifier === undefined ? 0 : modifierRoom;
  const [lowest = 0, highest = 0] = [die.stretches[0]?.[0], die.stretches.at(-1)?.[1]];
  const finite = ({ min, max }: Interval<number>): [number, number] => [
    min ?? Math.min(max ?? Infinity, lowest - room),
    max ?? Math.max(min ?? -Infinity, highest + room),
  ];
  return {
    formula,
    rangeOf: (interval) => (room > 0 || waysToRoll(die, [interval]) > 0 ? finite(interval) : undefined),
    advice: room > 0 ? `Add your modifier to the formula${modifier ? ` (${modifier})` : ''}.` : undefined,
  };
}

/** Dice that Foundry has no words for become one die with a face for each of their ways. Its faces are not their totals. */
function standInDie(die: TableDie, modifier?: string): FoundryRoll {
  const waysUpTo = (total: number): number => waysToRoll(die, [between(-Infinity, total)]);
  const caution = `This die has the odds of ${die.formula} alone. With a modifier, roll on the table in the rules instead.`;
  return {
    formula: `1d${die.total}`,
    rangeOf: (interval) =>
      waysToRoll(die, [interval]) > 0 ? [waysUpTo(lowOf(interval) - 1) + 1, waysUpTo(highOf(interval))] : undefined,
    advice: modifier === undefined ? undefined : caution,
  };
}

/** The dice in Foundry's notation, if it has them. */
function formulaOf({ formula }: TableDie): string | undefined {
  const plain = formula
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[×x]/g, '*')
    .replace(/[−–]/g, '-')
    .replace('d%', 'd100');
  if (/^1?d66$/.test(plain)) return '1d6*10+1d6';
  if (/^1?d666$/.test(plain)) return '1d6*100+1d6*10+1d6';
  const isShared = plain.split(/[-+*]/).every((term) => /^(\d+|\d*d(?!666?\b)(\d+|f)(k[hl]\d+)?)$/.test(term));
  return isShared ? plain.replace(/(?<!\d)d/g, '1d') : undefined;
}

function wordsOf({ key, results }: RollEntry): { name: string; description: string } {
  const [first, ...others] = results.filter(({ text }) => text);
  // A name has one line.
  const [name = key, ...rest] = first?.lines ?? [];
  const columns = others.map(({ heading, lines }) => (heading ? `${heading}: ` : '') + lines.join('\n'));
  return { name: inert(name), description: paragraphs([rest.join('\n'), ...columns].filter(Boolean)) };
}

function paragraphs(texts: string[]): string {
  const broken = (text: string): Child[] =>
    text.split('\n').flatMap((line, at) => [at > 0 ? h('br') : undefined, inert(line)]);
  return toHtml(texts.map((text) => h('p', ...broken(text))));
}

/** Foundry runs [[rolls]] and @Links[…] even in escaped text. A word joiner breaks them, and does not show. */
function inert(text: string): string {
  return text.replace(/\[(?=\[)|[@&](?=\w+\[)|<(?=[a-z/!])/gi, '$&\u2060');
}
