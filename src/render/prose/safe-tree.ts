import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import type { Blockquote, Image, InlineCode, Link, Paragraph, Parents } from 'mdast';
import rehypeSanitize, { defaultSchema, type Options as Schema } from 'rehype-sanitize';
import remarkRehype, { defaultHandlers, type Options } from 'remark-rehype';
import { unified } from 'unified';
import type { Page } from '../../parse/page.ts';
import { htmlIn, readRawHtml } from '../../parse/prose/open-tags.ts';
import { withLineBreaks } from './line-breaks.ts';
import { setMaths } from './maths.ts';

/**
 * GitHub's rules, narrowed. An address leaves here as written, and `links.ts` replaces every one. Ids keep their
 * names, since links point at them; `name`, which could shadow a property of `document`, is for anchors alone.
 */
export const schema: Schema = {
  ...defaultSchema,
  tagNames: [
    ...(defaultSchema.tagNames ?? []).filter((name) => name !== 'picture' && name !== 'source'),
    ...['abbr', 'caption', 'cite', 'figcaption', 'figure', 'mark', 'small', 'u'],
  ],
  attributes: {
    ...defaultSchema.attributes,
    '*': ['align', 'alt', 'colSpan', 'dir', 'height', 'id', 'lang', 'open', 'rowSpan', 'start', 'title', 'width'],
    a: [...(defaultSchema.attributes?.a ?? []), 'name', 'dataWiki', 'dataEmbed'],
    img: ['src', 'dataWiki'],
    input: [...(defaultSchema.attributes?.input ?? []), 'checked'],
    blockquote: ['dataKind', 'dataTitle', 'dataFolded'],
    span: [
      ['className', 'calc'],
      ['tabIndex', 0],
    ],
  },
  protocols: { ...defaultSchema.protocols, src: ['http', 'https', 'data'] },
  clobber: [],
  strip: ['script', 'style', 'iframe', 'noscript', 'object', 'svg', 'template', 'title'],
};

type Calculated = ReadonlyMap<InlineCode, string>;

export interface Showing {
  calculated?: Calculated;
  beforeHouseRules?: Calculated;
  /** Every end of a line is a break, as in Obsidian. */
  breaksLines?: boolean;
}

const sanitise = rehypeSanitize(schema);

/** A page's prose as HTML elements, with nothing left that could run. All later passes add only what we wrote. */
export function safeTree(page: Page, showing: Showing = {}): Root {
  const options: Options = { allowDangerousHtml: true, handlers: handlersFor(showing) };
  const tree = unified().use(remarkRehype, options).runSync(page.tree);
  // Parsing the page again as HTML is the costly step, and few pages need it. Each file is within the limits by now,
  // but house rules may have put this page together from several.
  const start = { file: page.file, line: 1, column: 1 };
  const safe = sanitise(htmlIn(page.tree).length === 0 ? tree : readRawHtml(tree, () => start));
  setMaths(safe);
  return safe;
}

function handlersFor({ calculated, beforeHouseRules, breaksLines = false }: Showing): Options['handlers'] {
  return {
    paragraph: (state, node: Paragraph) => defaultHandlers.paragraph(state, withLineBreaks(node, breaksLines)),
    highlight: (state, node: Parents) => h('mark', state.all(node)),
    inlineCode(state, node: InlineCode) {
      const value = calculated?.get(node);
      if (value === undefined) return defaultHandlers.inlineCode(state, node);
      const was = beforeHouseRules?.get(node) ?? value;
      // A phone shows no title, but a tap gives the focus, and the style then shows it.
      return h('span.calc', was === value ? {} : { title: `was ${was}`, tabIndex: 0 }, value);
    },
    link: (state, node: Link) => withWikiTarget(defaultHandlers.link(state, node), node),
    image: (state, node: Image) => withWikiTarget(defaultHandlers.image(state, node), node),
    blockquote(state, node: Blockquote) {
      const element = defaultHandlers.blockquote(state, node);
      const callout = node.data?.callout;
      if (callout) {
        const { kind, title, folded } = callout;
        element.properties = { dataKind: kind, dataTitle: title, dataFolded: folded ? '' : undefined };
      }
      return element;
    },
  };
}

/** A wikilink's target is a name, not an address: "Rule: one" names no protocol. */
function withWikiTarget(element: Element, node: Link | Image): Element {
  if (node.data?.wiki) element.properties.dataWiki = node.url;
  if (node.type === 'link' && node.data?.embed) element.properties.dataEmbed = '';
  return element;
}
