// Which house rule made a difference.
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { isUnitDifference } from '../../diff/differences.ts';
import type { Found } from '../../diff/found.ts';
import type { Change } from '../../model/bundle.generated.ts';
import { subjectOf } from '../../model/changes.ts';
import { withAncestors } from '../../overlay/versions.ts';

export interface Cause {
  /** The house rule's page. */
  file?: string;
  /** Missing for a new page or a unit, which no declaration under a house rule's `change` stands for. */
  change?: Change;
}

export function causeFinder(ruleset: CompiledRuleset): (found: Found) => Cause {
  const bySubject = Map.groupBy(ruleset.published.changes ?? [], subjectOf);
  const ofProse = ({ at: { now = [], was = [] } }: Found): Change | undefined =>
    [...now, ...was].map(({ position }) => ruleset.overlay?.causes.get(position)).find(Boolean);

  function ofDeclaration(found: Found): Change | undefined {
    const { kind, action, row, part, at } = found;
    const all = bySubject.get(subjectOf(found)) ?? [];
    const isWhole = (change: Change): boolean => change.part === undefined && change.row === undefined;
    const written = at.cells?.[0]?.place.file;
    const fits: ((change: Change) => boolean)[] = [
      (change) => change.place.file === written,
      (change) =>
        change.kind === kind &&
        change.action === action &&
        change.row === row &&
        change.part === part?.replace('.start.', '.'),
      (change) => isWhole(change) && change.action !== 'added',
    ];
    return fits.map((fit) => all.findLast(fit)).find(Boolean) ?? all.at(-1);
  }

  return (found) => {
    if (isUnitDifference(found)) return { file: indexGiving(found.part ?? '', ruleset) };
    const isProse = found.kind === 'section' || found.at.now !== undefined;
    const change = isProse ? ofProse(found) : (ofDeclaration(found) ?? ofProse(found));
    return { change, file: change?.place.file ?? found.at.file };
  };
}

/** The nearest house rules that name the unit, or else that give any, as "gp: 20 sp" changes what an sp is worth. */
function indexGiving(unit: string, ruleset: CompiledRuleset): string | undefined {
  const indexes = withAncestors(ruleset).flatMap(({ pages, overlay }) =>
    pages.filter(
      (page) => overlay && !overlay.inherited.has(page) && page.published && page.frontmatter.ruleset?.units,
    ),
  );
  return (indexes.find(({ frontmatter }) => frontmatter.ruleset?.units?.[unit]) ?? indexes[0])?.file;
}
