import type { TextEdit } from 'vscode-languageserver';
import type { Finding, Place } from '../diagnostics/finding.ts';
import type { Fix } from '../diagnostics/fix.ts';
import { counted } from '../diagnostics/wording.ts';
import { closerOf } from '../parse/prose/comments.ts';
import { rangeOn, type FileText } from './file-text.ts';
import { FrontmatterEdits } from './frontmatter-edits.ts';

export interface QuickFix {
  title: string;
  edits: TextEdit[];
}

/** The fixes of a finding, as edits to its file. One that does not fit the text as it is written is left out. */
export function quickFixes({ place, fixes = [] }: Finding, file: FileText): QuickFix[] {
  return fixes.flatMap((fix) => {
    const found = (fix.place ?? place).file === place.file ? quickFix(fix, fix.place ?? place, file) : undefined;
    return found && found.edits.length > 0 ? found : [];
  });
}

function quickFix(fix: Fix, place: Place, file: FileText): QuickFix | undefined {
  const range = file.rangeOf(place);
  const { line, character } = range.start;
  const text = file.lines[line] ?? '';
  const replacing = (title: string, from: number, to: number, newText: string): QuickFix => ({
    title,
    edits: [{ range: rangeOn(line, from, to), newText }],
  });
  switch (fix.kind) {
    case 'replace': {
      const from = fix.old === undefined ? character : find(fix.old, text, character);
      const to = fix.old === undefined ? range.end.character : from + fix.old.length;
      return from < 0 ? undefined : replacing(`Change "${text.slice(from, to)}" to "${fix.text}"`, from, to, fix.text);
    }
    case 'insert':
      return replacing(fix.title, character, character, fix.text.replaceAll('\n', file.ending));
    case 'indent': {
      const lead = /^[ \t]*/.exec(text)?.[0] ?? '';
      const indent = fix.spaces === undefined ? lead.replaceAll('\t', '  ') : ' '.repeat(fix.spaces);
      return replacing(`Start the line with ${counted(indent.length, 'space')}`, 0, lead.length, indent);
    }
    case 'quote': {
      const [, key, value] = /^( *(?:- +)?[^\s:"'[{#][^:]*: +)(\S(?:.*\S)?)/.exec(text) ?? [];
      if (key === undefined || value === undefined || /^\{.*\}$/.test(value)) return undefined;
      const quoted = /["\\]/.test(value) ? `'${value.replaceAll("'", "''")}'` : `"${value}"`;
      return replacing('Put the value in quotes', key.length, key.length + value.length, quoted);
    }
    case 'uncomment':
      return withoutComment(line, character, file);
    case 'set':
      return {
        title: `Add "${fix.path.at(-1) ?? ''}: ${fix.text}"`,
        edits: new FrontmatterEdits(file).set(fix.path, fix.text),
      };
    case 'list':
      return {
        title: `List "${fix.text}" under "${fix.path.at(-1) ?? ''}"`,
        edits: new FrontmatterEdits(file).list(fix.path, fix.text),
      };
  }
}

/** Where a text next stands as a whole, in any letter case. A link's words may repeat its address, which comes last. */
function find(old: string, line: string, from: number): number {
  const [before, after] = [/^[\p{L}\p{N}]/u.test(old), /[\p{L}\p{N}]$/u.test(old)];
  const pattern = `${before ? '(?<![\\p{L}\\p{N}_])' : ''}${RegExp.escape(old)}${after ? '(?![\\p{L}\\p{N}_])' : ''}`;
  const start = from + (/^!?\[[^[\]]*\]\(/.exec(line.slice(from))?.[0].length ?? 0);
  const at = line.slice(start).search(new RegExp(pattern, 'iu'));
  return at < 0 ? at : start + at;
}

/** A comment that has its lines to itself takes them along. */
function withoutComment(first: number, from: number, { lines }: FileText): QuickFix | undefined {
  const [opener = '#'] = /^(?:<!--|%%)/.exec(lines[first]?.slice(from) ?? '') ?? [];
  const closer = opener === '#' ? undefined : closerOf(opener);
  const endOn = (line: number): number => {
    const text = lines[line] ?? '';
    const at = closer === undefined ? text.length : text.indexOf(closer, line === first ? from + opener.length : 0);
    return at < 0 ? at : at + (closer?.length ?? 0);
  };
  const last = lines.findIndex((_, line) => line >= first && endOn(line) >= 0);
  if (last < 0) return undefined;
  const start = { line: first, character: lines[first]?.slice(0, from).trimEnd().length ?? 0 };
  const isAlone = start.character === 0 && lines[last]?.slice(endOn(last)).trim() === '';
  const end = isAlone ? { line: last + 1, character: 0 } : { line: last, character: endOn(last) };
  return { title: 'Remove the comment', edits: [{ range: { start, end }, newText: '' }] };
}
