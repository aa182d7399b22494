import { find, generate, parse, walk, type CssNode } from 'css-tree';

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
      (node.type === 'Declaration' && find(node, isRefused) !== null);
    if (!isDropped) return undefined;
    // A node that stands in no list is part of a selector or a condition, and fetches nothing.
    (list as typeof list | null)?.remove(item);
    return walk.skip;
  });
  return generate(sheet);
}
