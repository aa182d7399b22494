import type { Verdict } from '../../checks/acceptance.ts';
import { spotOf, type Finding } from '../../diagnostics/finding.ts';
import { Workspace } from '../../language/workspace.ts';
import type { FolderOptions } from '../read/load.ts';
import { loadTarget, type Target } from './target.ts';

/** A finding as it may stand in a report that players can read. */
export type PublicWording = (finding: Finding) => Finding;

const withheldMessage = 'This concerns a page that is not published. Run "sealawyer check" yourself to read it.';

const keyOf = ({ code, place, message }: Finding): string => `${code} ${spotOf(place)}\n${message}`;

/**
 * Even a finding on a published page can give a secret away, as by suggesting a name. So for a public report the rules
 * are checked again with their secret pages blank, and what that does not find keeps only its place and code.
 */
export function reviewTarget(
  path: string,
  options: FolderOptions,
): { target: Target; review: Verdict; inPublic: PublicWording } {
  const workspace = new Workspace();
  const target = loadTarget(path, { ...options, workspace });
  const review = workspace.review();
  const secrets = new Set(target.rulebook.withholding.withheld().files.map(({ place }) => place.file));
  const found = new Set(secrets.size > 0 ? review.findings : []);

  function foundWithoutSecrets(): Map<string, Finding> {
    for (const file of secrets) workspace.set(file, '');
    return new Map(workspace.review().findings.map((finding) => [keyOf(finding), finding]));
  }
  let open: Map<string, Finding> | undefined;
  const inPublic: PublicWording = (finding) => {
    if (!found.has(finding)) return finding;
    const { code, severity, place } = finding;
    return (open ??= foundWithoutSecrets()).get(keyOf(finding)) ?? { code, severity, place, message: withheldMessage };
  };
  return { target, review, inPublic };
}
