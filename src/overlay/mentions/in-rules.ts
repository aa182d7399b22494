// The names in the declarations of rules and sheets, other than those in formulas.
import type { DeclarationOf } from '../../compile/declarations.ts';
import { entriesOf } from '../../compile/declared-names.ts';
import { partSymbol, records, type NameKind } from '../../compile/mention.ts';
import { detailsOf, type Steps } from '../../compile/rule/steps.ts';
import type { SourceText } from '../../diagnostics/source-text.ts';
import { formulaName, readYesOrNo } from '../../model/names.ts';
import type { Inputs } from '../../parse/frontmatter.generated.ts';
import { isScalar, itemsOf, type Keyed, type Located } from '../../parse/located.ts';
import type { Definition } from '../book.ts';
import { processBlocks } from '../place-steps.ts';
import { partsOf } from '../written.ts';
import { dotted, keyText, piecesOf, type Reader } from './reader.ts';

type Owner = Definition<'rules'> | Definition<'sheets'>;

/** One rule or sheet as a page writes it, which for a house rule is only a part of `merged`. */
interface Reading {
  reader: Reader;
  merged: Owner;
  written: DeclarationOf['rules' | 'sheets'];
  /** The parts that it gives, by the names that "add" and "remove" can call them. */
  given: Map<string, string>;
}

export function readRule(
  path: string[],
  written: DeclarationOf['rules'],
  merged: Definition<'rules'>,
  reader: Reader,
): void {
  const reading: Reading = { reader, merged, written, given: new Map() };
  const { sheets, show, decision, track, apply, then, examples = [] } = written;
  readInputs(written.inputs, 'input', [...path, 'inputs'], reading);
  readSteps(written.steps, merged.key, [...path, 'steps'], reading);
  for (const [role, sheet] of entriesOf(sheets)) {
    declare(merged.key, 'role', [...path, 'sheets', role], sheet, reading);
    reader.named('sheets', sheet);
  }
  readListed(reading);

  const tracked = entriesOf(track).flatMap(([name, how]) => [
    keyText(name, how),
    ...(isScalar(how) ? [how] : [how.next, how.per, how.reset]),
  ]);
  for (const name of [...itemsOf(show), decision?.input, decision?.aim, decision?.cost, ...tracked]) {
    if (name) reader.part(merged.key, name);
  }
  for (const [target, change] of entriesOf(apply)) readSheetPart(keyText(target, change), reading);
  for (const [id, sequel] of entriesOf(then)) {
    const next = reader.named('rules', sequel.rule ?? keyText(id, sequel));
    for (const [name, source] of next ? entriesOf(sequel.with) : []) {
      readAsked(keyText(name, source), { reader, merged: next ?? merged });
      if (next && sheetAs(name, next, reader) && !(source.text in (merged.declaration.inputs ?? {}))) {
        readRole(source, reading);
      }
    }
  }
  for (const { given, expect, odds, mean } of examples) {
    for (const [name, value] of [given, expect, odds, mean].flatMap((claims) => (claims ? partsOf(claims) : []))) {
      if (name.includes('.')) readSheetPart(keyText(name, value), reading);
      else readAsked(keyText(name, value), reading);
    }
    for (const [, value] of [...entriesOf(given), ...entriesOf(expect)]) reader.recordsIn(value);
  }
}

export function readSheet(
  path: string[],
  written: DeclarationOf['sheets'],
  merged: Definition<'sheets'>,
  reader: Reader,
): void {
  const reading: Reading = { reader, merged, written, given: new Map() };
  const { show, groups, sample } = written;
  readInputs(written.fields, 'field', [...path, 'fields'], reading);
  readSteps(written.steps, merged.key, [...path, 'steps'], reading);
  readListed(reading);
  for (const name of [show, ...entriesOf(groups).map(([, parts]) => parts)].flatMap(itemsOf)) {
    reader.part(merged.key, name);
  }
  const isMany = readYesOrNo(merged.declaration.many?.text ?? '');
  const samples = sample ? (isMany ? partsOf(sample).map(([, one]) => one) : [sample]) : [];
  for (const [name, value] of samples.filter((one) => !isScalar(one)).flatMap(partsOf)) {
    reader.part(merged.key, keyText(name, value));
    reader.recordsIn(value);
  }
}

