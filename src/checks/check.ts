import type { Finding } from '../diagnostics/finding.ts';
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import { Program } from '../evaluate/program.ts';
import type { Memory } from '../parse/memory.ts';
import { pagesOf, type PageInBook } from './pages-in-book.ts';
import { withBases } from './with-bases.ts';

/** A check looks at a compiled rulebook and says what it finds. It leaves the rulebook as it was, and never throws. */
export type Check = (rulebook: Rulebook) => Finding[];

/** Makes a check of the whole rulebook from a check of one page, which is run again only when that has changed. */
export function onEachPage(check: (inBook: PageInBook) => Finding[]): Check {
  return (rulebook) =>
    pagesOf(rulebook).flatMap((inBook) => rulebook.memory.reuse(check, inBook, [], () => check(inBook)));
}

/** Likewise from a check of one ruleset. In `memory`, a compiled table or rule stands for all that it uses too. */
export function inEachRuleset(check: (ruleset: CompiledRuleset, program: Program, memory: Memory) => Finding[]): Check {
  return ({ rulesets, memory }) =>
    withBases(rulesets, (ruleset) =>
      memory.reuse(check, ruleset, [], () => check(ruleset, new Program(ruleset.complete), memory)),
    );
}
