import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { stringify } from 'yaml';
import type { Kind } from '../../compile/declarations.ts';
import { idFor } from '../../compile/declared-names.ts';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { listed, suggest } from '../../diagnostics/wording.ts';
import { subjectOf } from '../../model/changes.ts';
import { fold, formulaName, labelOf } from '../../model/names.ts';
import { folderOf, isMarkdown } from '../../model/paths.ts';
import { amendmentPage } from '../../overlay/amendment.ts';
import { kinds, nouns } from '../../overlay/book.ts';
import { isOwnFile } from '../../overlay/causes.ts';
import { asPublished, withAncestors, withSecrets } from '../../overlay/versions.ts';
import { wrongCall } from '../exit.ts';
import { listFolder } from '../read/folder.ts';
import { loadRulebook } from '../read/load.ts';
import { asShellWord } from '../report.ts';

const usualId = 'house-rules';

export interface Destination {
  /** The folder of rules. */
  rules: string;
  /** The name of the house rules. */
  into?: string;
}

export interface HouseRuleDraft {
  houseId: string;
  /** The page, after an index.md if the house rules are new. By path from the folder of rules. */
  files: Map<string, string>;
}

/** Decides where a house rule about `name` belongs, and what its page says. Nothing is written. */
export function draftHouseRule(named: CompiledRuleset, name: string, { rules, into }: Destination): HouseRuleDraft {
  const key = formulaName(name);
  // A secret house rule must not be copied onto a published page.
  const secret = !kinds.some((kind) => asPublished(named).declared[kind].get(key)?.page.published);
  const source = secret ? withSecrets(named) : asPublished(named);
  const amended = kindsCalled(name, source);

  const hasRules = existsSync(rules) && listFolder(rules).paths.some(isMarkdown);
  const local = hasRules ? loadRulebook(rules).rulebook.rulesets : [];
  const house = houseRulesFor(named, local.map(withSecrets), into);
  const calledThere = (kind: Kind, own: string): string => {
    const longer = house?.declared[kind].get(formulaName(`${named.complete.id} ${own}`));
    return longer && !house?.declared[kind].has(formulaName(own)) ? longer.name : own;
  };
  const page = amendmentPage(source, { name, calledThere, secret });
  const pageName = `${key === 'index' ? 'the-index' : idFor(name)}.md`;
  if (house) for (const kind of amended) refuseIfOwn(house, kind, calledThere(kind, key), rules);

  const folder = house?.folder ?? newFolderBeside(named, local, { rules, into });
  const houseId = house?.complete.id ?? posix.basename(folder);
  const files = new Map<string, string>();
  if (!house) {
    const ruleset = { title: labelOf(houseId), extends: named.complete.id };
    files.set(`${folder}/index.md`, `---\n${stringify({ ruleset })}---\n`);
  }
  return { houseId, files: files.set(posix.join(folder, pageName), page) };
}

/** `extends` finds a ruleset of the rulebook only from beside it. */
function newFolderBeside(
  named: CompiledRuleset,
  local: readonly CompiledRuleset[],
  { rules, into }: Destination,
): string {
  if (local.some(({ folder }) => folder === '')) {
    wrongCall(
      `"${rules}" is one ruleset, so house rules have no place in it.`,
      'Name the folder that holds it under --rules.',
    );
  }
  const base = local.find(({ complete }) => complete.id === named.complete.id);
  return posix.join(folderOf(base?.folder ?? ''), into ?? usualId);
}

/** A value, a table and a rule may share a name. */
function kindsCalled(name: string, { declared, complete }: CompiledRuleset): Kind[] {
  const found = kinds.filter((kind) => declared[kind].has(formulaName(name)));
  if (found.length > 0) return found;
  const names = kinds.toReversed().flatMap((kind) => [...declared[kind].values()].map((other) => other.name));
  return wrongCall(`"${complete.id}" has no table, rule, sheet or value called "${name}".`, suggest(name, names));
}

/** The ruleset of the rulebook that the page goes into. Nothing, if one has to be started. */
function houseRulesFor(
  named: CompiledRuleset,
  local: readonly CompiledRuleset[],
  into?: string,
): CompiledRuleset | undefined {
  const { id } = named.complete;
  const heirs = local.filter(
    (ruleset) => ruleset.overlay && withAncestors(ruleset).some(({ complete }) => complete.id === id),
  );
  const isCalled = (name: string) => (ruleset: CompiledRuleset) => fold(ruleset.complete.id) === fold(name);
  const [heir, another] = into === undefined && !heirs.some(isCalled(id)) ? heirs : heirs.filter(isCalled(into ?? id));
  if (another) {
    const options = heirs.map(({ complete }) => `--into ${asShellWord(complete.id)}`);
    wrongCall(`Several rulesets extend "${id}".`, `Add ${listed(options, 'or')}.`);
  }
  const unrelated = heir ? undefined : local.find(isCalled(into ?? usualId));
  if (unrelated) {
    wrongCall(
      `"${unrelated.complete.id}" does not extend "${id}".`,
      'Add it under "extends" in its index.md, or name other house rules under --into.',
    );
  }
  return heir;
}

function refuseIfOwn(house: CompiledRuleset, kind: Kind, name: string, rules: string): void {
  const declared = house.declared[kind].get(formulaName(name));
  const subject = `${nouns[kind]} ${kind === 'rules' ? (declared?.name ?? '') : name}`;
  const changes = (house.complete.changes ?? []).filter((change) => subjectOf(change) === subject);
  const place = [...changes, ...(declared ? [declared] : [])].find((one) => isOwnFile(house, one.place.file))?.place;
  if (place) {
    wrongCall(
      `"${house.complete.id}" has its own "${name}" already.`,
      `Edit it at ${join(rules, place.file)}:${place.line}.`,
    );
  }
}
