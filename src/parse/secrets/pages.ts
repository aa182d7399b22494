// The marks outside its frontmatter that make a whole page a secret.
import { placeAt, type Source } from '../source.ts';
import { bare, isSecretSetting, isSecretTag, isSecretTitle, saysKeepOut, type Withheld } from './marks.ts';
import { outsideCode } from '../prose/outside-code.ts';
import { settingsOnLines, withheldBy, type Setting } from './settings.ts';

interface Mark extends Withheld {
  from: number;
}

/** "Plot (secret).md", "plot.secret.md" and "GM notes.md". A page "Secret.md" may well define a term of the game. */
export function markInName(file: string): Withheld | undefined {
  const [name = '', ...endings] = file.slice(file.lastIndexOf('/') + 1).split('.');
  const isMarked =
    [name, ...endings].some(isSecretTitle) || endings.some((end) => /^(?:secret|private|[gd]m)$/i.test(end));
  return isMarked ? { place: { file, line: 1, column: 1 }, reason: 'its name' } : undefined;
}

/** `body` still has its comments, since that is where people put what they do not want to look at. */
export function markInBody(body: Source, insists = false): Withheld | undefined {
  const marks = [...strayBlocks(body), ...strayLines(body), ...tagLines(body), ...title(body)];
  const [mark] = outsideCode(insists ? marks.filter(({ reason }) => /^(?:publish|draft):/i.test(reason)) : marks, body);
  return mark && { place: mark.place, reason: mark.reason };
}

function marksAmong(settings: readonly Setting[], from: number): Mark[] {
  return settings
    .filter(({ key, value }) => key !== 'title' && isSecretSetting(key, value))
    .map((setting) => ({ ...withheldBy(setting), from }));
}

/** Settings at the top with no `---`, or between two further down. A stat block's "Hidden: yes" has a capital. */
function strayBlocks(body: Source): Mark[] {
  const blocks =
    /(?:(?<![^])\s*|^(?:---|\+\+\+)[ \t]*\n+)((?:(?:[ \t]*["']?[\w-]+["']? ?[:=]|[ \t]*- |\{$).*(?:\n+|$))+)/gm;
  return [...body.text.matchAll(blocks)].flatMap(({ 0: block, index }) => {
    const settings = settingsOnLines(body, index, index + block.length);
    const isMeant = ({ key }: Setting): boolean => !/^(?:Hid|Visib|Status|Player|Access|Categor)/.test(key);
    return marksAmong(settings.filter(isMeant), index + block.search(/\S/));
  });
}

/** A `publish: no` on a line or in a comment of its own, and Dataview's `secret:: true`. */
function strayLines(body: Source): Mark[] {
  const lines = /^(?:(?:%%|<!--)[ \t]*)?([\w-]+)(::?)[ \t]*([\w-]+)[ \t]*(?:%%|-->)?[ \t]*$/gm;
  return [...body.text.matchAll(lines)].flatMap(({ 1: key = '', 2: colons, 3: value = '', index }) => {
    const isMeant = colons === '::' || /^(?:dg)?publish(?:ed)?$/.test(bare(key)) || key === 'draft' || saysKeepOut(key);
    return isMeant ? marksAmong([{ key, value, place: placeAt(body, index) }], index) : [];
  });
}

/** A line of nothing but tags speaks for the page. A tag among other words speaks for its passage. */
function tagLines(body: Source): Mark[] {
  const lines = /^(?:%%[ \t]*)?(?:\**\w+\**::?\**[ \t]*)?((?:#[\p{L}\p{N}_/-]+(?:[ \t,]+|$|(?=%%)))+)(?:%%[ \t]*)?$/gmu;
  return [...body.text.matchAll(lines)].flatMap(({ 1: tags = '', index }) => {
    const tag = tags.split(/[ \t,]+/).find(isSecretTag);
    return tag === undefined ? [] : { from: index, place: placeAt(body, index), reason: `the tag ${tag}` };
  });
}

function title(body: Source): Mark[] {
  const [, text] = /^\s*# (.*)/.exec(body.text) ?? [];
  const from = body.text.indexOf('#');
  return text !== undefined && isSecretTitle(text) ? [{ from, place: placeAt(body, from), reason: 'its title' }] : [];
}
