import { CompletionItemKind, type CompletionItem, type Position } from 'vscode-languageserver';
import { withSecrets } from '../../overlay/versions.ts';
import { FileText, rangeOn } from '../file-text.ts';
import { rulesetOf } from '../name-index.ts';
import { schemaAt, type Schema } from '../schema-at.ts';
import type { Workspace } from '../workspace.ts';
import { frontmatterAround, yamlSpotAt, type YamlSpot } from '../yaml-spot.ts';
import { itemsFor } from './items.ts';
import { probe, type Gap } from './probe.ts';

/** Offers what can stand between two columns of the cursor's line. */
interface Offer {
  items: CompletionItem[];
  from: number;
}

interface Cursor extends Position {
  workspace: Workspace;
  path: string;
  lines: readonly string[];
  before: string;
  after: string;
}

/** Longer lines are data, and are not worth searching. */
const longestLine = 2000;

export function completionsAt(workspace: Workspace, path: string, position: Position): CompletionItem[] {
  const { lines } = new FileText(workspace.textOf(path));
  const { line, character } = position;
  const text = lines[line] ?? '';
  if (text.length > longestLine) return [];
  const cursor = {
    workspace,
    path,
    lines,
    line,
    character,
    before: text.slice(0, character),
    after: text.slice(character),
  };
  const around = frontmatterAround(lines, line);
  const offer = around ? inFrontmatter(cursor, yamlSpotAt(lines, around.first, around.end, position)) : inProse(cursor);
  return (offer?.items ?? []).map(({ insertText, ...item }, at) => ({
    ...item,
    sortText: String(at).padStart(5, '0'),
    ...(insertText !== undefined && /^\p{L}\S*$/u.test(insertText) && { filterText: insertText }),
    textEdit: { range: rangeOn(line, offer?.from ?? character, character), newText: insertText ?? item.label },
  }));
}

/** A word of a formula, or else words with hyphens and spaces, as in an id, a heading or a choice. */
function wordAt({ before, after, character }: Cursor, isPhrase: boolean): Pick<Gap, 'from' | 'to'> {
  const [head = ''] =
    (isPhrase ? /(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}_ ’-]*)?$/u : /[\p{L}\p{M}\p{N}_]*$/u).exec(before) ?? [];
  const [tail = ''] = (isPhrase ? /^[\p{L}\p{M}\p{N}_-]*/u : /^[\p{L}\p{M}\p{N}_]*/u).exec(after) ?? [];
  return { from: character - head.length, to: character + tail.length };
}

function asked(cursor: Cursor, gap: Omit<Gap, 'line'>): Offer | undefined {
  const { workspace, path, lines, line, before } = cursor;
  const probed = probe(workspace, path, lines, { ...gap, line });
  return probed && { items: itemsFor(probed, gap.path ?? [], isInQuotes(before.slice(0, gap.from))), from: gap.from };
}

