import type { Element, ElementContent, Nodes, Parents } from 'hast';

/** The text of a node, as one line. */
export function textOf(node: Nodes): string {
  return rawText(node).replace(/\s+/g, ' ').trim();
}

function rawText(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'element' && node.tagName === 'br') return ' ';
  return 'children' in node ? node.children.map(rawText).join('') : '';
}

export function idOf({ properties: { id } }: Element): string | undefined {
  return typeof id === 'string' ? id : undefined;
}

export function hasClass({ properties: { className } }: Element, name: string): boolean {
  return Array.isArray(className) && className.includes(name);
}

/** 1 to 6 for a heading. */
export function rankOf(node: Nodes): number | undefined {
  return node.type === 'element' && /^h[1-6]$/.test(node.tagName) ? Number(node.tagName[1]) : undefined;
}

export function childElements({ children }: { children: Nodes[] }): Element[] {
  return children.filter((child) => child.type === 'element');
}

/** The elements that pass a test, at any depth and in reading order. */
export function elementsIn(parent: Parents, test: (element: Element) => boolean, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    if (child.type !== 'element') continue;
    if (test(child)) found.push(child);
    elementsIn(child, test, found);
  }
  return found;
}

/** Swaps elements for what `replacement` gives, innermost first, in one pass. Those that it gives nothing for stay. */
export function replaceElements(
  parent: Parents,
  replacement: (element: Element) => ElementContent | ElementContent[] | undefined,
): void {
  parent.children = parent.children.flatMap((child) => {
    if (child.type !== 'element') return child;
    replaceElements(child, replacement);
    return replacement(child) ?? child;
  });
}

/** A copy for another page: its ids would clash there, and its links within the page have to lead back. */
export function transplanted(
  node: ElementContent,
  pageHref: string,
  adapt: (copy: Element) => ElementContent = (copy) => copy,
): ElementContent {
  if (node.type !== 'element') return node;
  const properties: Element['properties'] = { ...node.properties, id: undefined, ariaDescribedBy: undefined };
  if (typeof properties.href === 'string' && properties.href.startsWith('#')) {
    properties.href = pageHref + properties.href;
  }
  return adapt({ ...node, properties, children: node.children.map((child) => transplanted(child, pageHref, adapt)) });
}

/** JSON in which no text can close the script element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
