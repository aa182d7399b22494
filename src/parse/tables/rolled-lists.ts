// A list under words such as "Roll 1d6:" is a roll table. Steps to follow are numbered too, so the numbers must fit the die.
import type { List, ListItem, Nodes } from 'mdast';
import type { Span } from '../../diagnostics/source-text.ts';
import { highest, lowest } from '../../model/whole-numbers.ts';
import { announcesDie, readLabel } from '../plain/die-label.ts';
import { spanOf, walk } from '../prose/markdown.ts';
import { textOf } from '../prose/plain-text.ts';
import { cellFrom, type LaidCell, type Reading } from './layout.ts';

const numbered = /(\d+)[.)]/y;
/** `- 1–2: Rats` and `- **3.** Bats` */
const bulleted = /[-*+] +\**(\d+(?: ?[-–] ?\d+|\+)?)(?:\*\*:|[:.)]\**|\**(?= [-–—] ) .|\*\*)(?= )/y;
const speaksOfSteps = /\bsteps?\b|\bin (?:this |the following )?order\b|procedure|sequence/i;

interface Entry {
  key: Span;
  item: ListItem;
  /** Where its result starts. */
  from: number;
}

export function rolledList(list: List, above: Nodes | undefined, margin: string, text: string): Reading | undefined {
  if (above?.type !== 'paragraph' && above?.type !== 'heading') return undefined;
  const sentence =
    textOf(above)
      .trim()
      .slice(-300)
      .replace(/\s+/g, ' ')
      .split(/(?<=[.!?]) /)
      .at(-1) ?? '';
  const { die, isBare } = readLabel(sentence);
  if (!die || die.choices || !announcesDie(sentence) || speaksOfSteps.test(sentence)) return undefined;
  const entries = list.children.flatMap((item) => entryOf(item, text) ?? []);
  if (entries.length < Math.max(2, list.children.length)) return undefined;

  // Markdown counts on from the first number, whatever the others say, and many authors rely on it.
  const typed = entries.map(({ key }) => text.slice(...key));
  const [low, high] = [lowest(die.outcomes), highest(die.outcomes)];
  const counted = typed.map((_, at) => String(Number(typed[0]) + at));
  const isCounted = list.ordered && (new Set(typed).size === 1 || Number(counted.at(-1)) === high);
  const keys = isCounted ? counted : typed;
  const last = Number(/\d+(?=\+?$)/.exec(keys.at(-1) ?? '')?.[0]) || (keys.at(-1)?.endsWith('00') ? 100 : 0);
  const fits = last === high && Number.parseInt(keys[0] ?? '') <= low;
  // One entry too many or too few is a slip only where the words leave no doubt that the list is rolled on.
  const endsWithDie = readLabel(sentence.split(' ').slice(-4).join(' ')).die !== undefined;
  const isSlip = Math.abs(last - high) <= 1 && high >= 6 && endsWithDie && !die.isOpenEnded;
  if (!fits && !isSlip && !(isBare && last > high / 2)) return undefined;

  const span = spanOf(list);
  if (entries.some(({ item }) => holdsBlocks(item))) return { unread: 'list', span };
  const said = (words: string, at: number): LaidCell => ({ at, content: [{ text: words, at }] });
  const rows = entries.map(({ key, item, from }, at) => {
    const lines = [...text.slice(from, spanOf(item)[1]).matchAll(/^([ \t>]*)(.*)/gm)];
    const spans = lines.map(({ 0: line, 1: indent = '', index }): Span => [
      from + index + indent.length,
      from + index + line.length,
    ]);
    return [keys[at] === typed[at] ? cellFrom([key], text) : said(keys[at] ?? '', key[0]), cellFrom(spans, text)];
  });
  const header = [die.formula, 'Result'].map((label) => said(label, span[0]));
  return { form: 'list', span, margin, rows: [header, ...rows], headerRows: 1 };
}

function entryOf(item: ListItem, text: string): Entry | undefined {
  const [start] = spanOf(item);
  for (const pattern of [numbered, bulleted]) {
    pattern.lastIndex = start;
    const [written, key] = pattern.exec(text) ?? [];
    if (written === undefined || key === undefined) continue;
    const from = start + written.indexOf(key);
    // Bold that opens before the key and runs on into the result cannot be parted.
    if ((written.split('**').length - 1) % 2 === 1) return undefined;
    return { key: [from, from + key.length], item, from: start + written.length };
  }
  return undefined;
}

function holdsBlocks(item: ListItem): boolean {
  const types = new Set<string>();
  walk(item, ({ type }) => types.add(type));
  return ['table', 'code', 'heading', 'blockquote', 'definition', 'footnoteDefinition'].some((type) => types.has(type));
}
