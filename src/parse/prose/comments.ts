import { error, warning, type Finding } from '../../diagnostics/finding.ts';
import type { Span } from '../../diagnostics/source-text.ts';
import { isRule } from '../pipes.ts';
import type { Withheld } from '../secrets/marks.ts';
import { placeAt, without, type Source } from '../source.ts';
import { codeFinder, type CodeSpan } from './code-spans.ts';

/**
 * Cuts `%%comments%%` and HTML comments out of the text. The tree is built from what is left, so a secret cannot
 * reach it however it lies across cells, rows and paragraphs.
 */
export function withoutComments(original: Source, findings: Finding[], withheld: Withheld[]): Source {
  let source = original;
  while (/%%|<!--/.test(source.text)) {
    const { comments, tangled } = findComments(source === original ? source : again(source), findings);
    for (const [from, to] of comments) {
      const isForUs = /^\W*sealawyer-accept/.test(source.text.slice(from, from + 30));
      if (!isForUs) withheld.push({ place: placeAt(source, from, to - from), reason: 'a comment' });
    }
    const cuts = comments.map((comment) => withItsLines(source.text, comment));
    source = without(source, cuts);
    if (!tangled) break;
  }
  return source;
}

/** Each tangle has the whole page parsed again, which is no progress. */
const again = (source: Source): Source => ({ ...source, onRead: undefined });

export const closerOf = (opener: string): string => (opener === '%%' ? '%%' : '-->');

/** Stops at a tangled comment: one with code that runs on past its end, so that the rest of the page was misread. */
function findComments(source: Source, findings: Finding[]): { comments: Span[]; tangled: boolean } {
  const { text } = source;
  const codeAt = codeFinder(source);
  const comments: Span[] = [];
  /** For each closing mark, the first opener that stands in code and is not closed there. */
  const openInCode = new Map<string, number>();
  /** The same for doubtful code alone. */
  const openInDoubt = new Map<string, number>();
  /** The code that was last searched for it in vain, and so need not be for the next opener. */
  const searched = new Map<string, CodeSpan>();

  const marks = /\\[\\<]|\\%(?=%)|%%|<!--|-->/g;
  for (let match = marks.exec(text); match !== null; match = marks.exec(text)) {
    const { 0: mark, index: from } = match;
    if (mark.startsWith('\\')) continue;
    const closer = closerOf(mark);
    const code = codeAt(from);
    const isSearched = code !== undefined && searched.get(closer) === code;
    const closedAt = mark === '-->' || isSearched ? -1 : text.slice(0, code?.to).indexOf(closer, from + 2);
    const to = closedAt < 0 ? text.length : closedAt + closer.length;

    if (code && closedAt >= 0) {
      marks.lastIndex = to;
      if (!code.isDoubtful) continue;
      findings.push(inDoubtfulCode(source, from, closer));
      hide(comments, [from, to], text);
    } else if (code) {
      const start = code.isDoubtful ? openInDoubt.get(mark) : undefined;
      if (start !== undefined) {
        findings.push(inDoubtfulCode(source, start, closer));
        return { comments: hide(comments, [start, from + mark.length], text), tangled: true };
      }
      if (mark === '-->') continue;
      searched.set(closer, code);
      if (!openInCode.has(closer)) openInCode.set(closer, from);
      if (code.isDoubtful && !openInDoubt.has(closer)) openInDoubt.set(closer, from);
    } else {
      // A mark without a partner may be the end of a secret whose start two stray backticks turned into code.
      const suspect = closedAt < 0 ? openInCode.get(mark) : undefined;
      if (suspect !== undefined) {
        findings.push(ambiguous(source, suspect, from, mark));
        return { comments: hide(comments, [Math.min(...openInCode.values()), text.length], text), tangled: false };
      }
      if (mark === '-->') continue;
      if (closedAt < 0) findings.push(unclosed(source, from, mark));
      hide(comments, [from, to], text);
      if ((codeAt(to - 1)?.to ?? 0) > to) return { comments, tangled: true };
      marks.lastIndex = to;
    }
  }
  return { comments, tangled: false };
}

/** Adds the last comment so far, in place of those that lie in it. */
function hide(comments: Span[], [from, to]: Span, text: string): Span[] {
  while ((comments.at(-1)?.[0] ?? -1) >= from) comments.pop();
  // Comments with only spaces between them are one, so that the line they stand on goes with them.
  const last = comments.at(-1);
  if (last !== undefined && /^[ \t]*$/.test(text.slice(last[1], from))) last[1] = to;
  else comments.push([from, to]);
  return comments;
}

const openerOf = (closer: string): string => (closer === '%%' ? '%%' : '<!--');

function inDoubtfulCode(source: Source, offset: number, closer: string): Finding {
  const message = 'This comment stands in what may be code by mistake, so it is hidden.';
  return warning('comment-in-code', message, placeAt(source, offset, openerOf(closer).length), {
    hint: 'Look for a stray backtick, an open fence or an indented line. To show the comment, put the code in double backticks or a fence.',
  });
}

function unclosed(source: Source, offset: number, opener: string): Finding {
  const message = 'This comment is never closed, so the rest of the page is hidden.';
  const hint = `End it with ${closerOf(opener)}. To show the marks themselves, write \\${opener}.`;
  return warning('unclosed-comment', message, placeAt(source, offset, opener.length), { hint });
}

function ambiguous(source: Source, openedAt: number, closedAt: number, closer: string): Finding {
  const [opener, escaped] = [openerOf(closer), closer === '%%' ? '\\%%' : '--\\>'];
  const message = `This ${opener} is inside code, but a later ${closer} has no partner, so it may start a secret.`;
  return error('unclosed-comment', message, placeAt(source, openedAt, opener.length), {
    hint: `If it starts a comment, take it out of the code: look for stray backticks. If not, pair the later mark or write it as ${escaped}.`,
    related: [{ place: placeAt(source, closedAt, closer.length), label: 'This has no partner' }],
  });
}

/** A comment that stands alone takes its lines with it, or the blank line left behind would end a table. */
function withItsLines(text: string, [from, to]: Span): Span {
  let start = from;
  while (start > 0 && ' \t>'.includes(text.charAt(start - 1))) start--;
  if (start > 0 && text[start - 1] !== '\n') return [from, to];
  const rest = /[ \t]*\n(?=(.*)\n?(.*))/y;
  rest.lastIndex = to;
  const [ending, nextLine = '', lineAfter = ''] = rest.exec(text) ?? [];
  if (ending === undefined) return [from, to];
  // An HTML comment also serves to keep two blocks apart.
  const rowFollows = nextLine.includes('|') && !isRule(lineAfter);
  const partsBlocks = text[from] === '<' && !rowFollows;
  return partsBlocks ? [from, to] : [start, to + ending.length];
}
