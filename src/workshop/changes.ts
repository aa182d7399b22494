// What a draft changes, as `diff` finds it.
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import { shortened } from '../diagnostics/wording.ts';
import { differencesBetween, isUnitDifference, pairsOf, versionOf } from '../diff/differences.ts';
import { withoutSpot, type Found } from '../diff/found.ts';
import { proseDifferences, type NamedPage } from '../diff/prose-differences.ts';
import { groupOf, subjectOf } from '../diff/wording.ts';
import { labelOf } from '../model/names.ts';
import { originalPage } from '../overlay/versions.ts';
import { plainText } from '../parse/prose/plain-text.ts';
import { stampOf } from './fit.ts';
import type { OddsJob } from './movements.ts';

export interface Change {
  subject: string;
  action: Found['action'];
  before?: string;
  after?: string;
  /** The page that shows it. */
  file?: string;
}

export interface Comparison {
  changes: Change[];
  /** What the base has where each change is made. Long text has only its stamp. */
  replaced: Record<string, string>;
  jobs: OddsJob[];
}

/** Each ruleset against itself before the draft, or else against its base. */
export function compareWithDraft(before: Rulebook, after: Rulebook): Comparison {
  const loose = ({ loosePages }: Rulebook): NamedPage[] =>
    loosePages.filter(({ published }) => published).map((page) => ({ page, path: page.file, file: page.file }));
  const all: [Found, CompiledRuleset?][] =
    before.paths.size > 0 ? proseDifferences(loose(before), loose(after)).map((found) => [found]) : [];
  const jobs = after.rulesets.flatMap((ruleset): OddsJob | [] => {
    const [same, [parent, another] = []] = [
      before.rulesets.find(({ folder }) => folder === ruleset.folder),
      ruleset.overlay?.parents,
    ];
    const old = same ? versionOf(same) : parent && !another && versionOf(parent, false, parent.complete.id);
    if (!old) return [];
    const current = versionOf(ruleset);
    const found = differencesBetween(old, current);
    all.push(...found.map((one): [Found, CompiledRuleset] => [one, ruleset]));
    if (found.length === 0) return [];
    return {
      rules: pairsOf('rules', (data) => data.rules, old, current, []),
      base: old.data,
      house: current.data,
      differences: found.some(isUnitDifference) ? undefined : found.map(withoutSpot),
    };
  });

  // The page that holds a house rule is no change beside the one that it makes.
  const listed = all.filter(([{ kind, part, action, at }, ruleset]) => {
    const page = ruleset?.overlay?.written.find(({ file }) => file === at.file);
    return !(
      kind === 'section' &&
      part === undefined &&
      action === 'added' &&
      (page?.frontmatter.sections ?? page?.frontmatter.tables)
    );
  });
  const changes = listed.map(([found, ruleset]): Change => {
    const { action, before: was, after: now, at } = found;
    const file = ruleset?.pages.find((page) => originalPage(ruleset, page).file === at.file)?.file ?? at.file;
    return {
      subject: wordsFor(found),
      action,
      before: was && shortened(was, 80),
      after: now && shortened(now, 80),
      file,
    };
  });
  const replaced = listed.flatMap(([found]) => {
    const { action, before: was = '', at } = found;
    const text = at.was && was === '' ? stampOf([plainText(at.was)]) : was.length > 80 ? stampOf([was]) : was;
    return action === 'added' ? [] : [[wordsFor(found), text] as const];
  });
  return { changes, replaced: Object.fromEntries(replaced), jobs };
}

function wordsFor(found: Found): string {
  if (found.kind === 'value') return valueLabel(found.name);
  return found.kind === 'section' ? subjectOf(found) : `${groupOf(found)} › ${subjectOf(found)}`;
}

/** A value has no label but its name. Two letters without a vowel are no word. */
export function valueLabel(name: string): string {
  return labelOf(name.replace(/(?<=^|_)[b-df-hj-np-tv-xz]{2}(?=_|$)/g, (letters) => letters.toUpperCase()));
}
