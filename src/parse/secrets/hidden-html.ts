// Elements that a browser would not show, or that are labelled as secrets. Where a browser would close one early, as
// it does a <span> at the end of a paragraph, it still runs to the closing tag that its author wrote.
import { parseFragment, type DefaultTreeAdapterTypes as Parsed } from 'parse5';
import { isSecretLabel, isSecretSetting, isSecretTitle, mayHoldMark } from './marks.ts';
import { balanced, type Passage } from './passage.ts';

const attributes = `(?:[^<>"']|"[^"]*"|'[^']*'){0,2000}`;
const openingTags = new RegExp(`<([a-z][\\w:-]*)((?:[\\s/]${attributes})?)>`, 'gi');
const hidingStyle = /(?:^|[;\s{])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))/i;
const voidElements = /^(?:area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/i;

export function hiddenElements(text: string): Passage[] {
  const hiddenByStyle = selectorsThatHide(text);
  return [...text.matchAll(openingTags)].flatMap(({ 0: tag, 1: name = '', 2: written = '', index: from }) => {
    const end = from + tag.length;
    const [, summary = ''] = /^\s*<summary[^<>]*>(.*?)<\/summary/is.exec(text.slice(end, end + 300)) ?? [];
    const label = summary.replace(/<[^<>]*>/g, '');
    const isMarked =
      isSecretLabel(name) ||
      name.toLowerCase() === 'template' ||
      isSecretLabel(label) ||
      isSecretTitle(label) ||
      (written !== '' && hasMark(written, hiddenByStyle));
    if (!isMarked) return [];
    // In HTML a slash closes nothing, but in an SVG picture it does.
    const isEmpty = voidElements.test(name) || (tag.endsWith('/>') && !/^(?:div|section|span|p)$/i.test(name));
    const tags = new RegExp(`<(/)?${name}(?:\\s${attributes})?(?<!/)>`, 'gi');
    const span: Passage['span'] = () => {
      if (isEmpty) return [from, end];
      return tag.endsWith('/>') ? undefined : balanced(text, from, tags);
    };
    return { from, reason: `a hidden <${name.toLowerCase()}>`, isFenced: true, span };
  });
}

function hasMark(written: string, hiddenByStyle: ReadonlySet<string>): boolean {
  if (hiddenByStyle.size === 0 && !mayHoldMark(written)) return false;
  const [element] = parseFragment(`<i${written}>`).childNodes as Parsed.Element[];
  return (element?.attrs ?? []).some(({ name, value }) => {
    if (name === 'style') return hidingStyle.test(value);
    if (name === 'id') return hiddenByStyle.has(`#${value}`);
    if (name === 'class') return isHiddenClass(value.split(/\s+/), hiddenByStyle);
    if (name === 'display' || name === 'visibility') return hidingStyle.test(`${name}:${value}`);
    return name === 'hidden' || (name !== 'title' && isSecretSetting(name.replace(/^data-/, ''), value || 'yes'));
  });
}

/** Foundry adds "revealed" to a secret once the players may see it. */
function isHiddenClass(names: readonly string[], hiddenByStyle: ReadonlySet<string>): boolean {
  const hides = (name: string): boolean =>
    isSecretLabel(name) || /^(?:d-none|is-hidden|hide|invisible)$/.test(name) || hiddenByStyle.has(`.${name}`);
  return !names.includes('revealed') && names.some(hides);
}

/** The site drops a page's own styles, which would bring to light what they hide. */
function selectorsThatHide(text: string): Set<string> {
  const sheets = text.split(/<style[^<>]*>/i).slice(1);
  const rules = sheets.flatMap((sheet) => sheet.split(/<\/style/i, 1)).flatMap((sheet) => sheet.split('}'));
  const selectors = rules.filter((rule) => hidingStyle.test(rule)).flatMap((rule) => rule.split('{', 1)[0]?.split(','));
  return new Set(selectors.map((selector = '') => selector.trim().replace(/^\w+(?=[.#])/, '')));
}
