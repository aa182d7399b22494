import type { InlineCode, PhrasingContent, TableCell } from 'mdast';
import type { SourceText } from '../../diagnostics/source-text.ts';
import type { Cell } from '../page.ts';
import { placeAt, type Source } from '../source.ts';
import { spanOf } from './markdown.ts';
import { textOf } from './plain-text.ts';

interface Piece {
  text: string;
  node: PhrasingContent;
}

export function cellOf(node: TableCell, source: Source): Cell {
  const pieces = piecesOf(node.children);
  const shown = pieces.filter((piece) => piece.text.trim() !== '');
  const [first, last] = [shown[0]?.node, shown.at(-1)?.node];
  if (first === undefined || last === undefined) return { text: '', place: placeAt(source, spanOf(node)[0], 1) };

  const text = pieces
    .map((piece) => piece.text)
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
  const [from, to] = [spanOf(first)[0], spanOf(last)[1]];
  const written = source.text.slice(from, to);
  // The text may stand inside backticks, or beside a `&nbsp;`.
  const inset = written.indexOf(text);
  const place = inset < 0 ? placeAt(source, from, to - from) : placeAt(source, from + inset, text.length);
  const calc = first === last && first.type === 'inlineCode' ? calcFormula(first, source) : undefined;
  if (calc) return { text, place, calc };
  if (/`\s*calc:/i.test(written)) return { text, place, phrase: phraseOf(pieces, place, source) };
  return /\\[`[]/.test(written) ? { text, place, escapesMarks: true } : { text, place };
}

function phraseOf(pieces: readonly Piece[], place: SourceText['place'], source: Source): SourceText {
  const breaks: SourceText['breaks'] = [];
  let text = '';
  for (const piece of pieces) {
    const formula = piece.node.type === 'inlineCode' ? calcFormula(piece.node, source) : undefined;
    if (formula) breaks.push([text.length + '`calc: '.length, formula.place.line, formula.place.column]);
    text += formula ? `\`calc: ${formula.text}\`` : piece.text.replaceAll('`', "'");
  }
  return { text, place, breaks };
}

function piecesOf(nodes: PhrasingContent[]): Piece[] {
  return nodes.flatMap((node, index): Piece[] => {
    // In `~~5~~ 6` the GM has replaced the 5.
    if (node.type === 'delete') return [];
    if ('children' in node) return piecesOf(node.children);
    if (node.type === 'image') return [{ text: node.alt ?? '', node }];
    const before = nodes[index - 1];
    const isRaised = before?.type === 'html' && /^<sup\b/i.test(before.value);
    // Run together, `10<sup>1</sup>` would be 101.
    const text = isRaised ? textOf(node).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit))) : textOf(node);
    return [{ text: text.replace(/\[\^[^\s[\]]+\]|[\u00ad\u200b\u2060\ufeff]/g, ''), node }];
  });
}

/** The formula of a `calc:` span. Any other code has none. */
export function calcFormula(node: InlineCode, source: Source): SourceText | undefined {
  const written = /^\s*calc:(\s*\S.*)/is.exec(node.value)?.[1];
  if (written === undefined) return undefined;
  const text = written.trim().replaceAll('\n', ' ');
  const [from, to] = spanOf(node);
  const opening = /^.*?calc:\s*/is.exec(source.text.slice(from, to))?.[0] ?? '';
  return { text, place: placeAt(source, from + opening.length, text.length) };
}