function declare(
  owner: string,
  kind: NameKind,
  path: string[],
  node: Keyed,
  { reader, written, given }: Reading,
): string {
  const name = path.at(-1) ?? '';
  const fullName = path
    .slice(3)
    .filter((_, at) => at % 2 === 0)
    .join('.');
  const isAdded = itemsOf(written.add).some(({ text }) => text === name || text === fullName);
  const isEdit = written.change !== undefined && written.change.text !== 'all' && !isAdded;
  const symbol = reader.part(owner, keyText(name, node), { declares: { kind, path, isEdit } });
  if (!given.has(name) || name === fullName) given.set(name, symbol);
  return symbol;
}

function readInputs(inputs: Located<Inputs> | undefined, kind: NameKind, path: string[], reading: Reading): void {
  const { reader, merged } = reading;
  for (const [name, input] of entriesOf(inputs)) {
    declare(kind === 'record field' ? records : merged.key, kind, [...path, name], input, reading);
    const { from, field, each } = input;
    const [table, column] = from ? dotted(from) : [];
    const found = reader.named('tables', table);
    if (found && column) reader.part(found.key, column);
    if (field) readSheetPart(field, reading);
    if (each && !isScalar(each)) readInputs(each, 'record field', [...path, name, 'each'], reading);
    if (Array.isArray(input.default) || (each && !input.default?.text.includes('('))) reader.recordsIn(input.default);
  }
}

function readSteps(steps: Steps | undefined, owner: string, path: string[], reading: Reading): void {
  for (const [name, step] of entriesOf(steps)) {
    const symbol = declare(owner, 'step', [...path, name], step, reading);
    const details = detailsOf(step);
    for (const beside of [details.after, details.before]) if (beside) reading.reader.part(owner, beside);
    for (const block of processBlocks) readSteps(details[block], symbol, [...path, name, block], reading);
  }
}

/** "add" and "remove" name parts, those inside a process or a list, lines of "apply", and rules under "then". */
function readListed(reading: Reading): void {
  const { reader, merged, written, given } = reading;
  for (const listed of [written.add, written.remove].flatMap(itemsOf)) {
    const [first, ...inner] = dotted(listed);
    if (!first) continue;
    const own = inner.length === 0 ? given.get(first.text) : undefined;
    const isPart = reader.declares(partSymbol(merged.key, first.text), ['input', 'field', 'step']);
    if (own !== undefined) reader.note(first, own);
    else if (!isPart && inner.length === 1) readSheetPart(listed, reading);
    else if (isPart || !reader.named('rules', first)) {
      const isList = !reader.declares(partSymbol(merged.key, first.text), ['step']);
      inner.reduce((owner, name) => reader.part(isList ? records : owner, name), reader.part(merged.key, first));
    }
  }
}

function rolesOf({ declaration }: Owner): Map<string, SourceText> {
  return new Map('sheets' in declaration ? entriesOf(declaration.sheets) : []);
}

/** The sheet that a rule calls by a name. */
function sheetAs(role: string, owner: Owner, reader: Reader): Definition<'sheets'> | undefined {
  return reader.find('sheets', rolesOf(owner).get(role)?.text ?? role);
}

/** A role is the rule's own if it declares it, and otherwise just the name of a sheet. */
export function roleSymbol(role: string, owner: Owner, reader: Reader): string | undefined {
  return rolesOf(owner).has(role) ? partSymbol(owner.key, role) : reader.find('sheets', role)?.key;
}

function readRole(role: SourceText, { reader, merged }: Pick<Reading, 'reader' | 'merged'>): void {
  const symbol = roleSymbol(formulaName(role.text), merged, reader);
  if (symbol !== undefined) reader.note(role, symbol);
}

/** What is given to a rule is one of its inputs, or else picks a sheet. */
function readAsked(name: SourceText, reading: Pick<Reading, 'reader' | 'merged'>): void {
  const { reader, merged } = reading;
  const parts = { ...('inputs' in merged.declaration && merged.declaration.inputs), ...merged.declaration.steps };
  if (formulaName(name.text) in parts || !sheetAs(name.text, merged, reader)) reader.part(merged.key, name);
  else readRole(name, reading);
}

/** As in `ship.hull` and `every ship.hull`. */
function readSheetPart(written: SourceText, reading: Reading): void {
  const [role, part] = piecesOf(written, /(?<=^|^every\s+)(?!every\s)[^.\s][^.]*(?=\.)|(?<=\.\s*)[^.\s][^.]*$/gi);
  const sheet = role && sheetAs(formulaName(role.text), reading.merged, reading.reader);
  if (!sheet || !part) return;
  readRole(role, reading);
  reading.reader.part(sheet.key, part);
}
