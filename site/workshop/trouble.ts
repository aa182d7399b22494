import { RuleError } from '../../src/diagnostics/rule-error.ts';

/** What went wrong, for a GM to read. */
export function wordsFor(caught: unknown): string {
  if (caught instanceof RuleError) {
    return caught.problems.flatMap(({ message, hint }) => [message, hint ?? []].flat()).join(' ');
  }
  return `The workshop has run into a fault of its own (${String(caught)}). Your draft is as you left it.`;
}
