import type { CompiledRuleset } from '../compile/rulebook.ts';
import { isMarkdown } from '../model/paths.ts';
import type { Page } from '../parse/page.ts';

/** The merge that no secret page had a part in. Its unpublished pages, if it has any, are still marked as such. */
export function asPublished(ruleset: CompiledRuleset): CompiledRuleset {
  return ruleset.overlay?.asPublished ?? ruleset;
}

/** The merge that `complete` comes from. Even its published pages may show what a secret one has changed. */
export function withSecrets(ruleset: CompiledRuleset): CompiledRuleset {
  return ruleset.overlay?.withSecrets ?? ruleset;
}

/** One of a ruleset's pages, as the ruleset that wrote it has it. */
export function originalPage({ overlay }: CompiledRuleset, page: Page): Page {
  return overlay?.inherited.get(page) ?? page;
}

/** A ruleset and all that it inherits from. */
export function withAncestors(ruleset: CompiledRuleset): CompiledRuleset[] {
  const found = new Set([ruleset]);
  for (const { overlay } of found) for (const parent of overlay?.parents ?? []) found.add(parent);
  return [...found];
}

/** A base's pictures and other files come along with its pages: the path of each there, with its real one. */
export function filesInheritedBy(rulesets: readonly CompiledRuleset[], paths: readonly string[]): Map<string, string> {
  const folders = rulesets.flatMap(({ overlay }) => [...(overlay?.folders ?? [])]);
  const others = paths.filter((path) => !isMarkdown(path));
  return new Map(
    folders.flatMap(([from, to]) =>
      others.filter((path) => path.startsWith(`${from}/`)).map((path) => [to + path.slice(from.length), path] as const),
    ),
  );
}
