// The Markdown that we read: GitHub's, with wikilinks. These are the parts that remark-gfm is made of.
import type { Root } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import { markCounter } from './mark-counter.ts';
import { wikilinkNodes, wikilinkSyntax } from './wikilinks.ts';

const syntax = [gfmFootnote(), gfmStrikethrough(), gfmTable(), gfmTaskListItem(), markCounter()];
const nodes = [wikilinkNodes, ...gfmFromMarkdown()];

const whole: Options = { extensions: [wikilinkSyntax, gfmAutolinkLiteral(), ...syntax], mdastExtensions: nodes };

/** Looking for bare web and mail addresses takes a quarter of the time, and most pages of rules have none. */
const withoutAddresses: Options = {
  extensions: [wikilinkSyntax, ...syntax],
  mdastExtensions: nodes.filter(({ transforms }) => !transforms),
};

/** A character reference may spell any part of one. */
const mayHoldAddress = /www|http|@|&#|&commat;/i;

export function treeOf(text: string): Root {
  return fromMarkdown(text, mayHoldAddress.test(text) ? whole : withoutAddresses);
}
