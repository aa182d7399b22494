// A rename rewrites every mention, and adds what keeps the rest working (`kept-names.ts`). It is tried out first.
import type { Position, TextEdit } from 'vscode-languageserver';
import { checkName, idFor } from '../compile/declared-names.ts';
import { pathOf, type Mention } from '../compile/mention.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { fail, known } from '../diagnostics/rule-error.ts';
import { capitalised } from '../diagnostics/wording.ts';
import { remembered } from '../evaluate/remembered.ts';
import { formulaName, labelOf } from '../model/names.ts';
import { withAncestors } from '../overlay/versions.ts';
import { FileText } from './file-text.ts';
import { keepingEdits, keepsHeading } from './kept-names.ts';
import { mentionAt, NameIndex, rulesetOf } from './name-index.ts';
import type { Workspace } from './workspace.ts';

export interface Renaming {
  workspace: Workspace;
  mentions: Mention[];
  /** Both as a formula spells them. */
  old: string;
  name: string;
  fileOf: (path: string) => FileText;
}

/** The name under the cursor, if there is one. It throws a RuleError that says why, if that cannot be renamed. */
export function renamableAt(workspace: Workspace, path: string, position: Position): Mention | undefined {
  const { rulebook } = workspace;
  const mention = mentionAt(rulebook, path, new FileText(workspace.textOf(path)), position);
  if (!mention) return undefined;
  const mentions = NameIndex.of(rulebook).mentionsOf(mention.symbol);
  if (!mentions.some(({ declares }) => declares)) {
    fail('bad-name', 'The rules do not declare this name, so it cannot be changed.');
  }
  const files = new Set(mentions.map(({ place }) => place.file));
  const foreign = [...files].find((file) => !rulebook.paths.has(file));
  if (foreign !== undefined) fail('bad-name', `This name is also used in ${foreign}, which is outside this rulebook.`);
  const fault = faultNear(files, rulebook);
  if (fault) {
    fail(
      'bad-name',
      `Mend the error at ${fault.place.file}:${fault.place.line} first, since it may hide a use of this name.`,
    );
  }
  return mention;
}

/** An error in a ruleset that can see a name which these files hold. */
function faultNear(files: ReadonlySet<string>, rulebook: Rulebook): Finding | undefined {
  const homes = new Set([...files].map((file) => rulesetOf(rulebook, file)));
  return rulebook.findings.find(({ severity, place }) => {
    const ruleset = severity === 'error' ? rulesetOf(rulebook, place.file) : undefined;
    return ruleset && withAncestors(ruleset).some((base) => homes.has(base));
  });
}

/** The edits to each file. `typed` may be written as a heading, an id or a name in a formula. */
export function renameAt(
  workspace: Workspace,
  path: string,
  position: Position,
  typed: string,
): Map<string, TextEdit[]> {
  const mention = renamableAt(workspace, path, position) ?? fail('bad-name', 'There is no name here.');
  const mentions = NameIndex.of(workspace.rulebook).mentionsOf(mention.symbol);
  const files = new Map<string, FileText>();
  const fileOf = (file: string): FileText => remembered(files, file, () => new FileText(workspace.textOf(file)));
  const declaration = known(
    mentions.find(({ declares }) => declares && !declares.isEdit) ?? mentions.find(({ declares }) => declares),
  );
  const old = formulaName(pathOf(declaration.symbol).slice(1).at(-1) ?? known(declaration.declares?.path[1]));
  const name = formulaName(typed);
  checkName(name || typed, mention.place);
  if (name === old) return new Map();

  const renaming = { workspace, mentions, old, name, fileOf };
  const rewritten = mentions.filter(({ form }) => form !== 'heading' || !keepsHeading(renaming));
  const all = [
    ...rewritten.flatMap(({ place, form }) => {
      const newText = respelt(fileOf(place.file).textAt(place), form, renaming, typed.trim());
      return newText === undefined
        ? []
        : { path: place.file, edit: { range: fileOf(place.file).rangeOf(place), newText } };
    }),
    ...keepingEdits(renaming),
  ];
  const edits = new Map(
    [...Map.groupBy(all, (one) => one.path)].map(([file, some]) => [file, some.map(({ edit }) => edit)]),
  );
  tryOut(edits, renaming);
  return edits;
}

/** Nothing for a former name, or a heading that the name only stands for. */
function respelt(written: string, form: Mention['form'], { old, name }: Renaming, typed: string): string | undefined {
  const plain = formulaName(written);
  // A name may have that of its ruleset in front.
  if (plain !== old && (form === 'heading' || !plain.endsWith(`_${old}`))) return undefined;
  const whole = plain.slice(0, -old.length) + name;
  if (form === 'id') return written.includes('_') ? whole : idFor(whole);
  if (form !== 'heading' || written === plain) return whole;
  return /^[\p{L}\p{M}\p{N} ]+$/u.test(typed) ? capitalised(typed) : labelOf(name);
}

/** The new name may be taken, or come between another name and what that meant. */
function tryOut(edits: ReadonlyMap<string, TextEdit[]>, { workspace, name, fileOf }: Renaming): void {
  const texts = new Map([...edits].map(([path, some]) => [path, fileOf(path).with(some)]));
  const faults = (): Map<string, Finding[]> =>
    Map.groupBy(workspace.review().findings, ({ code, place }) => `${code} ${place.file}`);
  const names = (): string => NameIndex.of(workspace.rulebook).meanings();
  const [before, namesBefore] = [faults(), names()];
  workspace.trying(texts, () => {
    const fault = [...faults()].find(([key, some]) => some.length > (before.get(key)?.length ?? 0))?.[1][0];
    if (fault) fail('bad-name', `With that name, ${fault.place.file} would have a fault. ${fault.message}`);
    if (names() !== namesBefore) fail('bad-name', `"${name}" already means something else there.`);
  });
}
