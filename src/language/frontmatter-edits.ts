// Small changes to frontmatter, which leave its other lines, its comments and its style as they are.
import type { Position, TextEdit } from 'vscode-languageserver';
import * as yaml from 'yaml';
import { splitFrontmatter } from '../parse/frontmatter/block.ts';
import { lineAround, sourceOf, type Source } from '../parse/source.ts';
import type { FileText } from './file-text.ts';

/** Words as YAML that also holds inside brackets. */
export function asYaml(text: string): string {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ '’()/.-]*$/u.test(text) ? text : JSON.stringify(text);
}

/** `a: { b: text }` for the keys a and b. */
function nested(keys: readonly string[], text: string): string {
  const [key = '', ...inner] = keys;
  return `${asYaml(key)}: ${inner.length > 0 ? `{ ${nested(inner, text)} }` : text}`;
}

function indented(keys: readonly string[], text: string, indent: number): string {
  return keys.map((key, depth) => `${' '.repeat(indent + 2 * depth)}${asYaml(key)}:`).join('\n') + ` ${text}`;
}

export class FrontmatterEdits {
  readonly #file: FileText;
  readonly #source: Source | undefined;
  readonly #document: yaml.Document | undefined;

  constructor(file: FileText) {
    this.#file = file;
    this.#source = splitFrontmatter(sourceOf('', file.lines.join('\n').replace(/^\ufeff+/, ''))).block?.source;
    this.#document = this.#source && yaml.parseDocument(this.#source.text, { schema: 'failsafe', uniqueKeys: false });
  }

  has(path: readonly string[]): boolean {
    return this.#document?.hasIn(path) ?? false;
  }

  /** Adds a key that is not there yet. A value on the way to it that is written in short goes under `shortKey`. */
  set(path: readonly string[], text: string, shortKey?: string): TextEdit[] {
    if (!this.#document) {
      const top = { line: 0, character: this.#file.text.startsWith('\ufeff') ? 1 : 0 };
      return [{ range: { start: top, end: top }, newText: this.#ended(`---\n${indented(path, text, 0)}\n---\n\n`) }];
    }
    const depth = path.findIndex((_, at) => !this.has(path.slice(0, at + 1)));
    if (depth < 0 || this.#document.errors.length > 0) return [];
    const [owner, keys] = [this.#nodeAt(path.slice(0, depth)), path.slice(depth)];
    if (!owner) return depth === 0 ? [this.#insert(0, `${indented(keys, text, 0)}\n`)] : [];
    const [from, to] = this.#extentOf(owner);
    if (yaml.isMap(owner) && owner.flow) {
      if (owner.items.length === 0) return [this.#insert(from, `{ ${nested(keys, text)} }`, to)];
      const end = this.#source?.text.slice(0, to - 1).search(/[\s,]*$/) ?? 0;
      return [this.#insert(end, `, ${nested(keys, text)}`)];
    }
    if (yaml.isMap(owner)) {
      // After the first entry if that takes one line, since it is often the title.
      const [first] = owner.items;
      const isTitled = yaml.isScalar(first?.key) && first.key.value === 'title' && yaml.isNode(first.value);
      const lines = indented(keys, text, this.#positionAt(from).character);
      if (depth > 1 && !isTitled) return [this.#insert(this.#lineAround(from)[0], `${lines}\n`)];
      const last = depth > 1 && yaml.isNode(first?.value) ? this.#extentOf(first.value)[1] : to;
      return [this.#insert(this.#lineAround(last)[1], `\n${lines}`)];
    }
    return shortKey === undefined ? [] : this.#writeOut(path.slice(0, depth), shortKey, keys, text);
  }

  /** Adds to a key that takes one item or a list. */
  list(path: readonly string[], item: string, shortKey?: string): TextEdit[] {
    const node = this.#nodeAt(path);
    if (!node) return this.set(path, asYaml(item), shortKey);
    const [from, to] = this.#extentOf(node);
    if (yaml.isScalar(node)) return [this.#insert(from, '['), this.#insert(to, `, ${asYaml(item)}]`)];
    if (!yaml.isSeq(node)) return [];
    const last = node.items.findLast(yaml.isNode);
    if (!last) return [this.#insert(from, `[${asYaml(item)}]`, to)];
    const [, end] = this.#extentOf(last);
    if (node.flow) return [this.#insert(end, `, ${asYaml(item)}`)];
    return [
      this.#insert(this.#lineAround(end)[1], `\n${' '.repeat(this.#positionAt(from).character)}- ${asYaml(item)}`),
    ];
  }

  /** `days: 1 to 30` becomes `days: { range: 1 to 30, … }`, or lines of their own where that would not hold. */
  #writeOut(path: readonly string[], shortKey: string, keys: readonly string[], text: string): TextEdit[] {
    const [node, around] = [this.#nodeAt(path), this.#nodeAt(path.slice(0, -1))];
    if (!node || !yaml.isMap(around)) return [];
    const [from, to] = this.#extentOf(node);
    const isBlockList = yaml.isSeq(node) && !node.flow;
    if (around.flow ?? !(isBlockList || (yaml.isScalar(node) && /[,[\]{}]/.test(String(node.value))))) {
      return [this.#insert(from, `{ ${shortKey}: `), this.#insert(to, `, ${nested(keys, text)} }`)];
    }
    const indent = this.#positionAt(this.#extentOf(around)[0]).character + 2;
    const value = isBlockList
      ? `[${(node.toJSON() as string[]).map(asYaml).join(', ')}]`
      : this.#source?.text.slice(from, to);
    const colon = this.#source?.text.slice(0, from).lastIndexOf(':') ?? 0;
    return [
      this.#insert(colon + 1, `\n${indented([shortKey], value ?? '', indent)}\n${indented(keys, text, indent)}`, to),
    ];
  }

  #nodeAt(path: readonly string[]): yaml.Node | undefined {
    const node = path.length === 0 ? this.#document?.contents : this.#document?.getIn(path, true);
    return yaml.isNode(node) ? node : undefined;
  }

  #extentOf({ range }: yaml.Node): [number, number] {
    const [from = 0, to = 0] = range ?? [];
    return [from, Math.max(from, this.#source?.text.slice(0, to).trimEnd().length ?? 0)];
  }

  #lineAround(offset: number): [number, number] {
    return lineAround(this.#source?.text ?? '', offset);
  }

  #positionAt(offset: number): Position {
    const { line = 1, column = 1 } = this.#source?.pointAt(offset) ?? {};
    return { line: line - 1, character: column - 1 };
  }

  #insert(from: number, text: string, to = from): TextEdit {
    return { range: { start: this.#positionAt(from), end: this.#positionAt(to) }, newText: this.#ended(text) };
  }

  #ended(text: string): string {
    return text.replaceAll('\n', this.#file.ending);
  }
}
