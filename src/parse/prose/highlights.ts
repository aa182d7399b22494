import { highlightMarkFromMarkdown } from 'mdast-util-highlight-mark';
import { highlightMark } from 'micromark-extension-highlight-mark';
import type { Processor } from 'unified';

/** A remark plugin for Obsidian's `==highlights==`. */
export function remarkHighlights(this: Processor): void {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(highlightMark());
  (data.fromMarkdownExtensions ??= []).push(highlightMarkFromMarkdown);
}
