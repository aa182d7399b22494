import type { Place } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { formulaName, readYesOrNo } from '../model/names.ts';
import { reservedWords } from '../parse/formula/syntax.ts';
import { itemsOf, keyPlace, type Keyed, type Scalar } from '../parse/located.ts';
import type { Page } from '../parse/page.ts';

/** Refuses a name that a formula could not spell. */
export function checkName(name: string, place: Place): void {
  const plain = formulaName(name);
  if (plain !== name || !/^\p{L}/u.test(name)) {
    fail('bad-name', `"${name}" cannot be written in a formula.`, {
      place,
      hint: `Use lower-case letters, digits and underscores, starting with a letter${/^\p{L}/u.test(plain) ? `: ${plain}` : ''}.`,
      fixes: /^\p{L}/u.test(plain) ? [{ kind: 'replace', old: name, text: plain }] : [],
    });
  }
  if (reservedWords.has(name) || /^d(\d+|f)((k[hl]?|d[hl]|ro?|x)\d*)*$/.test(name)) {
    fail('bad-name', `"${name}" already means something in formulas.`, { place, hint: 'Pick another name.' });
  }
}

/** "Make port" as "make-port": how rules, rulesets and their files are named. Stored links hold it, so every mark stays. */
export function idFor(name: string): string {
  const words = name.normalize('NFC').toLowerCase().replace(/['’]/g, '');
  return words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '';
}

/** What a ruleset was called before, by its index.md. */
export function formerIds(index: Page | undefined): string[] {
  return itemsOf(index?.frontmatter.formerly).flatMap(
    ({ text }) => text.split('/').findLast((part) => !/^(index(\.md)?)?$/.test(part)) ?? [],
  );
}

/** The entries of a frontmatter map, which may be missing. */
export function entriesOf<Item>(map: (Record<string, Item> & Keyed) | undefined): [string, Item][] {
  return Object.entries<Item>(map ?? {});
}

export function isYes(setting: Scalar | undefined, byDefault = false): boolean {
  if (setting === undefined) return byDefault;
  return (
    readYesOrNo(setting.text) ??
    fail('bad-setting', `This takes yes or no, not "${setting.text}".`, {
      place: setting.place,
      hint: 'Write yes or no, in English.',
    })
  );
}

export function placeOf(node: Keyed): Place {
  return node[keyPlace];
}

/** Where a scalar's text stands, for underlining. */
export function placeOfText({ place, text, breaks }: Scalar): Place {
  return { ...place, length: Math.max(1, breaks?.[0]?.[0] ?? text.length) };
}
