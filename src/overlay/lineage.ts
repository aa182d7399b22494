import { placeOfText } from '../compile/declared-names.ts';
import { declaresRuleset, isIndex, type RulesetSource } from '../compile/find-rulesets.ts';
import { advise } from '../diagnostics/advice.ts';
import { error, type Finding, type Place } from '../diagnostics/finding.ts';
import { remembered } from '../evaluate/remembered.ts';
import { fold } from '../model/names.ts';
import { folderOf } from '../model/paths.ts';
import { itemsOf } from '../parse/located.ts';
import type { Memory } from '../parse/memory.ts';
import type { PageParser, SourceFile } from '../parse/page.ts';
import type { Withholding } from '../parse/secrets/withholding.ts';

/** The folder that the shipped rulesets go by in places, wherever they are installed. */
export const shippedFolder = '(shipped)';

/** How many rulesets one may inherit from, directly or not. */
export const mostAncestors = 32;

/** Rulesets that `extends` may name although they are not among the rulebook's files. */
export interface Shelf {
  /** The names of the folders in one: a folder of the rulebook, "..", or `shippedFolder`. */
  foldersIn: (folder: string) => string[];
  /** The Markdown files of one of those, with paths that start with it. None, unless it holds an index.md. */
  filesOf: (folder: string) => SourceFile[];
  /** The paths of all the files, Markdown or not, of the folders that have been read. */
  paths: string[];
}

/** A ruleset with those that it extends. */
export interface Lineage extends RulesetSource {
  /** In the order written, each with the place that names it. */
  parents: Map<Lineage, Place>;
  /** Whether something that it extends is missing, so that nothing in it can be read rightly. */
  orphaned: boolean;
  /** One more than its deepest parent's. */
  depth: number;
  /** It and all that it inherits from, bases first. The order is the same wherever two of them meet. */
  line: Lineage[];
}

/** Follows `extends`. A name is only ever compared with the names of folders, so it can lead nowhere else. */
export function traceLineages(
  rulesets: readonly RulesetSource[],
  shelf: Shelf | undefined,
  findings: Finding[],
  parse: PageParser,
  withholding: Withholding,
  memory: Memory,
): Lineage[] {
  const sources = new Map<string, RulesetSource | null>(rulesets.map((source) => [source.folder, source]));
  const traced = new Map<RulesetSource, Lineage>();
  const underWay: { source: RulesetSource; place: Place }[] = [];

  /** Siblings first. A ruleset may take the name of the shipped one that it extends. */
  function candidatesFor(source: RulesetSource): { id: string; folder: string }[] {
    return [homeOf(source.folder), shippedFolder]
      .flatMap((home) => [
        ...rulesets.filter(({ folder }) => homeOf(folder) === home),
        ...(shelf?.foldersIn(home) ?? [])
          .filter((id) => !rulesets.some((own) => homeOf(own.folder) === home && own.id === id))
          .map((id) => ({ id, folder: home === '' ? id : `${home}/${id}` })),
      ])
      .filter(({ folder }) => folder !== source.folder);
  }

  function open({ id, folder }: { id: string; folder: string }): RulesetSource | null {
    return remembered(sources, folder, () => {
      const parsed = (shelf?.filesOf(folder) ?? []).map((file) => parse(file));
      const pages = withholding.pages(parsed.map(({ page }) => page));
      const index = pages.find((page) => isIndex(page.file) && folderOf(page.file) === folder && declaresRuleset(page));
      if (!index) return null;
      findings.push(...parsed.flatMap((page) => page.findings).filter(({ severity }) => severity === 'error'));
      return { id, folder, index, pages };
    });
  }

  function parentOf(source: RulesetSource, name: string, place: Place): Lineage | Finding {
    const candidates = candidatesFor(source);
    const [found] = candidates
      .values()
      .filter(({ id }) => fold(id) === fold(name))
      .map(open)
      .filter((opened) => opened !== null);
    if (!found && fold(name) !== fold(source.id)) return unknownRuleset(name, candidates, place);
    underWay.push({ source, place });
    try {
      const start = underWay.findIndex((step) => step.source === (found ?? source));
      if (!found || start >= 0) return circle(underWay.slice(start), place);
      const parent = underWay.length > mostAncestors ? undefined : trace(found);
      return parent ?? tooMany(place);
    } finally {
      underWay.pop();
    }
  }

  function trace(source: RulesetSource): Lineage {
    return remembered(traced, source, () => {
      const lineage: Lineage = { ...source, parents: new Map(), orphaned: false, depth: 0, line: [] };
      const ancestors = new Set<Lineage>();
      for (const { name, place } of namesExtended(source)) {
        const parent = parentOf(source, name, place);
        if ('code' in parent || ancestors.union(new Set(parent.line)).size > mostAncestors) {
          findings.push('code' in parent ? parent : tooMany(place));
          lineage.orphaned = true;
          continue;
        }
        lineage.parents.set(parent, place);
        lineage.orphaned ||= parent.orphaned;
        lineage.depth = Math.max(lineage.depth, parent.depth + 1);
        for (const ancestor of parent.line) ancestors.add(ancestor);
      }
      lineage.orphaned ||= source.index !== undefined && !source.index.frontmatter.ruleset;
      lineage.line = [...ancestors, lineage].sort(
        (a, b) => a.depth - b.depth || (a.id + a.folder < b.id + b.folder ? -1 : 1),
      );
      const { id, folder, index, orphaned, parents, pages } = lineage;
      return memory.reuse(traceLineages, folder, [id, index, orphaned, ...parents.keys(), ...pages], () => lineage);
    });
  }

  return rulesets.map(trace);
}

function namesExtended({ index }: RulesetSource): { name: string; place: Place }[] {
  return itemsOf(index?.frontmatter.ruleset?.extends).flatMap((written) =>
    written.text.split(',').map((name) => ({ name: name.trim(), place: placeOfText(written) })),
  );
}

/** The folder that holds a ruleset's folder and its siblings. */
function homeOf(folder: string): string {
  return folder === '' ? '..' : folderOf(folder);
}

function unknownRuleset(name: string, candidates: readonly { id: string }[], place: Place): Finding {
  const ids = candidates.map(({ id }) => id).filter((id) => fold(id) !== fold(name));
  const advice = 'Name a folder beside this one whose index.md holds "ruleset", or a shipped ruleset, without a path.';
  return error(
    'unknown-ruleset',
    `There is no ruleset called "${name}" to extend.`,
    place,
    advise(name, ids, { also: advice }),
  );
}

function circle(steps: readonly { source: RulesetSource; place: Place }[], place: Place): Finding {
  const ids = [...steps, ...steps.slice(0, 1)].map(({ source }) => source.id);
  return error('cycle', `"${ids[0] ?? ''}" extends itself: ${ids.join(' → ')}.`, place, {
    related: steps.slice(0, -1).map((step) => ({ place: step.place, label: `What "${step.source.id}" extends` })),
    hint: 'A base does not name its house rules. Take one of these out.',
  });
}

function tooMany(place: Place): Finding {
  return error('too-deep', `This inherits from more than the limit of ${mostAncestors} rulesets.`, place, {
    hint: 'Merge some of them.',
  });
}

/** Whether a file belongs to a base from outside the rulebook. */
export function isOnShelf(path: string): boolean {
  return path.startsWith('../') || path.startsWith(`${shippedFolder}/`);
}
