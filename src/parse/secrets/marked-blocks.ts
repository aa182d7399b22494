// Callouts, sections and paragraphs that are marked as secrets. They are found line by line, so that one is found even
// where a slip of indentation keeps Markdown from seeing it.
import type { Span } from '../../diagnostics/source-text.ts';
import { lineAround } from '../source.ts';
import { isSecretLabel, isSecretTag, isSecretTitle, mayHoldMark, saysKeepOut } from './marks.ts';
import type { Passage } from './passage.ts';

interface Line {
  span: Span;
  /** How many quotes it stands in. */
  quotes: number;
  /** Where its content starts, after the marks of quotes and lists. A tab counts four. */
  indent: number;
  isItem: boolean;
  content: string;
}

function lineAt(text: string, offset: number): Line {
  const span = lineAround(text, offset);
  const written = text.slice(...span);
  const [prefix = ''] = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])[ \t])*/.exec(written) ?? [];
  const indent = prefix.replaceAll('\t', '    ').length;
  const quotes = prefix.split('>').length - 1;
  return { span, quotes, indent, isItem: /[^\s>]/.test(prefix), content: written.slice(prefix.length).trimEnd() };
}

/** From a line to the last one with content of those after it that belong to it. */
function through(text: string, first: Line, belongs: (line: Line, previous: Line) => boolean): Span {
  let [previous, end] = [first, first.span[1]];
  while (previous.span[1] < text.length) {
    const line = lineAt(text, previous.span[1] + 1);
    if (!belongs(line, previous)) break;
    if (line.content !== '' || line.quotes > 0) end = line.span[1];
    previous = line;
  }
  return [first.span[0], end];
}

