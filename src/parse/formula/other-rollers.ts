// How to write here what people have learnt from Foundry, Roll20, AnyDice, Troll and the dice bots.
import { RuleError } from '../../diagnostics/rule-error.ts';
import type { SourceText } from '../../diagnostics/source-text.ts';

const dice = String.raw`(?<![\p{L}\p{N}_])(\d*d(?:\d+|%|f))`;
const faces = String.raw`(?:[<>]=?|=)?\d+`;

const write = (fix: string): [advice: string, fix: string] => [`Write ${fix}.`, fix];

/** The first pattern that is found gives its advice, with $1 and so on filled in. A fix takes the place of what was found. */
const habits: readonly (readonly [pattern: string, advice: string, fix?: string])[] = [
  [
    String.raw`^\s*(?:[/!][a-z]+|output\b|roll\s(?=\d*d\d))\s*(.+?)(?:\s+named\b.*)?$`,
    'Write the roll alone: $1',
    '$1',
  ],
  [String.raw`^\s*\[\[(.+)\]\]\s*$`, 'Write the roll without its square brackets: $1', '$1'],
  [String.raw`\[(highest|lowest) (\d+) of ${dice}\]`, ...write('$3 keep $1 $2')],
  [String.raw`\[highest of (.+) and (.+)\]`, ...write('max($1, $2)')],
  [String.raw`\[lowest of (.+) and (.+)\]`, ...write('min($1, $2)')],
  [String.raw`\[middle \d+ of ${dice}\]`, 'For the middle one of three, write min(highest(faces($1), 2)).'],
  [String.raw`\[explode ${dice}\]`, ...write('$1!')],
  [String.raw`\[count \{?([\d, ]+)\}? in ${dice}\]`, ...write('count(die in faces($2) where die in [$1])')],
  [String.raw`(\d+)@${dice}`, ...write('min(highest(faces($2), $1))')],
  [String.raw`(\d+)d\((d\d+ *[<>=]+ *\d+)\)`, 'To count successes, write repeat($1, $2).', 'repeat($1, $2)'],
  [String.raw`\bd\{|\dd\{`, 'For a die with faces of its own, put them in a table and write roll(table).'],
  [String.raw`\{(.*d\d.*)\}k[h]?(\d+)`, ...write('sum(highest([$1], $2))')],
  [String.raw`\{(.*d\d.*)\}kl(\d+)`, ...write('sum(lowest([$1], $2))')],
  [String.raw`\blargest (\d+) ${dice}`, ...write('$2 keep highest $1')],
  [String.raw`\bleast (\d+) ${dice}`, ...write('$2 keep lowest $1')],
  [String.raw`\bcount (\d+) *([<>]=?|=) *${dice}`, ...write('count(die in faces($3) where $1 $2 die)')],
  [String.raw`\bsum ${dice}`, 'Dice are added up as they stand: write $1.', '$1'],
  [String.raw`\b(min|max) ${dice}`, ...write('$1(faces($2))')],
  [String.raw`(\d+) *# *${dice}`, 'To add up several such rolls, write repeat($1, $2).', 'repeat($1, $2)'],
  [
    String.raw`${dice}uo?\b`,
    'For the different faces among them, write distinct(faces($1)). To roll until all differ, put the faces in a table and write draw(table, 3).',
  ],
  [
    String.raw`${dice}.*?\d(?:c?f|df)${faces}`,
    'To take failures from successes, keep faces($1) in a step such as "rolled", and write count(die in rolled where die >= 7) - count(die in rolled where die = 1).',
  ],
  [
    String.raw`${dice}c[sf].*?\d(?:!|x)`,
    'To count exploding dice by their totals, write count(die in faces($1!) where die >= 7).',
  ],
  [String.raw`${dice}xo\b`, ...write('$1 exploding at most 1 time')],
  [
    String.raw`${dice}(?:!p|p\b)`,
    'Dice that lose 1 with each explosion are written as a process. For plain explosions, write $1!.',
  ],
  [String.raw`${dice}(?:x[<>=]+\d|!\d|e\d)`, 'Name the faces that explode, as in $1 exploding on 5 to 6.'],
  [String.raw`${dice}[xe](?![\s]*[\d(])`, 'For exploding dice, write $1!. To multiply, write $1 * 10.'],
  [
    String.raw`${dice}r[or]?[<>=]+\d`,
    'Name the faces to reroll, as in $1 reroll 1 to 2, with "once" after it for one reroll.',
  ],
  [String.raw`${dice}d(\d+)`, 'To drop the lowest, write $1dl$2. To roll that many dice, write ($1)d$2.'],
  [String.raw`(\d*)(d\d+)min?(\d+)`, 'Write max($2, $3) for one such die, and put repeat(n, …) round it for several.'],
  [String.raw`(\d*)(d\d+)max?(\d+)`, 'Write min($2, $3) for one such die, and put repeat(n, …) round it for several.'],
  [
    String.raw`${dice}(?:even|odd)\b`,
    'Write count(die in faces($1) where mod(die, 2) = 0) for even dice, or = 1 for odd.',
  ],
  [String.raw`${dice}mt?\d*\b`, 'For matching dice, write max(group.size for group in sets(faces($1))).'],
  [String.raw`${dice}s[ad]?\b`, 'To see the dice in order, write faces($1).'],
  [String.raw`${dice}b(\d+)`, ...write('$1 keep highest $2')],
  [String.raw`${dice}t(\d+)`, 'To count successes, write $1cs>=$2.', '$1cs>=$2'],
  [String.raw`${dice} ?(dis)?adv(?:antage)?\b`, ...write('$1 with $2advantage')],
  [String.raw`${dice} ?\[[\p{L} ]+\]`, 'Leave out the label in square brackets.', '$1'],
  [String.raw`@[{\p{L}]`, 'Declare it as an input of the rule, and write its name without the @.'],
];

const misreadings = new Set(['bad-formula', 'unknown-name', 'wrong-type']);
/** A longer formula is nobody's pasted roll, and is not worth searching. */
const longestRoll = 200;

/** Where a formula that could not be read is another dice roller's, its hint says how to write it. */
export function translated(caught: unknown, { text, place }: SourceText): unknown {
  const [problem] = caught instanceof RuleError ? caught.problems : [];
  if (!problem || !misreadings.has(problem.code) || problem.place?.file !== place.file || text.length > longestRoll) {
    return caught;
  }
  for (const [pattern, advice, fix] of habits) {
    const found = new RegExp(pattern, 'iu').exec(text);
    if (!found) continue;
    const filled = (words: string): string =>
      words.replace(/\$(\d)/g, (_, group: string) => found[Number(group)] ?? '');
    problem.hint = filled(advice);
    problem.fixes = fix === undefined ? [] : [{ kind: 'replace', place, old: found[0], text: filled(fix) }];
    break;
  }
  return caught;
}
