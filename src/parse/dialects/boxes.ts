// Every tool has its own way to put a box round some prose. Each becomes a callout or, where it only lays out the page,
// loses its marks.
import { limits, refuse } from '../limits.ts';
import { rewritten, placeAt, type Edit, type Source } from '../source.ts';
import { lineEdit } from './rewrite.ts';

interface Box {
  /** The first line of its callout, if it is one. */
  marker?: string;
  /** The line that ends it. Without one it holds what is indented under it. */
  closer?: RegExp;
  /** Obsidian's Admonition plugin has its settings on the first lines. */
  hasSettings?: boolean;
}

interface OpenBox extends Box {
  /** The quote marks and spaces before its opening line. */
  margin: string;
}

const calloutKinds = /^(?:note|tip|info|hint|warning|caution|danger|important|example|quote|details|success|abstract)$/;

function marker(kind: string, title = '', folded = false): string {
  return `[!${kind}]${folded ? '-' : ''} ${title}`.trimEnd();
}

/** Each is given a line without its margin, and the text from the next line on. */
const openers: ((line: string, following: () => string) => Box | undefined)[] = [
  function admonitionPlugin(line, following) {
    const [, fence, kind = ''] = /^(`{3,}|~{3,})ad-([\w-]+)/.exec(line) ?? [];
    if (fence === undefined) return undefined;
    const [settings = ''] = /^(?:[ \t>]*(?:title|collapse|icon|color):.*\n)*/.exec(following()) ?? [];
    const folded = /collapse: *(?:closed?|true)/.test(settings);
    return {
      marker: marker(kind, /title: *(.*)/.exec(settings)?.[1], folded),
      closer: new RegExp(`^${fence}+$`),
      hasSettings: true,
    };
  },
  function mkDocs(line) {
    const [, mark, kind = 'note', title] =
      /^(!!!|\?\?\?\+?|===(?= +"))(?: +([\w-]+)[\w -]*?)?(?: +"(.*)")?$/.exec(line) ?? [];
    return mark === undefined || mark === line ? undefined : { marker: marker(kind, title, mark === '???') };
  },
  function colons(line) {
    const [, name, title = ''] =
      /^:{3,} *\{?[.#]?([a-z][\w-]*)(?:[^{}]*\}|\[(?=.*\]$)| +|$)(.*?)\]?$/i.exec(line) ?? [];
    if (name === undefined) return undefined;
    return { marker: calloutKinds.test(name) ? marker(name, title, name === 'details') : undefined, closer: /^:{3,}$/ };
  },
  function hugo(line) {
    const [, name, settings = ''] =
      /^\{\{[<%] *(hint|notice|alert|callout|admonition|details|expand)\b([^{}]*?)(?<!\/)[>%]\}\}$/.exec(line) ?? [];
    if (name === undefined) return undefined;
    const kind = settings.match(/\w+/g)?.find((word) => calloutKinds.test(word)) ?? 'note';
    const title = /(?:^ *|title=|summary=)"([^"]*)"/.exec(settings)?.[1];
    const closer = new RegExp(`^\\{\\{[<%] */ *${name} *[>%]\\}\\}$`);
    return { marker: marker(kind, title, /details|expand/.test(name)), closer };
  },
  function homebrewery(line) {
    const [, settings] = /^\{\{((?:[^"{}\s]|"[^"]*")*)$/.exec(line) ?? [];
    if (settings === undefined) return undefined;
    const kind = settings.split(',').find((name) => /^(?:note|descriptive|quote)$/.test(name));
    return { marker: kind && marker(kind === 'descriptive' ? 'description' : kind), closer: /^\}\}$/ };
  },
];

export function withCallouts(source: Source): Source {
  const { text } = source;
  if (!/^[ \t>]*(?:[`~]{3,}ad-|!!!|\?\?\?|=== +"|:::|\{\{)/m.test(text)) return source;
  const edits: Edit[] = [];
  const open: OpenBox[] = [];
  let fence: RegExp | undefined;

  for (const { 0: written, index } of text.matchAll(/^.*/gm)) {
    const before = open.length;
    const { prefix, rest } = within(open, written);
    // Without a gap, the line would run on in the callout that it ends.
    const gap = open.length < before ? `${prefix.trimEnd()}\n` : '';
    const [margin = ''] = /^[ \t>]*/.exec(rest) ?? [];
    const line = rest.slice(margin.length).trimEnd();
    const box = open.at(-1);
    const opened = fence
      ? undefined
      : openers
          .values()
          .map((opener) => opener(line, () => text.slice(index + written.length + 1, index + 1000)))
          .find(Boolean);
    let shown = prefix + rest;

    if (fence) fence = fence.test(line) ? undefined : fence;
    else if (box?.closer?.test(line)) {
      open.pop();
      const outer = within(open, written);
      shown = (outer.prefix + box.margin).trimEnd();
    } else if (opened) {
      if (open.push({ ...opened, margin }) > limits.nesting.most) refuse('nesting', placeAt(source, index));
      const gapAbove = (prefix + margin).trimEnd();
      shown = opened.marker ? `${gapAbove}\n${prefix}${margin}> ${opened.marker}\n${prefix}${margin}>` : gapAbove;
    } else if (box?.hasSettings && /^(?:title|collapse|icon|color):/.test(line)) shown = prefix;
    else {
      if (box) box.hasSettings = false;
      const [marks] = /^(?:`{3,}(?!.*`)|~{3,})/.exec(line) ?? [];
      if (marks) fence = new RegExp(`^${marks}+$`);
    }
    edits.push(...lineEdit(index, written, gap + shown));
  }
  return rewritten(source, edits);
}

/** Parts a line into the quote marks that the open boxes give it and the rest. Ends those that it is not indented under. */
function within(open: OpenBox[], line: string): { prefix: string; rest: string } {
  let [prefix, rest] = ['', line];
  for (const [depth, { marker: isCallout, closer, margin }] of open.entries()) {
    if (!isCallout) continue;
    const inside = rest.startsWith(margin) ? rest.slice(margin.length) : rest.replace(/^[ \t>]*/, '');
    const isIndented = rest.startsWith(margin) && /^(?: {4}|\t)/.test(inside);
    if (!closer && !isIndented && inside.trim() !== '') {
      open.length = depth;
      break;
    }
    prefix += `${margin}> `;
    rest = closer ? inside : inside.replace(/^(?: {4}|\t)/, '');
  }
  return { prefix, rest };
}
