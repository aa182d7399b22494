import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Link, Nodes } from 'mdast';
import { shownText } from '../../emit/published.ts';
import type { RollEntry, RollTable } from '../../emit/roll-tables/roll-tables.ts';
import { readDiceSpan, spanText, type TableReference } from '../../parse/dice-span.ts';
import { textOf } from '../../parse/prose/plain-text.ts';
import { splitAtDice } from '../prose/dice.ts';

/** Some of a result's words: plain, a link, dice to roll, or a roll on the table at some position in the roller's data. */
export type Piece =
  | string
  | { kind: 'link'; text: string; href: string }
  | { kind: 'dice'; text: string }
  | { kind: 'table'; text: string; table: number; times: number; column?: string };

export interface PieceMakers {
  hrefOf: (link: Element) => string | undefined;
  canRoll: (dice: string) => boolean;
  referredTo: (reference: TableReference) => { table: number; text: string } | undefined;
}

/** A result as it is shown once rolled. Nothing, where its plain text says it all. */
export function piecesOf(
  { text, nodes }: RollEntry['results'][number],
  { ruleset }: RollTable,
  makers: PieceMakers,
): Piece[] | undefined {
  const withDice = (words: string): Piece[] =>
    splitAtDice(words).map((part, at, parts) =>
      at % 2 === 1 && isAmount(part, parts[at + 1] ?? '') && makers.canRoll(part) ? { kind: 'dice', text: part } : part,
    );
  const linked = (link: Link): Piece => {
    const href = makers.hrefOf(h('a', link.data?.wiki ? { dataWiki: link.url } : { href: link.url }));
    const text = shownText(link, ruleset?.calculated);
    return href === undefined ? text : { kind: 'link', text, href };
  };
  const piecesIn = (node: Nodes): Piece[] => {
    if (node.type === 'link') return [linked(node)];
    if (node.type === 'break' || (node.type === 'html' && textOf(node) !== '')) return ['\n'];
    if ('children' in node) return node.children.flatMap(piecesIn);
    if (node.type !== 'inlineCode') return withDice(textOf(node));
    const span = readDiceSpan(node.value);
    if (span?.kind === 'dice') {
      return [makers.canRoll(span.formula) ? { kind: 'dice', text: span.formula } : span.formula];
    }
    const found = span && makers.referredTo(span);
    return found
      ? [{ kind: 'table', ...found, times: span.times, column: span.column }]
      : withDice(span ? spanText(span) : shownText(node, ruleset?.calculated));
  };
  const pieces =
    nodes.length > 0 ? nodes.flatMap((node, at) => [at > 0 ? '\n' : '', ...piecesIn(node)]) : withDice(text);
  return pieces.some((piece) => typeof piece !== 'string' || piece === '\n')
    ? pieces.filter((piece) => piece !== '')
    : undefined;
}

/** "2d6 rats" and "d6 rats" are rolled at once. "Cutlass (d8)" and "d8 damage" name a die for later. */
function isAmount(dice: string, after: string): boolean {
  return /^\d/.test(dice) || /[×x*]/.test(dice) || /^ (?!damage|dmg|to |or |and |on |for )\p{L}/u.test(after);
}
