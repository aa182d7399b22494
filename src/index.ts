// The compiler. It reads no files itself, so it runs in any JavaScript host; `sealawyer/runtime` evaluates its output.
export { checkRulebook } from './checks/all.ts';
export { compileRulebook, type RulebookSource } from './overlay/compile-rulebook.ts';
export { roller } from './compile/roller.ts';
export type { CompiledRuleset, Rulebook } from './compile/rulebook.ts';
export { hasErrors, type Finding, type Place, type Severity } from './diagnostics/finding.ts';
export { formatFinding, type Sources } from './diagnostics/format-text.ts';
export { rulesetFiles } from './emit/data/ruleset-files.ts';
export type { Ruleset } from './model/bundle.generated.ts';
export type { SourceFile } from './parse/page.ts';
