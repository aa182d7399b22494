// Completion asks the compiler. A word that names nothing is put at the cursor, the text round it is mended until it can
// be read, and the finding about that word says all that could stand there.
import type { Position } from 'vscode-languageserver';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import type { Finding } from '../../diagnostics/finding.ts';
import type { Options } from '../../diagnostics/fix.ts';
import { splitFrontmatter } from '../../parse/frontmatter/block.ts';
import { readFrontmatter } from '../../parse/frontmatter/read-frontmatter.ts';
import { sourceOf } from '../../parse/source.ts';
import { FileText } from '../file-text.ts';
import { FrontmatterEdits } from '../frontmatter-edits.ts';
import { rulesetOf } from '../name-index.ts';
import { schemaAt } from '../schema-at.ts';
import type { Workspace } from '../workspace.ts';
import { frontmatterAround } from '../yaml-spot.ts';
import { closersOf, fillings } from './endings.ts';

export const probeWord = 'qzxjqzxjqzxj';

/** The word at the cursor, and the formula or value that it lies in. */
export interface Gap {
  line: number;
  from: number;
  to: number;
  start: Position;
  /** The line after the last of that value. */
  end: number;
  /** What may follow the word in place of the rest of its line, if the line as it stands will not do. */
  tail?: string;
  /** In frontmatter: the keys above it. */
  path?: readonly string[];
}

export interface Probed {
  code: Finding['code'];
  options: Options;
  ruleset: CompiledRuleset | undefined;
  /** It is the label of an argument. */
  isLabel: boolean;
}

export function probe(workspace: Workspace, path: string, lines: readonly string[], gap: Gap): Probed | undefined {
  const { line, from, to, start, end, tail = '' } = gap;
  const [head, rest] = [(lines[line] ?? '').slice(0, from) + probeWord, (lines[line] ?? '').slice(to)];
  const before = [...lines.slice(start.line, line), head].join(' ').slice(start.character);
  const below = lines.slice(line + 1, end);
  const closers = closersOf(before);
  const cutShort = (ending: string): string[] =>
    lines.toSpliced(line, end - line, head + ending + (gap.path ? '' : afterSpan(rest)), ...below.map(() => ''));

  function ask(tried: readonly string[], isLabel = false): Probed | 'bad-call' | undefined {
    const text = mended(tried, line, gap.path);
    return text === undefined
      ? undefined
      : workspace.trying(new Map([[path, text]]), () => answerIn(workspace, path, line, isLabel));
  }

  const isWhole = (rest + below.join('')).trim() !== '';
  const lacking = gap.path ? closersOf([before + rest, ...below].join(' ')).join('') : '';
  const asWritten = lines.with(line, head + rest);
  let answer = isWhole ? ask(asWritten.with(end - 1, (asWritten[end - 1] ?? '') + lacking)) : undefined;
  if (typeof answer !== 'object') answer = ask(cutShort(tail + closers.join('')));
  const bracket = closers.indexOf(')');
  for (const filling of fillings) {
    if (answer !== 'bad-call' || bracket < 0) break;
    answer = ask(cutShort(closers.toSpliced(bracket, 0, filling).join('')), filling.includes('='));
  }
  return typeof answer === 'object' ? answer : undefined;
}

/** What follows a `calc:` span on its line. The span may not have been closed yet. */
function afterSpan(rest: string): string {
  return rest.replace(/^[^`|]*(?:`(?!\s*calc:))?/, '');
}

function answerIn(workspace: Workspace, path: string, line: number, isLabel: boolean): Probed | 'bad-call' | undefined {
  const { rulebook } = workspace;
  const isAbout = ({ options }: Finding): boolean => options?.word.includes(probeWord) ?? false;
  const { code, options } = rulebook.findings.find(isAbout) ?? workspace.review().findings.find(isAbout) ?? {};
  if (code && options) return { code, options, ruleset: rulesetOf(rulebook, path), isLabel };
  const isCall = ({ code: other, place }: Finding): boolean =>
    other === 'bad-call' && place.file === path && place.line <= line + 1;
  return rulebook.findings.some(isCall) ? 'bad-call' : undefined;
}

const mostRounds = 8;

/** The text with the lines of its frontmatter that cannot be read left out, and what the cursor's rule lacks put in. */
function mended(written: readonly string[], line: number, path: readonly string[] | undefined): string | undefined {
  const around = path && frontmatterAround(written, line);
  let text = (around?.isClosed === false ? written.toSpliced(around.end, 0, '---') : written).join('\n');
  for (let round = 0; round < mostRounds; round++) {
    if (path) text = scaffolded(text, path);
    const findings: Finding[] = [];
    readFrontmatter('', splitFrontmatter(sourceOf('', text.replace(/^\ufeff+/, ''))).block, findings);
    const faulty = new Set(findings.flatMap(({ severity, place }) => (severity === 'error' ? place.line - 1 : [])));
    const lines = text.split('\n');
    const left = lines.map((one, at) => (faulty.has(at) && !one.includes(probeWord) && !/^-{3}/.test(one) ? '' : one));
    if (left.every((one, at) => one === lines[at])) {
      return findings.some(({ code, severity }) => code === 'yaml' && severity === 'error') ? undefined : text;
    }
    text = left.join('\n');
  }
  return text;
}

function scaffolded(text: string, path: readonly string[]): string {
  const edits = new FrontmatterEdits(new FileText(text));
  const lacks = (owner: readonly string[], ...keys: string[]): boolean =>
    keys.every((key) => !edits.has([...owner, key]));
  const needed = path.flatMap((key, depth): [string[], string][] => {
    const owner = path.slice(0, depth);
    if (depth === 2 && path[0] === 'rules' && lacks(owner, 'steps', 'change')) {
      return [[[...owner, 'steps'], '{ x: 0 }']];
    }
    if (key === 'start' && lacks(owner, 'round')) return [[[...owner, 'round'], '{ x: 0 }']];
    if (['start', 'round'].includes(key) && lacks(owner, 'until', 'rounds')) return [[[...owner, 'rounds'], '1']];
    return (schemaAt(owner)?.required ?? []).flatMap((other): [string[], string][] =>
      lacks(owner, other) ? [[[...owner, other], 'x']] : [],
    );
  });
  const [edit] = needed.flatMap(([keys, value]) => edits.set(keys, value));
  return edit ? scaffolded(new FileText(text).with([edit]), path) : text;
}
