import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { stringify } from 'yaml';
import manifest from '../../../package.json' with { type: 'json' };
import { idFor } from '../../compile/declared-names.ts';
import { amendmentPage } from '../../overlay/amendment.ts';
import { kinds } from '../../overlay/book.ts';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { listed } from '../../diagnostics/wording.ts';
import { fold, labelOf } from '../../model/names.ts';
import { packageFolder } from '../paths.ts';
import { shippedRules } from '../read/shelf.ts';
import { asShellWord } from '../report.ts';
import { filesIn, type Files } from '../site/package-files.ts';
import { packedSelf } from './packed-self.ts';

const tarball = `${manifest.name}-${manifest.version}.tgz`;

/** After its folder, unless it would then hide a shipped ruleset or a base from `extends`. */
export function campaignName(folder: string, bases: readonly CompiledRuleset[]): string {
  const wanted = idFor(basename(resolve(folder))) || 'campaign';
  const isTaken =
    existsSync(join(shippedRules, wanted)) || bases.some(({ complete }) => fold(complete.id) === fold(wanted));
  return isTaken ? `our-${wanted}` : wanted;
}

/** The files of a new campaign, by path. */
export async function campaignFiles(name: string, bases: readonly CompiledRuleset[]): Promise<Files> {
  const title = labelOf(name);
  const ids = bases.map(({ complete }) => complete.id);
  const amended = firstAmendment(bases);
  const words: Record<string, string> = { name, title, tarball, editing: editingAdvice(name, ids[0], amended?.name) };

  const files: Files = new Map();
  for (const [path, content] of await filesIn(join(packageFolder, 'templates/campaign'))) {
    // npm leaves a .gitignore out of a package, so the template spells the dot.
    const filled = Buffer.from(content)
      .toString()
      .replace(/\{\{(\w+)\}\}/g, (_, word: string) => words[word] ?? '');
    files.set(path.replace(/(^|\/)dot\./, '$1.').replace('NAME', name), filled);
  }

  const ruleset = { title, extends: ids.length > 1 ? ids : ids[0] };
  const played =
    bases.length > 0 ? `We play ${listed(ids)}, with house rules of our own.` : 'The rules that we play by.';
  files.set(`rules/${name}/index.md`, `---\n${stringify({ ruleset })}---\n\n${played}\n`);
  files.set('rules/index.md', `---\n${stringify({ title })}---\n`);
  if (amended) files.set(`rules/${name}/${amended.name}.md`, amended.page);
  const scripts = { start: 'sealawyer dev', check: 'sealawyer check', build: 'sealawyer build --out site' };
  const project = { private: true, scripts, dependencies: { [manifest.name]: `file:${tarball}` } };
  return files.set('package.json', `${JSON.stringify(project, undefined, 2)}\n`).set(tarball, await packedSelf());
}

/** The first table of the base's first page, filled in for the GM to edit. */
function firstAmendment(bases: readonly CompiledRuleset[]): { name: string; page: string } | undefined {
  const [base, ...others] = bases;
  const orderOf = (file: string): number =>
    Number(base?.pages.find((page) => page.file === file)?.frontmatter.order?.text) || Number.MAX_VALUE;
  const table = base?.published.tables
    .filter(
      ({ name }) => name !== 'index' && !others.some(({ declared }) => kinds.some((kind) => declared[kind].has(name))),
    )
    .toSorted((a, b) => orderOf(a.place.file) - orderOf(b.place.file))[0];
  if (!base || !table) return undefined;
  const page = amendmentPage(base, { name: table.name, calledThere: (_, own) => own, secret: false });
  return { name: idFor(table.name), page };
}

function editingAdvice(name: string, base: string | undefined, amended: string | undefined): string {
  if (base === undefined) {
    return 'Start with `lucky-break.md`: change a cell of its table, save, and watch the odds follow.';
  }
  const start =
    amended === undefined
      ? ''
      : `\`${amended}.md\` holds one of its tables: change a cell there, save, and watch the odds follow. `;
  return `The campaign inherits ${base}, and states only what it changes.
${start}Then:

\`\`\`sh
npx sealawyer diff ${asShellWord(base)} ${name}    # what your changes do to the odds
npx sealawyer amend ${asShellWord(base)}/NAME    # start changing another table, rule or value
\`\`\``;
}
