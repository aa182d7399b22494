// The Homebrewery lays a book out on paper. Its words stay, and what only places them goes. `boxes.ts` has its blocks.
import type { Source } from '../source.ts';
import { readData, type Data } from './properties.ts';
import { withRewrites, type Rewrite } from './rewrite.ts';

/** Its marks would mean other things elsewhere, so they count only in a file that shows itself to be a brew. */
export function isBrew(text: string): boolean {
  return /^(?:\\(?:page|column)(?:break)?\b|```metadata$|\{\{[a-z][\w,:;#%.-]*$)|\{\{(?:pageNumber|footnote)\b/m.test(
    text,
  );
}

/** A downloaded brew opens with its settings and its style sheet. */
const brewHeading = /^\s*(?:```metadata\n((?:.*\n)*?)```\n\s*)?(?:```css\n(?:.*\n)*?```(?:\n|$))?/;

export function brewMetadata(text: string): Data | undefined {
  const metadata = brewHeading.exec(text)?.[1];
  return metadata === undefined ? undefined : readData(metadata);
}

const settings = String.raw`(?:[^"{}\s]|"[^"\n]*")`;

const rewrites: Rewrite[] = [
  [new RegExp(brewHeading.source, 'g'), () => ''],
  [/^\\(?:page|column)(?:break)?(?: *\{.*\})?[ \t]*$/gm, () => ''],
  [/(?<=^[ \t>]*):+[ \t]*$/gm, () => ''],
  // What stands at the foot or in the corner of a sheet of paper.
  [
    /\{\{(?:pageNumber|footnote|watermark|watercolor\d*|frontCover|insideCover|partCover|backCover)\b[^{}\n]*\}\}/g,
    () => '',
  ],
  [new RegExp(String.raw`\{\{${settings}* ?`, 'g'), () => ''],
  [/\}\}/g, () => ''],
  [new RegExp(String.raw`(?<=^[ \t>]*|[)*_\]\`] ?)\{${settings}+\}(?!\})`, 'gm'), () => ''],
  [/(?<=^[^\n]{0,200}\S)[ \t]*::[ \t]*(?=\S)/gm, () => ' '],
  [/(?<=\S[ \t]*::[^\n]{1,1000})$(?=\n[ \t>]*[^\s>])/gm, () => '  '],
  [/\^\^([^\s^|](?:[^^|\n]{0,40}[^\s^|])?)\^\^/g, ([, low = '']) => `<sub>${low}</sub>`],
  [/(?<!\[)\^([^\s^|](?:[^^|\n]{0,40}[^\s^|])?)\^/g, ([, high = '']) => `<sup>${high}</sup>`],
  [
    /:(?:df|ei|gi|fa[srb]?)_(\w+):/g,
    ([name, words = '']) => (name.startsWith(':df') ? (words.split('_')[0] ?? '') : ''),
  ],
  // The older renderer takes a heading without its space, and rules above a quote for a monster's frame.
  [/(?<=^[ \t>]*)#{2,6}(?=[\p{L}*])/gmu, ([hashes]) => `${hashes} `],
  [/^(?:___\n)+(?=>)/gm, () => '\n'],
];

export function withoutBrewLayout(source: Source): Source {
  return withRewrites(source, rewrites);
}
