import type { ElementContent, Parents } from 'hast';
import { h } from 'hastscript';
import { hasClass, rankOf } from '../elements.ts';

/** An exclamation mark before a capital ends a sentence. */
const exploding = String.raw`!(?![!=?]|\s+\p{Lu})`;
const suffix = String.raw`(?:(?:k[hl]?|d[hl])(?:[1-9]\d?)?|ro?\d{1,2}|${exploding})`;
const counting = String.raw`cs(?:[<>]=?|=)\d{1,3}`;
const dice = String.raw`(?:[1-9]\d{0,2})?[dD](?:[1-9]\d{1,3}|[2-9]|%|(?<=\dd)F)(?:${counting}|${suffix}{0,3})`;
/** Not the start of a fraction, a decimal or a percentage: "1d8 + 1/2 your level" rolls the d8 alone. */
const number = String.raw`(?:\d{1,3}(?:,\d{3})+|\d{1,6})(?![.,/]?\d| ?%)`;
const end = String.raw`(?![\p{L}\p{N}])`;
/** An unspaced dash between dice may be a range, and a dash before "1–3" or "1:" brings in a list of results. */
const added = String.raw`(?: ?[+−] ?| [-–] )(?:${dice}|${number}(?![-–]\d|:| ?=))|[-–]${number}`;
/** A slash between dice gives a choice of them, as in "1d8/1d10". */
const scaled = String.raw` ?[×x*] ?${number}|(?: ?÷ ?|/| / )(?!0)${number}`;
const roll = new RegExp(String.raw`(?<![\p{L}\p{N}/#_])(${dice}(?:(?:${added}|${scaled})${end}){0,6})${end}`, 'u');

const leftAlone = new Set(['a', 'button', 'figcaption', 'math', 'pre', 'script', 'summary', 'th']);

/** The dice are at the odd positions. */
export const splitAtDice = (text: string): string[] => text.split(roll);

/** Makes each roll in the text, such as "2d6 + 3", a button that rolls it. */
export function markDice(parent: Parents): void {
  parent.children = parent.children.flatMap((child): ElementContent[] => {
    if (child.type === 'element') {
      if (!leftAlone.has(child.tagName) && !rankOf(child) && !hasClass(child, 'roller')) markDice(child);
      return [child];
    }
    if (child.type !== 'text') return [child as ElementContent];
    return withButtons(splitAtDice(child.value));
  });
}

/** A line may break on either side of a button, which would strand the brackets of "(1d6)". */
function withButtons(parts: string[]): ElementContent[] {
  const opens = (at: number): string => (parts[at + 1] !== undefined && parts[at]?.endsWith('(') ? '(' : '');
  const closes = (at: number): string => (at > 0 && parts[at]?.startsWith(')') ? ')' : '');
  return parts.map((part, at) => {
    if (at % 2 === 0) return { type: 'text', value: part.slice(closes(at).length, part.length - opens(at).length) };
    const [before, die, after] = [opens(at - 1), h('button.die', part), closes(at + 1)];
    return before + after === '' ? die : h('span.bracketed', before, die, after);
  });
}
