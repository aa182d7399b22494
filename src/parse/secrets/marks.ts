// What counts as a mark of secrecy, in our words and those of other tools. The other files of this folder find where
// such words may stand: `settings.ts` and `pages.ts` for a whole page, `passages.ts` for a part of one, and
// `withholding.ts` for folders and attached files. Outputs never see what they take out.
import type { Place } from '../../diagnostics/finding.ts';

/** A page, passage or file that reaches no output. */
export interface Withheld {
  place: Place;
  /** What marked it, in a few words. */
  reason: string;
}

export interface Secrecy {
  /** Set if the whole page is a secret. */
  whole?: Withheld;
  /** It says `publish: yes`. */
  insists?: boolean;
  /** The length of each place is that of the passage. */
  passages?: Withheld[];
}

/** Letter case, spaces and punctuation make no difference: `gm-only`, `gmOnly` and `GM only` are one. */
export function bare(word: string): string {
  return word.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

const master = '(?:gm|dm|gamemaster|dungeonmaster|referee|keeper|warden)';
const forTheMaster = new RegExp(
  `^(?:for)?(?:the)?${master}s?(?:only|eyes|eyesonly|secrets?)$|^for(?:the)?[gd]m$|^[gd]ms?notes?$|` +
    '^(?:notforplayers|noplayers|playerskeepout|donotpublish|donotshare|nopublish|unpublished)$',
);
const secretWords = /^(?:secrets?|private|hidden|confidential|spoilers?|[gd]m|gamemaster)$/;

/** A quick way past the many lines and tags that hold no mark. */
export function mayHoldMark(text: string): boolean {
  return /secret|priv|hid|none|visib|confid|spoil|draft|[gd]m|master|referee|keeper|warden|player|publi|share/i.test(
    text,
  );
}

/** Words that can mean nothing else, and so count even in a heading: "GM only". */
export function saysKeepOut(text: string): boolean {
  return forTheMaster.test(bare(text));
}

/** Words that count where a label is expected: as a key, a tag, a class or the kind of a callout. */
export function isSecretLabel(text: string): boolean {
  return secretWords.test(bare(text)) || saysKeepOut(text);
}

/** "GM only", "GM only: the twist" and "The twist (secret)", but neither "Secret doors" nor "Hidden". */
export function isSecretTitle(title: string): boolean {
  const text = title.slice(0, 300);
  const asides = [...text.matchAll(/(?<!\])[([]([^()[\]]*)[)\]](?![([])/g)].map(([, aside = '']) => aside);
  return (
    text.split(/:|\s\p{Pd}\s/u).some(saysKeepOut) ||
    asides.some((aside) => saysKeepOut(aside) || /^(?:secret|private|spoilers?)$/.test(bare(aside)))
  );
}

/** `#secret`, `#secret/plot` and `#status/draft`, but not the `#trait/secret` of a game's own terms. */
export function isSecretTag(tag: string): boolean {
  const [first = '', second = ''] = tag.split('/');
  const label = audienceKeys.test(bare(first)) || bare(first) === 'meta' ? second : first;
  return isSecretLabel(label) || bare(label) === 'draft';
}

/** Many books have a folder `gm` that is meant for all to read. */
export function isSecretFolder(name: string): boolean {
  return /^(?:secrets?|private)$/.test(bare(name)) || name === '_drafts' || saysKeepOut(name);
}

const showingKeys =
  /^(?:(?:dg|is)?(?:publish(?:ed)?|public|shared?|visible)|render|(?:show|visible)?(?:to|for)?players?(?:visible)?)$/;
const hidingKeys = /^(?:draft|hide|unlisted|headless|exclude)$/;
const audienceKeys = /^(?:visibility|audience|access|status|privacy|permissions?|ownership)$/;
const tagKeys = /^(?:tags?|categor(?:y|ies)|cssclass(?:es)?)$/;

export function readSwitch(value: string): boolean | undefined {
  if (/^(?:yes|true|on|y|1|always|ja|oui|s[ií]|sim)$/.test(bare(value))) return true;
  return /^(?:no|false|off|n|0|never|none|nein|non|não)$/.test(bare(value)) ? false : undefined;
}

/** A monster's `hidden: 15` and an innkeeper's `secret: He waters the ale` say neither yes nor no, and hide nothing. */
export function isSecretSetting(written: string, value: string): boolean {
  const key = bare(written);
  if (showingKeys.test(key)) return readSwitch(value) === false || isSecretLabel(value);
  if (tagKeys.test(key)) return value.split(',').some(isSecretTag) || value.split(/\s(?=#)/).some(isSecretTag);
  if (audienceKeys.test(key)) return isSecretTag(value) || (key !== 'status' && /^(?:none|0)$/.test(bare(value)));
  if (key === 'title') return isSecretTitle(value);
  const stem = key.replace(/^(?:dg|is)/, '');
  return (hidingKeys.test(stem) || isSecretLabel(stem)) && readSwitch(value) === true;
}
