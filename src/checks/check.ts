import type { Finding } from '../diagnostics/finding.ts';
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import { Program } from '../evaluate/program.ts';
import { pagesOf, type PageInBook } from './pages-in-book.ts';
import { withBases } from './with-bases.ts';

/** What has been proven sound, so that house rules, and a preview's next run, need prove only what is new. */
export type Proven = Set<string>;

/** A check looks at a compiled rulebook and says what it finds. It leaves the rulebook as it was, and never throws. */
export type Check = (rulebook: Rulebook, proven?: Proven) => Finding[];

/** Makes a check of the whole rulebook from a check of one page. */
export function onEachPage(check: (inBook: PageInBook) => Finding[]): Check {
  return (rulebook) => pagesOf(rulebook).flatMap((inBook) => check(inBook));
}

/** Makes a check of the whole rulebook from a check of one ruleset. */
export function inEachRuleset(check: (ruleset: CompiledRuleset, program: Program, proven: Proven) => Finding[]): Check {
  return ({ rulesets }, proven = new Set()) =>
    withBases(rulesets, (ruleset) => check(ruleset, new Program(ruleset.complete), proven));
}