/** Quotes that start a value are YAML's. */
const isInQuotes = (before: string): boolean => /(?<!(?:^\s*-|:) +)(?<=[\s(=[,])"[^"]*$/.test(before);

/** The settings that take a name with hyphens or spaces. */
const phrases = new Set([
  'extends',
  'section',
  'name',
  'file',
  'rule',
  'rising',
  'falling',
  'copies',
  'by',
  'keys',
  'remove',
]);

function inFrontmatter(cursor: Cursor, { path, isKey, siblings, start, end }: YamlSpot): Offer | undefined {
  if (/(?:^|\s)#/.test(cursor.before)) return undefined;
  const schema = schemaAt(path);
  if (isKey && schema?.properties) return keysOf(path, schema, siblings, cursor);
  const words = schema?.enum ?? (/^"(?:yes|no)"/.test(schema?.description ?? '') ? ['yes', 'no'] : undefined);
  if (words) {
    return { items: words.map((label) => ({ label, kind: CompletionItemKind.EnumMember })), ...wordAt(cursor, true) };
  }

  const isName = isKey && path.at(-1) !== '-';
  const setting = path.findLast((key) => key !== '-') ?? '';
  const isPhrase =
    isName ||
    isInQuotes(cursor.before) ||
    path.includes('given') ||
    (path.length <= 5 && phrases.has(setting) && path[2] !== 'steps');
  const word = wordAt(cursor, isPhrase);
  if (isName && cursor.before.slice(word.from).startsWith('every ')) word.from += 'every '.length;
  if (!isPhrase && /^\d/.test(cursor.before.slice(word.from))) return undefined;
  if (!isName) return asked(cursor, { ...word, start, end, path });

  const tails = tailsFor(path, cursor);
  const offer = tails
    .values()
    .map((tail) => asked(cursor, { ...word, start, end, path: [...path, ''], tail }))
    .find((one) => one?.items.length);
  return offer && { ...offer, items: offer.items.filter(({ label }) => !siblings.includes(label)) };
}

/** What could follow a name that is being typed as a key. */
function tailsFor(path: readonly string[], { before }: Cursor): string[] {
  if (path.length === 1) return [...(path[0] === 'tables' ? [': {}'] : []), ': { change: remove }'];
  if (path.at(-1) === 'apply' && !/\.[^,{]*$/.test(before)) return ['.x: 1'];
  return [schemaAt([...path, ''])?.type === 'object' ? ': {}' : ': 1'];
}

function keysOf(
  path: readonly string[],
  { properties = {} }: Schema,
  siblings: readonly string[],
  cursor: Cursor,
): Offer {
  const { from, to } = wordAt(cursor, false);
  const hasColon = cursor.lines[cursor.line]?.[to] === ':';
  const items = Object.keys(properties)
    .filter((key) => !siblings.includes(key))
    .map((label) => ({
      label,
      kind: CompletionItemKind.Property,
      documentation: schemaAt([...path, label])?.description,
      insertText: hasColon ? label : `${label}: `,
      filterText: label,
    }));
  return { items, from };
}

function inProse(cursor: Cursor): Offer | undefined {
  const { before, line } = cursor;
  const span = /`\s*calc:[^`]*$/i.exec(before);
  const here = (from: number): Pick<Gap, 'start' | 'end'> => ({ start: { line, character: from }, end: line + 1 });
  if (span) {
    const word = wordAt(cursor, isInQuotes(span[0]));
    return /^\d/.test(before.slice(word.from)) ? undefined : asked(cursor, { ...word, ...here(span.index) });
  }
  const link = /(?:\[\[[^[\]]*|\]\([^()\s]*)#[^#\]()]*$/.exec(before);
  if (link) return asked(cursor, { ...wordAt(cursor, true), ...here(link.index + (link[0].startsWith(']') ? 1 : 0)) });
  const cell = /\|[^|]*$/.exec(before);
  return cell ? inCell(cursor, { ...wordAt(cursor, true), ...here(cell.index) }) : undefined;
}

/** In a declared table, a key can be one of its domain or of the inherited rows, and a name one of its column. */
function inCell(cursor: Cursor, gap: Omit<Gap, 'line'>): Offer | undefined {
  const { workspace, path, line, before } = cursor;
  const ruleset = rulesetOf(workspace.rulebook, path);
  if (!ruleset || /^\d/.test(before.slice(gap.from))) return undefined;
  const probed = asked(cursor, gap);
  if (probed) return probed;
  const column = before.split(/(?<!\\)\|/).length - (/^\s*\|/.test(before) ? 2 : 1);
  const { table, markdown } =
    withSecrets(ruleset).declaredTables.find((one) =>
      one.markdown.rows.some(({ place }) => place.file === path && place.line === line + 1),
    ) ?? {};
  const { name, type } = (table?.across === undefined && table?.columns[column]) || {};
  if (table?.keys.length === 1 && table.keys[0]?.column === name) return undefined;
  const others = markdown?.rows
    .filter(({ place }) => place.line !== line + 1)
    .map(({ cells }) => cells[column]?.text ?? '');
  const labels = type?.kind === 'text' ? [...new Set(others)].filter((text) => /^\p{L}.{0,40}$/u.test(text)) : [];
  return { items: labels.map((label) => ({ label, kind: CompletionItemKind.EnumMember })), from: gap.from };
}
