// Where a cursor stands in frontmatter. It goes by indentation and brackets alone, so the YAML need not parse.
import type { Position } from 'vscode-languageserver';

export interface YamlSpot {
  /** The keys above it. An item of a list has the key "-". */
  path: string[];
  /** A key may start here. Inside a list, so may a value. */
  isKey: boolean;
  /** The keys that stand beside it. */
  siblings: string[];
  /** Where the value that it lies in starts, and the line after that value's last. */
  start: Position;
  end: number;
}

const keyed = /^(\s*(?:- +)?)("[^"]*"|'[^']*'|[^\s"'[{#][^:]*?) *:(?: +|$)/;
const indentOf = (line: string): number => line.search(/\S|$/);
const isBlank = (line: string): boolean => /^\s*(?:#|$)/.test(line);
const unquoted = (key: string): string => key.replace(/^(["'])(.*)\1$/, '$2');

/** The first line of the frontmatter and the one after its last. One that is not closed yet ends at a blank line. */
export function frontmatterAround(
  lines: readonly string[],
  line: number,
): { first: number; end: number; isClosed: boolean } | undefined {
  const first = lines.findIndex((text) => text.trim() !== '') + 1;
  if (!/^\ufeff?-{3,}\s*$/.test(lines[first - 1] ?? '') || line < first) return undefined;
  const closing = lines.findIndex((text, at) => at >= first && /^(?:-{3,}|\.{3})\s*$/.test(text));
  if (closing >= 0) return line < closing ? { first, end: closing, isClosed: true } : undefined;
  if (lines.slice(first, line).some((text) => /^#+ /.test(text))) return undefined;
  const blank = lines.findIndex((text, at) => at > line && text.trim() === '');
  return { first, end: blank < 0 ? lines.length : blank, isClosed: false };
}

interface Level {
  key: string;
  indent: number;
  line: number;
  /** Where its value starts, if on the same line. */
  value?: number;
}

/** Follows one more line. Under a key that has a value, a line only continues that. */
function advance(open: Level[], text: string, line: number): void {
  const indent = indentOf(text);
  const isItem = /^\s*- /.test(text);
  // A list need not be indented under its key.
  const isParent = (level: Level): boolean =>
    level.indent < indent || (isItem && level.indent === indent && level.key !== '-' && level.value === undefined);
  open.splice(open.findLastIndex(isParent) + 1);
  if (open.at(-1)?.value !== undefined) return;
  const [whole, lead = '', key] = keyed.exec(text) ?? [];
  const valueAt = (from: number): number | undefined =>
    /^(?:&\S+)?\s*(?:#|$)/.test(text.slice(from)) ? undefined : from;
  if (isItem) open.push({ key: '-', indent, line, value: whole === undefined ? valueAt(indent + 2) : undefined });
  if (whole !== undefined) {
    open.push({ key: unquoted(key ?? ''), indent: lead.length, line, value: valueAt(whole.length) });
  }
}

export function yamlSpotAt(
  lines: readonly string[],
  first: number,
  end: number,
  { line, character }: Position,
): YamlSpot {
  const open: Level[] = [];
  for (let at = first; at < line; at++) if (!isBlank(lines[at] ?? '')) advance(open, lines[at] ?? '', at);
  // With a letter at the cursor, a value that has not been begun counts as one.
  const typed = `${(lines[line] ?? '').slice(0, character)}x`;
  advance(open, typed, line);

  const owner = open.at(-1);
  const path = open.map(({ key }) => key);
  const after = (indent: number): number => {
    const next = lines.findIndex((text, at) => at > line && !isBlank(text) && indentOf(text) <= indent);
    return next < 0 ? end : Math.min(next, end);
  };
  if (owner?.value === undefined) {
    const indent = indentOf(typed);
    const from = owner?.key === '-' ? owner.line : (owner?.line ?? first - 1) + 1;
    const siblings = lines.slice(from, after(indent - 1)).flatMap((text, at) => {
      const [, lead, key = ''] = keyed.exec(text) ?? [];
      return lead?.length === indent && from + at !== line ? unquoted(key) : [];
    });
    return { path, isKey: true, siblings, start: { line, character: indent }, end: line + 1 };
  }
  const value = [...lines.slice(owner.line, line), typed].join('\n').slice(owner.value);
  const inner = inBrackets(value);
  const isKey = inner.isKey ?? (owner.key === '-' && /^[\p{L}\p{N}_]*$/u.test(value));
  return {
    path: [...path, ...inner.path],
    isKey,
    siblings: inner.siblings,
    start: { line: owner.line, character: owner.value },
    end: after(owner.indent),
  };
}

/** The further keys of a value such as `{ given: { days: `. */
function inBrackets(value: string): { path: string[]; isKey?: boolean; siblings: string[] } {
  const open: { key?: string; isList: boolean; keys: string[] }[] = [];
  let word = '';
  for (const [token] of /^[[{]/.test(value)
    ? value.matchAll(/"[^"]*"?|(?<=[\s[{,])'[^']*'?|\([^()]*\)?|:\s|[^]/g)
    : []) {
    const top = open.at(-1);
    if (token === '{' || token === '[') open.push({ isList: token === '[', keys: [] });
    else if (token === '}' || token === ']') open.pop();
    else if (top && token === ',') top.key = undefined;
    else if (top && /^:\s/.test(token) && top.key === undefined) top.keys.push((top.key = unquoted(word.trim())));
    word = /^(?:[[\]{},]|:\s)$/.test(token) ? '' : word + token;
  }
  const top = open.at(-1);
  return {
    path: open.flatMap(({ key, isList }) => (isList ? '-' : (key ?? []))),
    isKey: top && !top.isList && top.key === undefined,
    siblings: top?.keys ?? [],
  };
}
