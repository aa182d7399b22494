// Edits frontmatter as a careful person would: comments, order and every other line stay as they are.
import { Document, isMap, isNode, isScalar, parseDocument, visit, YAMLMap, type Pair } from 'yaml';
import { splitFrontmatter } from '../parse/frontmatter/block.ts';
import { lineAround, sourceOf } from '../parse/source.ts';

const style = { lineWidth: 0, flowCollectionPadding: false, singleQuote: true };
const options = { schema: 'failsafe', uniqueKeys: false } as const;

/** Sets what stands under a path of keys. With no value it takes that out, with each key that is left empty. */
export function withSetting(text: string, path: readonly string[], value: unknown): string {
  const { block } = splitFrontmatter(sourceOf('', text));
  if (block?.kind !== 'yaml') return value === undefined ? text : `---\n${edited('', path, value)}---\n\n${text}`;
  const start = text.indexOf('\n', text.indexOf('---')) + 1;
  const yaml = block.source.text;
  return text.slice(0, start) + edited(yaml, path, value) + text.slice(start + yaml.length);
}

function edited(yaml: string, path: readonly string[], value: unknown): string {
  const document = parseDocument(yaml, options);
  const [old, holder] = [path, path.slice(0, -1)].map((keys) => document.getIn(keys, true));
  if (value === undefined && old === undefined) return yaml;
  if (value === undefined && path.length > 1 && isMap(holder) && holder.items.length === 1) {
    return edited(yaml, path.slice(0, -1), undefined);
  }
  const word = new Document(value ?? '', options).toString(style).trimEnd();
  const isWord = (typeof value === 'string' || isScalar(value)) && !word.includes('\n');
  const fits = isWord && !(isMap(holder) && holder.flow && /^[^'].*[,[\]{}]/.test(word));
  if (fits && isScalar(old) && old.range && /^.+$/.test(yaml.slice(old.range[0], old.range[1]))) {
    return yaml.slice(0, old.range[0]) + word + yaml.slice(old.range[1]);
  }

  // The innermost entry that has lines of its own is written anew.
  let [map, depth] = [isMap(document.contents) ? (document.contents as YAMLMap) : new YAMLMap(), 0];
  const entryIn = ({ items }: YAMLMap): Pair | undefined =>
    items.find(({ key }) => isScalar(key) && key.value === path[depth]);
  for (
    let inner = entryIn(map)?.value;
    !map.flow && depth < path.length - 1 && isMap(inner) && !inner.flow;
    inner = entryIn(map)?.value
  ) {
    [map, depth] = [inner, depth + 1];
  }
  const entry = entryIn(map);
  const replaced = map.flow ? map.items : entry ? [entry] : [];
  const [start = 0, end = yaml.length] = map.range ?? [];
  const [from, to] = entry && !map.flow ? linesOf(entry, yaml) : map.flow ? [start, endOfLine(yaml, end)] : [];
  const margin = ' '.repeat(map.flow ? 0 : start - lineAround(yaml, start)[0]);
  const lines = rewritten(replaced, path.slice(depth), value).replace(/^(?=.)/gm, margin);
  const last = map.items.at(-1);
  const after = last ? linesOf(last, yaml)[1] : yaml.length;
  return yaml.slice(0, from ?? after) + lines + yaml.slice(to ?? after);
}

function endOfLine(yaml: string, offset: number): number {
  return lineAround(yaml, yaml.slice(0, offset).trimEnd().length)[1] + 1;
}

function linesOf({ key, value }: Pair, yaml: string): [from: number, to: number] {
  const [from = 0, keyEnd = 0] = (isNode(key) && key.range) || [];
  const last = isMap(value) && !value.flow ? value.items.at(-1) : undefined;
  const end = last ? linesOf(last, yaml)[1] : endOfLine(yaml, (isNode(value) && value.range?.[1]) || keyEnd);
  return [lineAround(yaml, from)[0], end];
}

function rewritten(entries: readonly Pair[], path: readonly string[], value: unknown): string {
  const part = new Document({}, options);
  const map = part.contents as YAMLMap;
  map.items.push(...entries);
  // What stands above the entry is still there.
  const key = entries[0]?.key;
  if (isNode(key)) Object.assign(key, { commentBefore: undefined, spaceBefore: false });
  for (const depth of path.keys()) {
    if (depth > 0 && isScalar(part.getIn(path.slice(0, depth), true))) part.deleteIn(path.slice(0, depth));
  }
  if (value === undefined) part.deleteIn(path);
  else part.setIn(path, part.createNode(value, { flow: Array.isArray(value) }));
  // Inside braces a comma would end a value.
  visit(part, { Map: (_, inner) => void (inner.flow = inner.items.length === 0) });
  return map.items.length === 0 ? '' : part.toString(style);
}
