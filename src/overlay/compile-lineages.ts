// How house rules are merged. `lineage.ts` follows `extends`, and `layers.ts` reads each ruleset against the book that
// its bases make: a declaration is either a new definition or, through one of the `change-*.ts` files, an edit. An edit lists
// what it sets as touches, which `collisions.ts` compares. `merge.ts` applies the edits, the result is compiled like any
// other ruleset, and `causes.ts` moves each new finding to the house rule behind it.
import { compileRuleset } from '../compile/compile-ruleset.ts';
import type { CompiledRuleset } from '../compile/rulebook.ts';
import { hasErrors, type Finding } from '../diagnostics/finding.ts';
import { remembered } from '../evaluate/remembered.ts';
import { Memory } from '../parse/memory.ts';
import type { Page } from '../parse/page.ts';
import { ownFindings } from './causes.ts';
import { layerReader, type Layer } from './layers.ts';
import type { Lineage } from './lineage.ts';
import { manuscriptOf, merge, unchanged } from './merge.ts';

interface Outcome {
  ruleset: CompiledRuleset;
  /** All that compiling found, in inherited text too. */
  found: Finding[];
}

const everyPage = (): boolean => true;
const publishedPages = (page: Page): boolean => page.published;

/** Compiles each ruleset with all that it inherits. What is wrong with a base is reported once, by the base. */
export function compileLineages(
  lineages: readonly Lineage[],
  language: string,
  findings: Finding[],
  memory: Memory,
): CompiledRuleset[] {
  const withSecrets = layerReader(language, everyPage, memory);
  const withoutSecrets = layerReader(language, publishedPages, memory);
  const outcomes = new Map<Lineage, Outcome>();

  function compile(lineage: Lineage): Outcome {
    return remembered(outcomes, lineage, () => {
      const parents = [...lineage.parents.keys()].map(compile);
      const outcome = memory.reuse(compileLineages, lineage.folder, [lineage, language], () =>
        compileAnew(lineage, parents),
      );
      findings.push(...outcome.own.filter(({ severity }) => severity === 'error' || lineages.includes(lineage)));
      return outcome;
    });
  }

  function compileAnew(lineage: Lineage, parents: readonly Outcome[]): Outcome & { own: Finding[] } {
    const memoryOf = (merge: string): Memory => memory.reuse(merge, lineage.folder, [], () => new Memory());
    const { ruleset, found } = compileLayer(withSecrets(lineage), parents, memoryOf('with secrets'));
    const inherited = parents.flatMap((outcome) => outcome.found);
    const { overlay } = ruleset;
    const own = overlay ? ownFindings(found, inherited, ruleset) : [...found];

    // A secret can change a published table or rename a published rule, so it takes a merge of its own to leave it out.
    const hasSecrets = overlay && lineage.line.some(({ pages }) => pages.some((page) => !page.published));
    const open = hasSecrets ? compileLayer(withoutSecrets(lineage), parents, memoryOf('as published')) : undefined;
    const known = [...found, ...inherited];
    if (open && !hasErrors(known)) own.push(...ownFindings(open.found, known, open.ruleset).map(needingSecret));
    return {
      ruleset: open ? guarded(ruleset, open.ruleset, lineage) : ruleset,
      found: [...known, ...(open?.found ?? [])],
      own,
    };
  }

  return lineages.map((lineage) => compile(lineage).ruleset);
}

function compileLayer(layer: Layer, parents: readonly Outcome[], memory = new Memory()): Outcome {
  const found = [...layer.findings];
  const merged = merge(layer, memory);
  const ruleset = compileRuleset(manuscriptOf(merged), found, memory);
  const [place] = layer.ruleset.parents.values();
  if (!place) return { ruleset, found };
  let original: CompiledRuleset | undefined;
  ruleset.overlay = {
    place,
    parents: parents.map((parent) => parent.ruleset),
    written: layer.pages,
    inherited: merged.inherited,
    causes: merged.causes,
    folders: merged.folders,
    original: () => (original ??= compileLayer(unchanged(layer), parents).ruleset),
  };
  return { ruleset, found };
}

/** Joins the two merges so that secrets lie only where any ruleset has them: in `complete` and on unpublished pages. */
function guarded(withSecrets: CompiledRuleset, asPublished: CompiledRuleset, { pages }: Lineage): CompiledRuleset {
  if (withSecrets.overlay) withSecrets.overlay.asPublished = asPublished;
  return {
    ...asPublished,
    complete: withSecrets.complete,
    pages: [...asPublished.pages, ...pages.filter((page) => !page.published)],
    overlay: asPublished.overlay && { ...asPublished.overlay, asPublished, withSecrets },
  };
}

function needingSecret(finding: Finding): Finding {
  return {
    ...finding,
    code: 'needs-secret',
    message: `Without the pages that are not published, this fails: ${finding.message}`,
    hint: 'Move what it needs to a published page, or keep this page secret too.',
  };
}
