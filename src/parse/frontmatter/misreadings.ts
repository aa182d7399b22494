// What is valid YAML, but cannot be what the GM meant.
import * as yaml from 'yaml';
import { error, warning, type Finding, type Place } from '../../diagnostics/finding.ts';
import { lineAround, placeAt, type Source } from '../source.ts';

export function missingValueHint(
  name: string,
  path: string[],
  afterComma: boolean,
  key: yaml.Node,
  source: Source,
): string {
  if (afterComma) {
    if (name.includes(':')) return 'Put a space after the colon.';
    return 'Inside { } a comma ends the value. Put a value that holds a comma in quotes, as in fee: "1,000 gp".';
  }
  const end = key.range?.[1] ?? 0;
  if (/^:\s*#\S/.test(source.text.slice(end, lineAround(source.text, end)[1]))) {
    return 'A # starts a comment. Put a value that starts with # in quotes.';
  }
  if (path.join() === 'tables') {
    return `Indent "keys:" and the key column under it, or write "${name}: {}" for the first column.`;
  }
  if (path.length === 3 && path[2] === 'inputs') {
    return `Say what it asks for, as in "${name}: 1 to 20", or indent "range:", "choices:" or "from:" below it.`;
  }
  return 'Write its value after the colon or indented below it, or remove the line.';
}

/** As in `[1,000 gp]` and `[total = max(a, b)]`. */
export function isCutByComma(item: yaml.Scalar, { text }: Source): boolean {
  const [value, end = 0] = [String(item.value), item.range?.[1]];
  if (item.type !== yaml.Scalar.PLAIN || text[end] !== ',') return false;
  if (value.split('(').length > value.split(')').length) return true;
  return /(?:^|\s)\d{1,3}$/.test(value) && /^,(?:0\d\d|\d{3} ?\p{L})/u.test(text.slice(end, end + 6));
}

/** Their values are prose. */
export const wordingKeys = new Set(['title', 'label', 'description', 'help', 'name', 'section', 'credit', 'game']);

export function misreading(node: yaml.Scalar, path: string[], source: Source): Finding | undefined {
  const hint = 'Put the whole value in quotes.';
  if (node.tag !== undefined && !node.tag.startsWith('tag:yaml.org')) {
    const message = `YAML drops "${node.tag}", because it starts with !.`;
    return error('yaml', message, placeOf(node, source), { hint: `${hint} In a formula, write "not".` });
  }
  const end = node.range?.[1] ?? 0;
  const [, gap = '', next] = /^( +)#([^\s#])/.exec(source.text.slice(end, end + 4)) ?? [];
  if (node.type !== yaml.Scalar.PLAIN || node.value === '' || next === undefined) return undefined;
  if (!/\d/.test(next) && !wordingKeys.has(path.at(-1) ?? '')) return undefined;
  const message = `A # starts a comment, so this value ends after "${String(node.value)}".`;
  return warning('yaml', message, placeAt(source, end + gap.length, 1), {
    hint: `${hint} If it is a comment, put a space after the #.`,
    fixes: [{ kind: 'quote' }, { kind: 'replace', text: '# ' }],
  });
}

export function placeOf({ range }: yaml.Node, source: Source): Place {
  const [from = 0, to = 0] = range ?? [];
  return placeAt(source, from, source.text.slice(from, to).split('\n', 1)[0]?.length);
}