const startsBlock = /^(?:#{1,6}[ \t]|```|~~~|\[!|\[\^[^\]]+\]:|(?:-{3,}|\*{3,}|_{3,})$)/;

/** Markdown lets a paragraph run on without the marks of its quote or list. */
function runsOn(line: Line, previous: Line): boolean {
  return previous.content !== '' && line.content !== '' && !line.isItem && !startsBlock.test(line.content);
}

function quoteFrom(text: string, first: Line): Span {
  if (first.quotes === 0) return paragraphFrom(text, first);
  return through(text, first, (line, previous) => line.quotes >= first.quotes || runsOn(line, previous));
}

/** With all that is indented under it, and the list or table that follows with no gap. */
function paragraphFrom(text: string, first: Line): Span {
  return through(text, first, (line, previous) => {
    if (line.content === '') return line.quotes >= first.quotes;
    const isUnder = line.indent > first.indent || (first.isItem && !line.isItem && line.indent === first.indent);
    const follows = !first.isItem && (previous.content !== '' || (previous === first && first.content.endsWith(':')));
    return isUnder || runsOn(line, previous) || (follows && line.isItem);
  });
}

/** The row, list item or paragraph that a line is part of. */
function blockAround(text: string, line: Line): Span {
  if (line.content.startsWith('|')) return line.span;
  let first = line;
  while (first.span[0] > 0 && !first.isItem) {
    const above = lineAt(text, first.span[0] - 1);
    if (!runsOn(first, above) || startsBlock.test(above.content) || above.quotes < first.quotes) break;
    first = above;
  }
  return paragraphFrom(text, first);
}

function headingAt(text: string, { content, span: [, end] }: Line): { depth: number; words: string } | undefined {
  const [, hashes, words = ''] = /^(#{1,6})[ \t]+(.*)/.exec(content) ?? [];
  if (hashes) return { depth: hashes.length, words };
  const underline = /\n(?:(=+)|-{2,})[ \t]*$/my;
  underline.lastIndex = end;
  const found = content === '' ? null : underline.exec(text);
  return found ? { depth: found[1] ? 1 : 2, words: content } : undefined;
}

function sectionFrom(text: string, first: Line, depth: number): Span {
  let isFenced = false;
  return through(text, first, (line) => {
    if (/^(?:```|~~~)/.test(line.content)) isFenced = !isFenced;
    if (line.quotes < first.quotes && line.content === '') return false;
    const isLevel = !isFenced && line.quotes <= first.quotes && line.indent <= first.indent + 3 && !line.isItem;
    // Dashes under a line of a secret are as often meant for a rule.
    const heading = isLevel && line.content.startsWith('#') ? headingAt(text, line) : undefined;
    const underlined = isLevel && lineAt(text, line.span[0] - 1).content === '' ? headingAt(text, line) : undefined;
    return ((heading ?? underlined)?.depth ?? Infinity) > depth;
  });
}

/** Obsidian's `#secret`, and the `{.secret}` or `{: .secret}` of Pandoc, kramdown and MkDocs. */
function tagIn(content: string): number | undefined {
  const tags = content.matchAll(/(?<=^|\s)#([\p{L}\p{N}_/-]+)|\{:?[ \t]*([.#][^{}]{0,200})\}/gu);
  return tags.find(({ 1: tag, 2: classes = '' }) =>
    tag === undefined
      ? classes.split(/\s|(?=\.)/).some((name) => name.startsWith('.') && isSecretLabel(name))
      : isSecretTag(tag),
  )?.index;
}

const isSecretCaption = (words: string): boolean =>
  isSecretTitle(words) || /^\W*(?:secret|private|spoiler)s?\W*$/i.test(words);

function passageAt(text: string, line: Line): Passage | undefined {
  const { content } = line;
  const from = text.lastIndexOf(content, line.span[1] - content.length);
  const tag = tagIn(content);

  const [, kinds, caption = ''] = /^\[![ \t]*([^\]]{1,100})\][+-]?(.*)/.exec(content) ?? [];
  if (kinds !== undefined) {
    const isMarked = kinds.split('|').some(isSecretLabel) || isSecretCaption(caption) || tag !== undefined;
    return isMarked ? { from, reason: 'a secret callout', span: () => quoteFrom(text, line) } : undefined;
  }
  const [, admonition, title = ''] = /^(?:!!!|\?\?\?\+?)[ \t]*([^"]*)(.*)/.exec(content) ?? [];
  if (admonition !== undefined && (admonition.split(' ').some(isSecretLabel) || isSecretCaption(title))) {
    return { from, reason: 'a secret callout', span: () => paragraphFrom(text, line) };
  }
  const heading = headingAt(text, line);
  if (heading && (isSecretTitle(heading.words) || tag !== undefined)) {
    return { from, reason: 'a secret section', span: () => sectionFrom(text, line, heading.depth) };
  }
  // "**GM only:** …", or those words on a line of their own.
  const [label = ''] = /^[^:|]{1,40}(?::|$)|^[*_]{1,2}[^*_]{1,40}[*_]/.exec(content) ?? [];
  if (saysKeepOut(label) && !/^[`[<{]/.test(label) && !(line.isItem && label === content)) {
    return { from, reason: 'a note for the GM', span: () => (line.isItem ? paragraphFrom : quoteFrom)(text, line) };
  }
  if (tag === undefined) return undefined;
  // kramdown's list of classes stands above or below its block, be that a quote, a list or a table.
  const span = (): Span => (content.startsWith('{') ? betweenGaps(text, line) : blockAround(text, line));
  return { from: from + tag, reason: 'a secret tag', span };
}

function betweenGaps(text: string, line: Line): Span {
  const isFilled = (other: Line): boolean => other.content !== '' || other.quotes > line.quotes;
  let first = line;
  while (first.span[0] > 0 && isFilled(lineAt(text, first.span[0] - 1))) first = lineAt(text, first.span[0] - 1);
  return through(text, first, isFilled);
}

export function markedBlocks(text: string): Passage[] {
  return [...text.matchAll(/^.+/gm)].flatMap(({ 0: written, index }) =>
    mayHoldMark(written) ? (passageAt(text, lineAt(text, index)) ?? []) : [],
  );
}

/** The footnotes that nothing in `text` refers to, but something in `before` did. */
export function orphanedFootnotes(text: string, before: string): Passage[] {
  const usedIn = (prose: string): Set<string> => new Set(prose.toLowerCase().match(/\[\^[^\s[\]]+\](?!:)/g));
  const orphans = usedIn(before).difference(usedIn(text));
  return [...text.matchAll(/^(\[\^[^\s[\]]+\]):/gm)]
    .filter(([, label = '']) => orphans.has(label.toLowerCase()))
    .map(({ index }) => ({
      from: index,
      reason: "a secret's footnote",
      span: () => paragraphFrom(text, lineAt(text, index)),
    }));
}
