// The package as a whole brings the grammar of every property along.
import type { CssNode } from 'css-tree';
import generate from 'css-tree/generator';
import parse from 'css-tree/parser';
import walk from 'css-tree/walker';

const harmlessRules =
  /^(?:media|supports|container|layer|font-face|keyframes|page|counter-style|starting-style|scope)$/i;

/** These take an address as plain text, and an escape could spell any name. */
const fetches = /^(?:url|src|image|(?:-webkit-)?image-set)$|\\/i;

/**
 * A book's own style sheet, without what would ask another host for something and so tell it who reads the page. What
 * cannot be parsed goes too. `hrefOf` gives the address of a file of the rulebook.
 */
export function safeStyleSheet(text: string, hrefOf: (url: string) => string | undefined): string {
  const isRefused = (node: CssNode): boolean => {
    if (node.type !== 'Url') return node.type === 'Raw' || (node.type === 'Function' && fetches.test(node.name));
    const href = /^(?:data:|#)/i.test(node.value) ? node.value : hrefOf(node.value);
    node.value = href ?? '';
    return href === undefined;
  };
  const sheet = parse(text, { parseCustomProperty: true });
  walk(sheet, (node, item, list) => {
    const isDropped =
      node.type === 'Raw' ||
      (node.type === 'Atrule' && (!harmlessRules.test(node.name) || node.prelude?.type === 'Raw')) ||
      (node.type === 'Rule' && node.prelude.type === 'Raw') ||
      (node.type === 'Declaration' && walk.find(node, isRefused) !== null);
    if (!isDropped) return undefined;
    // A node that stands in no list is part of a selector or a condition, and fetches nothing.
    (list as typeof list | null)?.remove(item);
    return walk.skip;
  });
  return generate(sheet);
}
