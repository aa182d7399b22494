import type { Element, ElementContent, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import temml from 'temml';
import { childElements, hasClass, replaceElements, textOf } from '../elements.ts';

const isFormula = (node: ElementContent | undefined): node is Element =>
  node?.type === 'element' && node.tagName === 'code' && hasClass(node, 'language-math');

/** Sets TeX as MathML, which needs neither script nor font. One that stands alone is a display; a faulty one stays code. */
export function setMaths(tree: Root): void {
  const set = (code: Element, displayMode: boolean): ElementContent[] => {
    try {
      const mathml = temml.renderToString(textOf(code), {
        displayMode,
        throwOnError: true,
        maxSize: [20, 200],
        wrap: 'none',
      });
      return childElements(fromHtml(mathml, { fragment: true }));
    } catch {
      return [code];
    }
  };
  replaceElements(tree, (element) => {
    const { children, tagName } = element;
    if (!children.some(isFormula)) return undefined;
    const standsAlone = children.length === 1 && (tagName === 'p' || tagName === 'pre');
    const shown = children.flatMap((child) => (isFormula(child) ? set(child, standsAlone) : child));
    return standsAlone
      ? { ...element, tagName: 'p', properties: { className: ['maths'] }, children: shown }
      : { ...element, children: shown };
  });
}
