// Loading the parser and compiling a ruleset take most of a second, and answering takes a twentieth. So the package
// keeps each shipped ruleset compiled, under a hash of its files: one edited character, and it is compiled afresh.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sources } from '../../diagnostics/format-text.ts';
import type { Ruleset } from '../../model/bundle.generated.ts';
import type { SourceFile } from '../../parse/page.ts';
import { searchFor } from './search.ts';
import { sourcesOf } from './sources.ts';

export function precompiledName(files: readonly SourceFile[]): string {
  const contents = JSON.stringify(files.map(({ path, text }) => [path, text]));
  return `${createHash('sha256').update(contents).digest('hex')}.json`;
}

/** The ruleset that `findRuleset` would give, if it is a shipped one as it was shipped. */
export function findPrecompiled(
  id: string,
  rules: string | undefined,
): { ruleset: Ruleset; sources: Sources } | undefined {
  const { root, leads } = searchFor(id, rules);
  // A later lead counts only if the first holds no ruleset, and it takes the parser to see that.
  const [lead] = leads;
  if (lead === undefined || lead.kind === 'bases') return undefined;
  const files = lead.pages();
  // Beside this very file, so that the source never uses what an older compiler left in dist/.
  const path = join(import.meta.dirname, 'precompiled', precompiledName(files));
  if (!existsSync(path)) return undefined;
  return { ruleset: JSON.parse(readFileSync(path, 'utf8')) as Ruleset, sources: sourcesOf(files, root) };
}
