import { giveUp } from '../compile/attempt.ts';
import type { Declared, Kind } from '../compile/declarations.ts';
import { idFor } from '../compile/declared-names.ts';
import { advise } from '../diagnostics/advice.ts';
import type { Advice, Place, RelatedPlace } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { listed, nearest } from '../diagnostics/wording.ts';
import { formulaName } from '../model/names.ts';
import type { Notation } from '../model/quantity.ts';
import type { Page } from '../parse/page.ts';
import { nouns, type Book, type Definition, type Definitions } from './book.ts';
import type { Lineage } from './lineage.ts';

/** What one ruleset's house rules are read against. */
export interface Inheritance {
  heir: Lineage;
  book: Book;
  named: NameIndex;
  notation: Notation;
  /** Inherited names whose declarations could not be read, which has been reported. */
  unreadable: ReadonlySet<string>;
}

/** Something that a name which was not found may have meant. */
export interface Candidate {
  name: string;
  place: Place;
}

type NameIndex = { [Of in Kind]: ReadonlyMap<string, Definition<Of>[]> };

/** "officers-morale": how to tell a definition from its namesake in another ruleset. */
export function qualifiedName(kind: Kind, { home, name }: Definition): string {
  const words = `${home.id} ${name}`;
  return kind === 'rules' ? idFor(words) : formulaName(words);
}

/** Definitions by their own names, and by their qualified ones where no other definition is called that. */
export function indexNames<Of extends Kind>(
  kind: Of,
  definitions: readonly Definition<Of>[],
): Map<string, Definition<Of>[]> {
  return new Map([
    ...Map.groupBy(definitions, (definition) => formulaName(qualifiedName(kind, definition))),
    ...Map.groupBy(definitions, (definition) => formulaName(definition.name)),
  ]);
}

export function indexAllNames({ values, tables, rules, sheets }: Definitions): NameIndex {
  return {
    values: indexNames('values', [...values.values()]),
    tables: indexNames('tables', [...tables.values()]),
    rules: indexNames('rules', [...rules.values()]),
    sheets: indexNames('sheets', [...sheets.values()]),
  };
}

/** The one thing that a name means, among all that have had it. */
export function onlyOne<Of extends Kind>(
  kind: Of,
  name: string,
  definitions: readonly Definition<Of>[],
  place: Place,
): Definition<Of> {
  const live = definitions.filter((definition) => !definition.removedAt);
  const [found, another] = live;
  if (!found) {
    fail('removed', `This needs the ${nouns[kind]} "${name}", which a house rule removes.`, {
      place,
      related: definitions.flatMap(({ removedAt }) =>
        removedAt ? { place: removedAt, label: 'It is removed here' } : [],
      ),
      hint: 'Keep it, or also change what needs it.',
    });
  }
  if (!another) return found;
  const homes = listed(live.map(({ home }) => `"${home.id}"`));
  const longerNames = live.map((definition) => formulaName(qualifiedName(kind, definition)));
  return fail('ambiguous-name', `${homes} each have a ${nouns[kind]} called "${name}".`, {
    place,
    related: live.map((definition) => ({ place: definition.place, label: `In "${definition.home.id}"` })),
    hint: `Write ${listed(longerNames, 'or')}.`,
    fixes: longerNames.map((text) => ({ kind: 'replace', old: name, text })),
  });
}

export function inheritedAs<Of extends Kind>(kind: Of, name: string, { named }: Inheritance): Definition<Of>[] {
  return named[kind].get(formulaName(name)) ?? [];
}

/** The inherited definition that a house rule is about. `ifNew` says what to write if it is about none. */
export function targetOf<Of extends Kind>(
  kind: Of,
  { name, place, page }: Declared<unknown>,
  inheritance: Inheritance,
  ifNew: string,
): Definition<Of> {
  const namesakes = inheritedAs(kind, name, inheritance);
  if (namesakes.length > 0) {
    const target = onlyOne(kind, name, namesakes, place);
    keepSecret(page, target.page, `"${name}"`, place, target.place);
    return target;
  }
  if (inheritance.unreadable.has(formulaName(name))) giveUp();
  const definitions: Definition[] = [...inheritance.book[kind].values()].filter((definition) => !definition.removedAt);
  return missingTarget(`${nouns[kind]} called "${name}"`, name, definitions, place, inheritance.heir, ifNew);
}

export function missingTarget(
  what: string,
  name: string,
  candidates: readonly Candidate[],
  place: Place,
  { id, parents }: Lineage,
  ifNew: string,
): never {
  if (parents.size === 0) {
    fail('unknown-target', `"${id}" extends no ruleset, so there is no ${what} to change.`, {
      place,
      hint: 'Name the base under "ruleset" in index.md, as in "extends: harbour".',
    });
  }
  const related = [...parents].map(([parent, at]) => ({ place: at, label: `"${parent.id}" is inherited here` }));
  const bases = [...parents.keys()].map((parent) => `"${parent.id}"`);
  return notFound(`There is no ${what} in ${listed(bases, 'or')} to change.`, name, candidates, place, related, ifNew);
}

/** Shows both places: the house rule, and what it most likely meant or else where that was looked for. */
export function notFound(
  message: string,
  name: string,
  candidates: readonly Candidate[],
  place: Place,
  searched: RelatedPlace[],
  ifNew: string | Advice = '',
): never {
  const names = candidates.map((candidate) => candidate.name);
  const meant = nearest(name, names);
  const likely = candidates.find((candidate) => candidate.name === meant);
  const advice = advise(name, names, { also: typeof ifNew === 'string' ? ifNew : ifNew.hint });
  return fail('unknown-target', message, {
    place,
    related: likely ? [{ place: likely.place, label: 'The nearest' }] : searched,
    ...advice,
    fixes: [...(advice.fixes ?? []), ...(typeof ifNew === 'string' ? [] : (ifNew.fixes ?? []))],
  });
}

export function keepSecret(page: Page, targetPage: Page, subject: string, place: Place, targetPlace: Place): void {
  if (!page.published || targetPage.published) return;
  fail('needs-secret', `This published page changes ${subject}, which is on a page that is not published.`, {
    place,
    related: [{ place: targetPlace, label: 'It stands here' }],
    hint: 'Keep this page secret too, with "publish: no".',
  });
}

/** Refuses to let something new take an inherited name, so that nothing is ever replaced by accident. */
export function requireNew(
  kind: Kind,
  { name, place }: Declared<unknown>,
  inheritance: Inheritance,
  hint: string,
  changes: readonly string[] = [],
): void {
  const taken = inheritedAs(kind, name, inheritance).filter((definition) => !definition.removedAt);
  if (taken.length === 0) return;
  fail('defined-twice', `"${taken[0]?.home.id ?? ''}" already has a ${nouns[kind]} called "${name}".`, {
    place,
    related: taken.map((definition) => ({ place: definition.place, label: `In "${definition.home.id}"` })),
    hint,
    fixes: changes.map((text) => ({ kind: 'set', path: [kind, name, 'change'], text })),
  });
}
