import type { Place } from '../diagnostics/finding.ts';
import type { SourceText } from '../diagnostics/source-text.ts';

/** Holds the place of the key that a frontmatter node stands under; for an item of a list, the item's own place. */
export const keyPlace: unique symbol = Symbol('key place');

export interface Keyed {
  [keyPlace]: Place;
}

export interface Scalar<Text extends string = string> extends SourceText, Keyed {
  text: Text;
  /** Whether YAML took quotes off it. */
  quoted: boolean;
}

/**
 * Frontmatter in which every node knows where it was written, so that declarations can be taken apart and merged
 * without losing their places. Maps have no prototype.
 */
export type Located<T> = T extends string
  ? Scalar<T>
  : T extends readonly (infer Item)[]
    ? Located<Item>[] & Keyed
    : T extends object
      ? { [Key in keyof T]: Located<T[Key]> } & Keyed
      : T;

export function isScalar(node: object): node is Scalar {
  return typeof (node as Partial<Scalar>).text === 'string';
}

/** Whether an input or step only holds the place of one that could not be read, which has been reported. */
export function isUnreadable(part: object): boolean {
  return 'unreadable' in part;
}

/** One item may be written without the brackets of a list. */
export function itemsOf(node: Located<string | string[]> | undefined): Scalar[] {
  if (node === undefined) return [];
  return Array.isArray(node) ? node : [node];
}

/** Frontmatter without its places. */
export type Plain = string | Plain[] | { [key: string]: Plain };

export function plainOf(node: object): Plain {
  if (Array.isArray(node)) return node.map(plainOf);
  if (isScalar(node)) return node.text;
  return Object.fromEntries(Object.entries(node).map(([key, inner]) => [key, plainOf(inner as object)]));
}

/** On one line: "calm, gale", or "name: Ann, hp: 3; name: Bo". */
export function textOf(plain: Plain): string {
  if (typeof plain === 'string') return plain;
  if (!Array.isArray(plain)) {
    return Object.entries(plain)
      .map(([key, inner]) => `${key}: ${textOf(inner)}`)
      .join(', ');
  }
  return plain.map(textOf).join(plain.every((item) => typeof item === 'string') ? ', ' : '; ');
}
