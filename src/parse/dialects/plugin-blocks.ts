// Fenced blocks that an Obsidian plugin would draw. None can be run here, and none is left lying about as source.
import { labelOf } from '../../model/names.ts';
import { isSecretLabel } from '../secrets/marks.ts';
import { readData, type Data } from './properties.ts';
import type { Rewrite } from './rewrite.ts';

/** These hold facts. */
const laidOut = /^(?:statblock[\w-]*|[\w-]+-statblock|encounter(?:-table)?|(?:pf2e|sf2e)-stats)$/;
/** These hold instructions, which their author's readers never see and which may name secret notes. */
const queries =
  /^(?:dataview(?:js)?|datacore\w*|query|tasks|base|yaml:dbfolder|button|meta-bind[\w-]*|js-engine|leaflet|zoommap|calendarium|aat-vertical|timeline[\w-]*|ccard|folder-overview|table-of-contents|toc|initiative|custom-frames|cardlink)$/;
/** These say something, though not as well as the picture would. */
const drawings =
  /^(?:mermaid|plantuml|chart|chronos|tracker|text-mapper|music-abc|iron-vault[\w-]*|columns?|col(?:-md)?)$/;

/** What only tells the plugin how to draw. */
const layoutKeys =
  /^(?:layout|columns|column_?(?:width|height)|force_?columns|bestiary|dice|render|image|token|name)$/i;

export const pluginBlocks: Rewrite = [
  /(?<=^([ \t>]{0,40}))(`{3,}|~{3,})[ \t]*((?:yaml:)?[\w-]+).*\n((?:.*\n)*?)[ \t>]*\2[`~]*[ \t]*$/gm,
  ({ 0: written, 1: margin = '', 3: language = '', 4: inside = '' }) => {
    const unindented = (text: string): string[] =>
      text
        .split('\n')
        .map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line.replace(/^[ >]*/, '')));
    const lines = linesFor(language.toLowerCase(), unindented(inside).join('\n'), unindented(margin + written));
    return lines && `\n${lines.map((line) => `${margin}> ${line}\n`).join('')}${margin}`;
  },
];

function linesFor(language: string, inside: string, fenced: string[]): string[] | undefined {
  const label = labelOf(language.replace('yaml:', ''));
  if (queries.test(language)) return [`[!plugin] ${label}, which only Obsidian can show`];
  const data = laidOut.test(language) ? readData(inside) : undefined;
  if (typeof data === 'object' && !Array.isArray(data)) {
    return [
      `[!${language.startsWith('encounter') ? 'encounter' : 'stats'}] ${oneLine(data.name)}`,
      '',
      ...entryLines(data),
    ];
  }
  return laidOut.test(language) || drawings.test(language) ? [`[!plugin]- ${label}`, '', ...fenced] : undefined;
}

function oneLine(data: Data | undefined): string {
  if (typeof data !== 'object') return (data ?? '').trim().replace(/\s*\n\s*/g, '<br>');
  if (Array.isArray(data)) return data.map(oneLine).join(', ');
  return Object.entries(data)
    .map(([key, value]) => `${labelOf(key)} ${oneLine(value)}`)
    .join(', ');
}

const isNamed = (item: Data): item is Record<string, Data> => typeof item === 'object' && 'name' in item;
const isNamedList = (data: Data): data is Data[] => Array.isArray(data) && data.some(isNamed);

/** Short facts share a paragraph, and each list of named things follows under its own label. */
function entryLines(data: Record<string, Data>): string[] {
  const entries = Object.entries(data).filter(
    ([key, value]) => !layoutKeys.test(key) && (key === 'hidden' || !isSecretLabel(key)) && oneLine(value) !== '',
  );
  const label = (key: string): string =>
    `**${key.length <= 2 ? key.toUpperCase() : labelOf(key.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))}**`;
  const facts = entries.flatMap(([key, value]) => (isNamedList(value) ? [] : `${label(key)} ${oneLine(value)}`));
  const lists = entries.flatMap(([key, value]) =>
    isNamedList(value) ? ['', label(key), '', ...value.flatMap(itemLines)] : [],
  );
  return [facts.join(' · '), ...lists];
}

function itemLines(item: Data): string[] {
  if (!isNamed(item)) return [`- ${oneLine(item)}`];
  const { name, ...others } = item;
  const parts = Object.entries(others).flatMap(([key, value]) => (isSecretLabel(key) ? [] : [value]));
  const title = oneLine(name) && `**${oneLine(name)}** `;
  const below = parts.filter(isNamedList).flatMap((list) => list.flatMap(itemLines));
  return [
    `- ${title}${parts
      .filter((part) => !isNamedList(part))
      .map(oneLine)
      .join(' ')}`,
    ...below.map((line) => `  ${line}`),
  ];
}
