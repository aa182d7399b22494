import { join } from 'node:path';
import type { Rulebook } from '../../compile/rulebook.ts';
import { formatFinding, printable } from '../../diagnostics/format-text.ts';
import { blockingErrors } from '../../emit/table-faults.ts';
import type { Workspace } from '../../language/workspace.ts';
import { withAncestors } from '../../overlay/versions.ts';
import type { Problem } from '../../render/preview.ts';
import { renderSite, type RenderedSite } from '../../render/render-site.ts';
import { ourFault, troubleOf } from '../exit.ts';
import { loadRulebook, type FolderOptions } from '../read/load.ts';

/** The rules as they stand at one moment. */
export interface Draft {
  /** Missing when they have errors that would stop a build. */
  good?: { rendered: RenderedSite; root: string };
  /** Missing when they could not be read at all. */
  rulebook?: Rulebook;
  problems: Problem[];
  /** The folders beside theirs that they extend. */
  bases: string[];
}

export type DraftOptions = FolderOptions & { base?: string };

export function readDraft(folder: string, options: DraftOptions, workspace: Workspace): Draft {
  try {
    const { root, rulebook, sources } = loadRulebook(folder, { ...options, workspace });
    const { findings, accepted } = workspace.review();
    const errors = blockingErrors(rulebook, findings);
    const shown = (errors.length > 0 ? errors : findings).filter((finding) => finding.severity !== 'note');
    const bases = rulebook.rulesets.flatMap(withAncestors).filter((base) => base.folder.startsWith('../'));
    return {
      rulebook,
      bases: bases.map((base) => join(root, base.folder)),
      good:
        errors.length > 0
          ? undefined
          : { rendered: renderSite(rulebook, { base: options.base, findings, accepted }), root },
      problems: shown.map((finding) => ({ severity: finding.severity, text: formatFinding(finding, sources) })),
    };
  } catch (caught) {
    // A file may vanish between being listed and being read, or the whole folder may be on its way somewhere.
    const text = printable(troubleOf(caught) ?? ourFault(caught));
    return { problems: [{ severity: 'error', text }], bases: [] };
  }
}
