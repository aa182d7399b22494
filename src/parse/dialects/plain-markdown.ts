// What other tools add to Markdown is rewritten as what Sealawyer reads, before the page is parsed. All that follows,
// from the checks to search, thus sees a box, a stat block or a quoted property as it sees any other prose.
import type { Source } from '../source.ts';
import { withCallouts } from './boxes.ts';
import { withDefinitionsListed } from './definition-lists.ts';
import { isBrew, withoutBrewLayout } from './homebrewery.ts';
import { inlineField, maths, withInlineFootnotes, withProperties, type Properties } from './obsidian.ts';
import { withRewrites, type Rewrite } from './rewrite.ts';
import { generatorTags, snippets } from './site-generators.ts';

/** Unwraps the blocks that hold prose. That may bring secrets to light, so they are looked for again after this. */
export function withBlocksOpened(source: Source, properties: Properties): Source {
  return withProperties(withCallouts(source), properties);
}

/** Text copied from a web page, or typed on a Mac with Alt still held, has a no-break space after a heading's or item's mark. */
const hardSpaceAfterMark: Rewrite = [/\u00a0(?<=^[ >]{0,20}(?:#{1,6}|[-*+]|\d{1,3}\.)\u00a0)/gm, () => ' '];

/** `written` is the text as its author wrote it. */
export function withoutToolMarks(source: Source, written: string): Source {
  const plain = withRewrites(withInlineFootnotes(source), [
    ...generatorTags,
    ...snippets(source.text),
    ...maths,
    hardSpaceAfterMark,
  ]);
  return isBrew(written) ? withoutBrewLayout(plain) : withDefinitionsListed(withRewrites(plain, [inlineField]));
}
