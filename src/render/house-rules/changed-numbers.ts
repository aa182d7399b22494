// The numbers that an inherited page quotes with `calc:`, where house rules make them come out otherwise.
import { h } from 'hastscript';
import type { InlineCode, Nodes } from 'mdast';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { isUnitDifference } from '../../diff/differences.ts';
import { shownText } from '../../emit/published.ts';
import { changesUnder } from '../../model/changes.ts';
import { formulasOfRule, formulasOfTable } from '../../model/expression.ts';
import { formulaName } from '../../model/names.ts';
import { anchorOf } from '../../overlay/blocks.ts';
import { namesUsedIn } from '../../overlay/names-used.ts';
import type { CalcSpan } from '../../parse/page.ts';
import { walk } from '../../parse/prose/markdown.ts';
import type { Entry } from '../outline.ts';
import type { Mark } from './merged-book.ts';
import { originalNumbers } from './versions.ts';
import type { Sentence } from './wording.ts';

export interface ChangedNumber {
  /** Of the heading above it. */
  anchor: string;
  sentence: Sentence;
  /** The changes that its formula can reach. */
  causes: Mark[];
}

/** How many words are quoted on each side of a number, to say what it is. */
const wordsAround = 6;

export function changedNumbers(entry: Entry, marks: readonly Mark[]): ChangedNumber[] {
  const { page, ruleset } = entry;
  const original = originalNumbers(entry);
  if (!page || !ruleset || !original) return [];
  const { calculated } = ruleset;
  const changed = page.calcSpans.filter(
    ({ node }) => original.has(node) && original.get(node) !== calculated.get(node),
  );
  const spans = new Map<Nodes, CalcSpan>(changed.map((span) => [span.node, span]));
  const numbers: ChangedNumber[] = [];
  let [anchor, line]: [string, Nodes] = ['', page.tree];
  walk(page.tree, (node) => {
    if (node.type === 'heading') anchor = anchorOf(node);
    if (node.type === 'heading' || node.type === 'paragraph' || node.type === 'tableRow') line = node;
    const span = spans.get(node);
    if (!span) return;
    const [before, after] = wordsBeside(span.node, line, calculated);
    const [was = '', now = ''] = [original.get(span.node), calculated.get(span.node)];
    const sentence = [`In “${before}`, h('b', now), `${after}”, the `, now, ' was ', h('b', was), '.'];
    numbers.push({ anchor, sentence, causes: causesOf(span, now, ruleset, marks) });
  });
  return numbers;
}

/** The nearest words of its sentence, or of its row. */
function wordsBeside(number: InlineCode, line: Nodes, calculated: ReadonlyMap<InlineCode, string>): [string, string] {
  const gap = '\ufffc';
  const texts = new Map<InlineCode, string>([[number, gap]]);
  walk(
    line,
    (node) => node.type === 'inlineCode' && node !== number && texts.set(node, calculated.get(node) ?? node.value),
  );
  const text = (line.type === 'tableRow' ? line.children : [line]).map((part) => shownText(part, texts)).join(', ');
  const [start = '', end = ''] = text.split(gap);
  const [before, after] = [
    start
      .split(/[.!?] /)
      .at(-1)
      ?.split(' ') ?? [],
    end.split(/[.!?](?: |$)/)[0]?.split(' ') ?? [],
  ];
  return [
    (before.length > wordsAround + 1 ? '…' : '') + before.slice(-wordsAround - 1).join(' '),
    after.slice(0, wordsAround + 1).join(' ') + (after.length > wordsAround + 1 ? '…' : ''),
  ];
}

function causesOf(
  { formula }: CalcSpan,
  shown: string,
  { published, notation }: CompiledRuleset,
  marks: readonly Mark[],
): Mark[] {
  const names = new Set(namesUsedIn(formula, notation));
  const { values, tables, rules } = published;
  const reached = [
    ...values
      .filter(({ name }) => names.has(name))
      .flatMap((value) => changesUnder(marks, published, [value.formula], `value ${value.name}`)),
    ...tables
      .filter(({ name }) => names.has(name))
      .flatMap((table) => changesUnder(marks, published, formulasOfTable(table), `table ${table.name}`)),
    ...rules
      .filter(({ id }) => names.has(formulaName(id)))
      .flatMap((rule) => changesUnder(marks, published, formulasOfRule(rule), `rule ${rule.id}`)),
  ];
  // Of several changes to one table, that which gives the very number is the one.
  const quoted = reached.filter(({ after }) => after === shown);
  return [quoted, reached].find((some) => some.length > 0) ?? marks.filter(isUnitDifference);
}
