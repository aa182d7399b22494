// YAML is parsed with every value as text, given its places (locate.ts) and held against the schema (schema-faults.ts).
// A faulty declaration is left out and the rest are kept.
import { parseDocument } from 'yaml';
import { didYouMean } from '../../diagnostics/advice.ts';
import { error, warning, type Finding, type Place } from '../../diagnostics/finding.ts';
import { findingsOf } from '../../diagnostics/rule-error.ts';
import { formulaName } from '../../model/names.ts';
import { isFrontPage } from '../../model/paths.ts';
import { refuse } from '../limits.ts';
import { readData, textsAt, type Data } from '../dialects/properties.ts';
import { isScalar, keyPlace } from '../located.ts';
import type { Page } from '../page.ts';
import type { Secrecy } from '../secrets/marks.ts';
import { oddSecrecy, secrecyKeys, secrecyOfLines, secrecyOfYaml } from '../secrets/settings.ts';
import { placeAt, type Source } from '../source.ts';
import type { Block } from './block.ts';
import { emptyMap, isMap, locate, type Entry, type EntryMap, type Fault } from './locate.ts';
import { meantKey } from './near-misses.ts';
import { homeOf, outdented } from './outdented.ts';
import { mendSpelling, ourKeys, schemaFaults } from './schema-faults.ts';
import { expandShortInputs } from './short-inputs.ts';
import { yamlFindings } from './yaml-errors.ts';

export type Declared = Pick<Page, 'frontmatter' | 'published' | 'secrecy' | 'unreadable' | 'permalinks' | 'weight'>;

const declarationKeys = ['values', 'tables', 'rules', 'sheets'];
/** The rest of our keys, such as "title", are shared with other tools. */
const keysOfOursAlone = ['ruleset', 'site_look', 'page_groups', ...declarationKeys, ...secrecyKeys];

export function readFrontmatter(file: string, block: Block | undefined, findings: Finding[]): Declared {
  if (block === undefined) return nothingDeclared(file, {});
  const { kind, source } = block;
  if (kind === 'toml') {
    return withNamesFrom(
      readData(source.text, 'toml'),
      nothingDeclared(file, secrecyOfLines(source)),
      placeAt(source, 0),
    );
  }
  if (kind === 'unclosed') {
    const place = { file, line: source.pointAt(0).line - 1, column: 1, length: 3 };
    const hint = 'End it with a line that holds only ---.';
    findings.push(error('yaml', 'The frontmatter that starts here is never closed.', place, { hint }));
    return unreadableFrontmatter(source);
  }
  if (kind === 'unopened') {
    const hint = 'Put a line of three plain hyphens, ---, above it and another below it.';
    findings.push(error('yaml', 'This frontmatter does not start with ---.', placeAt(source, 0, 1), { hint }));
    return unreadableFrontmatter(source);
  }
  try {
    return readYaml(withPlainSpaces(source), findings);
  } catch (caught) {
    findings.push(...findingsOf(caught, placeAt(source, 0)));
    return unreadableFrontmatter(source);
  }
}

/** Text copied from a web page is indented with no-break spaces, which YAML takes for letters. */
function withPlainSpaces(source: Source): Source {
  const text = source.text.replace(/^[ \u00a0]+(?:-\u00a0)?|:\u00a0/gm, (gap) => gap.replaceAll('\u00a0', ' '));
  return { ...source, text };
}

function nothingDeclared(file: string, secrecy: Secrecy): Declared {
  const frontmatter = emptyMap({ file, line: 1, column: 1 }) as Page['frontmatter'];
  return { frontmatter, published: !secrecy.whole, secrecy, unreadable: new Set(), permalinks: [] };
}

