// A file becomes a page in three steps: its frontmatter is split off and read (frontmatter/), its secrets are cut out
// (secrets/), and what is left is parsed as Markdown (prose/). Cells and formulas stay text until they are asked for.
import { slug } from 'github-slugger';
import type { Root } from 'mdast';
import type { Finding } from '../diagnostics/finding.ts';
import { findingsOf, RuleError } from '../diagnostics/rule-error.ts';
import { calculatorAnchor } from '../model/names.ts';
import { readAcceptances } from './acceptances.ts';
import { withoutToolMarks } from './dialects/plain-markdown.ts';
import { unreadableFrontmatter } from './frontmatter/read-frontmatter.ts';
import { limits, refuse } from './limits.ts';
import type { Page, SourceFile } from './page.ts';
import { readCallouts } from './prose/callouts.ts';
import { removeLeftovers, type WrittenId } from './prose/leftovers.ts';
import { restorePositions } from './prose/markdown.ts';
import { checkOpenTags } from './prose/open-tags.ts';
import { fileTitle, readOutline, type Outline } from './prose/outline.ts';
import { readReferences } from './prose/references.ts';
import { checkRepeats } from './prose/repeats.ts';
import { partsOf, shownText } from './secrets/shown-text.ts';
import { sourceOf, type Source } from './source.ts';
import { parseWithTables } from './tables/read-tables.ts';

type Prose = Omit<Page, 'file' | 'published' | 'frontmatter' | 'unreadable' | 'permalinks'>;

/** Whatever the file holds, there is a page. One that is past a limit is empty and unpublished. */
export function parsePage(
  { path, text, refusal }: SourceFile,
  onRead?: Source['onRead'],
): { page: Page; findings: Finding[] } {
  const findings: Finding[] = [];
  const start = { file: path, line: 1, column: 1 };
  let declared = unreadableFrontmatter(sourceOf(path, ''));
  try {
    if (refusal) throw new RuleError(refusal);
    if (text.length > limits.fileSize.most) refuse('fileSize', start);
    const parts = partsOf({ path, text }, findings, onRead);
    const { file, body } = parts;
    declared = parts.declared;
    const { shown, declared: marked } = shownText(parts, findings);
    declared = marked;
    const prose = readProse(withoutToolMarks(shown, body.text), declared.frontmatter, findings);
    return { page: { file: path, ...declared, ...prose, acceptances: readAcceptances(file, body, shown) }, findings };
  } catch (caught) {
    findings.push(...findingsOf(caught, start));
    return { page: { file: path, ...declared, ...noProse(path), published: false }, findings };
  }
}

function readProse(written: Source, frontmatter: Page['frontmatter'], findings: Finding[]): Prose {
  const { tree, source, unreadTables } = parseWithTables(written);
  const writtenIds = removeLeftovers(tree, source.text);
  const rulings = readCallouts(tree, source, findings);
  const outline = readOutline(tree, source, frontmatter);
  checkRepeats(tree, outline.tables, source);
  source.onRead?.(source.text.length);
  checkOpenTags(tree, source);
  source.onRead?.(source.text.length);
  const { links, calcSpans, htmlIds } = readReferences(tree, source);
  restorePositions(tree, source);
  return {
    ...outline,
    tree,
    unreadTables,
    rulings,
    links,
    calcSpans,
    anchors: anchorsOf(
      outline,
      [...htmlIds, ...Object.keys(frontmatter.rules ?? {}).map(calculatorAnchor)],
      writtenIds,
      source,
    ),
  };
}

function anchorsOf(
  { headings, tables }: Outline,
  otherIds: string[],
  writtenIds: WrittenId[],
  source: Source,
): Map<string, string> {
  const parts = [...headings, ...tables, ...tables.flatMap((table) => table.rows)];
  const anchors = new Map([...parts.map((part) => part.anchor), ...otherIds].map((id) => [id, id]));
  // "#cutlass" leads to the row for the cutlass.
  for (const { cells, anchor } of tables.flatMap((table) => table.rows)) {
    const name = cells.slice(0, 2).find(({ text }) => /^\p{L}/u.test(text))?.text ?? '';
    if (name !== '' && name.length <= 40 && !anchors.has(slug(name))) anchors.set(slug(name), anchor);
  }
  // Another tool's id is not in the tree, so it leads to the heading above it.
  let passed = 0;
  for (const { id, offset } of writtenIds.toSorted((a, b) => a.offset - b.offset)) {
    while ((headings[passed]?.place.line ?? Infinity) <= source.pointAt(offset).line) passed++;
    if (!anchors.has(id)) anchors.set(id, headings[passed - 1]?.anchor ?? '');
  }
  return anchors;
}

function noProse(path: string): Prose {
  const tree: Root = { type: 'root', children: [] };
  const anchors = new Map<string, string>();
  return {
    title: fileTitle(path),
    tree,
    headings: [],
    tables: [],
    unreadTables: [],
    calcSpans: [],
    rulings: [],
    links: [],
    anchors,
  };
}
