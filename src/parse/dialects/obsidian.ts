import { limits, refuse } from '../limits.ts';
import { rewritten, lineAround, placeAt, type Source } from '../source.ts';
import { pluginBlocks } from './plugin-blocks.ts';
import { replacing, withRewrites, type Rewrite } from './rewrite.ts';

export type Properties = (path: string) => string | undefined;

/** The spans of Dataview and Meta Bind, Jekyll's `{{ page.x }}` and Hugo's `param`, which show a property of the page. */
export function withProperties(source: Source, properties: Properties): Source {
  const name = source.file.replace(/^.*\/|\.[^.]*$/g, '');
  let length = source.text.length;
  const shown = (found: RegExpExecArray, path: string): string => {
    // Dataview also takes `key:: value` anywhere in the prose.
    const field = (): string | undefined => (fields ??= inlineFields(source.text)).get(path.toLowerCase());
    const value = /^file\.(?:name|link)$/.test(path) ? name : (properties(path) ?? field() ?? '–');
    if ((length += value.length) > limits.fileSize.most) refuse('fileSize', placeAt(source, found.index));
    const line = source.text.slice(...lineAround(source.text, found.index));
    if (line.trim() === found[0]) return value;
    return value.replace(/\s*\n\s*/g, ' ').replace(/(?<!\\)\|/g, line.includes('|') ? '\\|' : '|');
  };
  let fields: Map<string, string> | undefined;
  const quoting = (pattern: RegExp): Rewrite => [pattern, (found) => shown(found, found[1] ?? '')];
  return withRewrites(source, [
    quoting(/`= ?this\.([\p{L}\p{N}_.-]+) ?`/gu),
    quoting(/`VIEW\[\{([\w.-]+)\}\](?:\[[^`\]]*\])?`/g),
    quoting(/`INPUT\[[^`\n]{0,500}:([\w.-]+)\]`/g),
    quoting(/\{\{ *page\.([\w.-]+) *\}\}/g),
    quoting(/\{\{[<%] *param +"?([\w.-]+)"? *[>%]\}\}/g),
    [/`(?:\$=|=(?=[^`\n]{0,500}(?:this\.|\[\[))|(?:VIEW|INPUT|BUTTON)\[)[^`\n]*`/g, () => '*(shown in Obsidian)*'],
    pluginBlocks,
  ]);
}

/** Dataview's `Speed:: 30` reads as a label. */
export const inlineField: Rewrite = [/:(?=: )(?<=^[ \t>*-]{0,20}[\p{L}\p{N}_ -]{1,40}\*{0,2}:)/gmu, () => ''];

function inlineFields(text: string): Map<string, string> {
  const fields = text.matchAll(/^[ \t>*-]*([\p{L}\p{N}_ -]{1,40})\**::\**[ \t]+(.*)/gmu);
  return new Map(fields.map(([, key = '', value = '']) => [key.trim().toLowerCase().replaceAll(' ', '-'), value]));
}

/** `^[A remark]` becomes a footnote like any other. */
export function withInlineFootnotes(source: Source): Source {
  const notes: string[] = [];
  const referring = withRewrites(source, [
    [
      /(?<![\\[])\^\[((?:[^[\]\n]|\[\[[^[\]\n]*\]\]|\[[^[\]\n]*\])+)\](?!\()/g,
      ([, note = '']) => `[^aside-${notes.push(note)}]`,
    ],
  ]);
  const { length } = referring.text;
  const text = notes.map((note, at) => `\n\n[^aside-${at + 1}]: ${note}`).join('');
  return notes.length === 0 ? source : rewritten(referring, [replacing([length, length], text)]);
}

const likeMaths = /[\\^_={}]/;

/**
 * Prices and maths share a sign. The parser takes only `$$…$$` on one line for maths, so what Obsidian and Pandoc would
 * take for it is written that way, and any other run of dollars is escaped.
 */
export const maths: Rewrite[] = [
  [
    /(?<![\\$])\$\$((?:[^$\n]|\n(?![ \t>]*\n)){1,5000})\$\$(?!\$)/g,
    ({ 1: formula = '', index, input }) => {
      const standsAlone =
        /(?:^|\n)[ \t>]*$/.test(input.slice(Math.max(0, index - 40), index)) && !formula.includes('|');
      return (standsAlone || likeMaths.test(formula)) && /\w/.test(formula)
        ? `$$${formula.replace(/\n[ \t>]*/g, ' ')}$$`
        : undefined;
    },
  ],
  [/(?<!\\)\${2,}/g, ([dollars]) => dollars.replaceAll('$', '\\$')],
  [
    /(?<![\\$\p{L}\p{N}/=])\$(?![\s${])([^$\n`]{1,500})(?<![\s\\])\$(?![\p{L}\p{N}${])/gu,
    ([, formula = '']) => (likeMaths.test(formula) || /^[^|]*[\w)]$/.test(formula) ? `$$${formula}$$` : undefined),
  ],
];