/** It may have said `publish: false`, and any of its keys may have been a declaration. */
export function unreadableFrontmatter(source: Source): Declared {
  const keys = source.text.matchAll(/(?:^|[{,])[ \t]*["']?([\p{L}\p{N}][\p{L}\p{N}_ -]{0,80})["']?[:=]/gmu);
  const unreadable = new Set(keys.map(([, key = '']) => formulaName(key)));
  return { ...nothingDeclared(source.file, secrecyOfLines(source)), published: false, unreadable };
}

/** Of Hugo's frontmatter, or a brew's metadata, only what names and orders a page is read. */
export function withNamesFrom(data: Data | undefined, declared: Declared, place: Place): Declared {
  for (const [ours, theirs] of [
    ['title', 'title'],
    ['description', 'description'],
    ['order', 'weight'],
  ] as const) {
    const [text] = textsAt(data, theirs);
    if (text) {
      declared.frontmatter[ours] = { text: text.replace(/%%.*|<!--.*/s, ''), place, quoted: true, [keyPlace]: place };
    }
  }
  return { ...declared, permalinks: [...declared.permalinks, ...textsAt(data, 'url')] };
}

function readYaml(source: Source, findings: Finding[]): Declared {
  // The library's search for duplicate keys is quadratic, and does not give the first place.
  const document = parseDocument(source.text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  // Only the library can tell how deep dashes and quoted brackets nest. It says so when it runs out of stack.
  const overflow = document.errors.find(({ code }) => code === 'RESOURCE_EXHAUSTION');
  if (overflow) refuse('nesting', placeAt(source, overflow.pos[0]));
  if (document.errors.length > 0) {
    const declared = unreadableFrontmatter(source);
    const faults = yamlFindings(document.errors, source);
    findings.push(...(isAnotherTools(source.file, declared.unreadable) ? faults.map(leavingPageOut) : faults));
    return declared;
  }
  if (document.contents === null) return nothingDeclared(source.file, {});
  const { root, faults } = locate(document, source);
  if (isMap(root)) return readKeys(root, faults, findings);
  const hint = 'Write each entry as "name: value", with a space after the colon.';
  findings.push(error('yaml', 'The frontmatter has no keys.', placeAt(source, 0), { hint }));
  return unreadableFrontmatter(source);
}

/** A front page never is, since it may speak for its whole folder. */
function isAnotherTools(file: string, keys: ReadonlySet<string>): boolean {
  if (isFrontPage(file) || keysOfOursAlone.some((key) => keys.has(key))) return false;
  return keys.values().some((key) => !ourKeys.includes(key));
}

/** One slip in another tool's settings does not stop a whole book. */
function leavingPageOut(fault: Finding): Finding {
  return {
    ...fault,
    severity: 'warning',
    message: `${fault.message} Until that is mended, the page is not published.`,
  };
}

function readKeys(root: EntryMap, yamlFaults: Fault[], findings: Finding[]): Declared {
  // Other tools list style sheets under this key.
  if (!isMap(root.sheets) || !Object.values(root.sheets).some(isMap)) delete root.sheets;
  const ours = emptyMap(root[keyPlace]);
  const unreadable = new Set<string>();
  // Obsidian leaves a property empty until it is set.
  const isUnset = ({ path: [key = ''], finding }: Fault): boolean =>
    finding.code === 'missing-value' && secrecyKeys.includes(key);
  const faults = yamlFaults.filter(
    (fault) => ourKeys.includes(fault.path[0] ?? '') && (fault.path[0] ?? '') in root && !isUnset(fault),
  );
  for (const [key, value] of Object.entries(root)) {
    if (ourKeys.includes(key)) ours[key] = value;
    else faults.push(...nearMiss(key, value, unreadable));
  }
  findings.push(...outdentedKeys(root, ours, unreadable));
  if (faults.length === 0) findings.push(...mendSpelling(ours));
  faults.push(...furtherFaults(ours, faults));

  const declaresSomething = ['ruleset', ...declarationKeys].some((key) => key in ours);
  const secrecy = secrecyOfYaml(root, faults);
  for (const { path, finding } of faults) {
    const [key = ''] = path;
    const isBlankProperty = finding.code === 'missing-value' && !keysOfOursAlone.includes(key);
    if (keysOfOursAlone.includes(key) || !ourKeys.includes(key) || (declaresSomething && !isBlankProperty)) {
      findings.push(finding);
    }
    if (finding.severity === 'error' && !dropPart(ours, { path, finding }, unreadable)) drop(ours, path, unreadable);
  }
  const order = [root.nav_order ?? root.sidebar_position ?? []].flat().find(isScalar);
  if (order && !('order' in ours)) ours.order = order;
  const permalinks = [root.permalink ?? [], root.url ?? [], root.redirect_from ?? []].flat().filter(isScalar);
  return {
    frontmatter: ours,
    published: !secrecy.whole,
    secrecy,
    unreadable,
    permalinks: permalinks.map(({ text }) => text),
    weight: [root.weight ?? []].flat().find(isScalar)?.text,
  };
}

/** Reports what has slipped to the left edge, and puts a ruleset's own settings back where they belong. */
function outdentedKeys(root: EntryMap, ours: EntryMap, unreadable: Set<string>): Finding[] {
  const findings: Finding[] = [];
  for (const [key, value] of Object.entries(root)) {
    const home = ourKeys.includes(key) || meantKey(key, value) ? undefined : homeOf(key, value, root);
    if (home === undefined) continue;
    findings.push(outdented(key, value, home));
    if (home !== 'ruleset') unreadable.add(formulaName(key));
    // Without its base or its units, all else in the ruleset would be reported too.
    else if (key !== 'language' && /(?:^|\/)index\.md$/i.test(root[keyPlace].file)) {
      const { ruleset = emptyMap(value[keyPlace]) } = ours;
      if (isMap(ruleset)) ours.ruleset = Object.assign(ruleset, { [key]: value });
    }
  }
  return findings;
}

/** A key that has no value, or a misread one, would fail the schema too. That is not reported again. */
function furtherFaults(ours: EntryMap, found: readonly Fault[]): Fault[] {
  const keyOf = ({ path }: Fault): string => path.join('\n');
  const explained = new Set(found.filter(({ finding }) => finding.severity === 'error').map(keyOf));
  const unclear = expandShortInputs(ours);
  return [...unclear, ...schemaFaults(ours), ...oddSecrecy(ours)].filter((fault) => !explained.has(keyOf(fault)));
}

function nearMiss(key: string, value: Entry, unreadable: Set<string>): Fault[] {
  const meant = meantKey(key, value);
  if (meant === undefined) return [];
  if (isMap(value)) for (const name of Object.keys(value)) unreadable.add(formulaName(name));
  const message = secrecyKeys.includes(meant)
    ? `"${key}" is not a key that Sealawyer reads. To be safe, the page is not published.`
    : `"${key}" is not a key that Sealawyer reads, so what it holds is not used.`;
  const finding = (keysOfOursAlone.includes(meant) ? error : warning)(
    'unknown-key',
    message,
    value[keyPlace],
    didYouMean(key, meant),
  );
  return [{ path: [key, meant], finding }];
}

/**
 * Takes out one input or step of a rule, if the fault is plainly its own. Under an unknown key, or after a stray comma,
 * there may be others that have slipped.
 */
function dropPart(ours: EntryMap, { path, finding }: Fault, unreadable: Set<string>): boolean {
  const [key, id = '', group = '', name = ''] = path;
  const rule = key === 'rules' && isMap(ours.rules) ? ours.rules[id] : undefined;
  const parts = isMap(rule) && !rule.change && ['inputs', 'steps'].includes(group) ? rule[group] : undefined;
  const part = isMap(parts) ? parts[name] : undefined;
  const isOwn = finding.code === 'missing-value' || (finding.code !== 'duplicate-key' && !isMap(part));
  if (!isMap(parts) || !part || !isOwn || !path.slice(3).every((word) => formulaName(word) === word)) return false;
  const place = part[keyPlace];
  parts[name] = Object.assign(emptyMap(place), { unreadable: { text: '', place, quoted: false, [keyPlace]: place } });
  unreadable.add(formulaName(id));
  return true;
}

/** Takes out the one declaration, or the one setting, that a fault lies in. */
function drop(ours: EntryMap, [key = '', name]: string[], unreadable: Set<string>): void {
  const entry = ours[key];
  if (entry === undefined) return;
  const isDeclaration = declarationKeys.includes(key);
  if ((isDeclaration || key === 'ruleset') && name !== undefined && isMap(entry)) {
    if (isDeclaration) unreadable.add(formulaName(name));
    Reflect.deleteProperty(entry, name);
  } else if (key === 'ruleset') {
    // The folder is still a ruleset.
    ours[key] = emptyMap(entry[keyPlace]);
  } else {
    const items = isDeclaration && !isMap(entry) ? [entry].flat() : [];
    for (const item of items) {
      for (const lost of isScalar(item) ? [item.text, ...item.text.split(/[\s=:]+/)] : Object.keys(item)) {
        unreadable.add(formulaName(lost));
      }
    }
    Reflect.deleteProperty(ours, key);
  }
}
