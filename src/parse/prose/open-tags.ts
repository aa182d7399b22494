// To Markdown, raw HTML is flat text. How it nests, and which tags are opened again in each later paragraph, only an
// HTML parser can tell. So the real one is watched at work, and stopped at a limit.
import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Parsed, type TreeAdapter } from 'parse5';
import rehypeRaw from 'rehype-raw';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import type { Place } from '../../diagnostics/finding.ts';
import { limits, refuse } from '../limits.ts';
import { placeAt, type Source } from '../source.ts';
import { walk } from './markdown.ts';

const toElements = unified().use(remarkRehype, { allowDangerousHtml: true }).freeze();
const parseRaw = unified().use(rehypeRaw).freeze();

/** Reads the page's HTML as the site will, so that `check` reports what `build` could not lay out. */
export function checkOpenTags(tree: Root, source: Source): void {
  // Line breaks, which many tables hold, neither nest nor stay open.
  if (!source.text.includes('<') || htmlIn(tree).every((html) => /^<br ?\/?>$/i.test(html))) return;
  readRawHtml(toElements.runSync(tree), (offset) => placeAt(source, offset));
}

export function htmlIn(tree: Root): string[] {
  const found: string[] = [];
  walk(tree, (node) => {
    if (node.type === 'html') found.push(node.value);
  });
  return found;
}

/** Turns raw HTML into elements, or throws a RuleError that names a limit. */
export function readRawHtml(tree: HtmlRoot, placeOf: (offset: number) => Place): HtmlRoot {
  // rehype-raw takes no tree adapter, so the hooks are lent to parse5's default one for this one synchronous call.
  Object.assign(defaultTreeAdapter, watcher(placeOf));
  try {
    return parseRaw.runSync(tree);
  } finally {
    delete defaultTreeAdapter.onElementCreated;
    delete defaultTreeAdapter.onItemPush;
  }
}

type Hooks = Pick<TreeAdapter<Parsed.DefaultTreeAdapterMap>, 'onElementCreated' | 'onItemPush'>;

function watcher(placeOf: (offset: number) => Place): Hooks {
  /** The content of a template does not know its parent. */
  const templates = new Map<Parsed.ParentNode, Parsed.Element>();
  const parentOf = (node: Parsed.ParentNode): Parsed.ParentNode | null | undefined =>
    'parentNode' in node ? node.parentNode : templates.get(node);
  /** An element that is opened again shares its list of attributes with the first. */
  const written = new Set<Parsed.Element['attrs']>();
  let [repeated, offset] = [0, 0];

  return {
    onElementCreated({ tagName, attrs }) {
      if (written.has(attrs)) {
        repeated += `<${tagName}></${tagName}>`.length;
        for (const { name, value } of attrs) repeated += ` ${name}=""`.length + value.length;
      }
      written.add(attrs);
      if (repeated > limits.reopenedTags.most) refuse('reopenedTags', placeOf(offset));
    },
    onItemPush(element) {
      offset = element.sourceCodeLocation?.startOffset ?? offset;
      if ('content' in element) templates.set((element as Parsed.Template).content, element);
      // The parser puts two elements of its own around the page.
      let depth = -2;
      for (let node: ReturnType<typeof parentOf> = element; node; node = parentOf(node)) if ('tagName' in node) depth++;
      if (depth > limits.openTags.most) refuse('openTags', placeOf(offset));
    },
  };
}
