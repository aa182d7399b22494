import type { Problem } from '../../src/diagnostics/rule-error.ts';

const example = 'Try something like 2d6 + 3, 4d6kh3 or d20 + 5 >= 15.';

/** The compiler advises authors, who can declare names and units. On the dice page there are only dice. */
export function forPlayer(problem: Problem): Problem {
  const { message, hint = '' } = problem;
  if (!/declar|frontmatter|\bunit\b/i.test(`${message} ${hint}`)) return problem;
  const [, word = ''] = /"([^"]*)"/.exec(message) ?? [];
  const advice = /^(Write|Did you mean|Choose from) /.test(hint) ? hint : example;
  return { ...problem, message: `“${word}” is not something that can be rolled.`, hint: advice };
}
