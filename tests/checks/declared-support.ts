import { checkRulebook } from '../../src/checks/all.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';

export { table } from './plain-support.ts';

const settings = 'ruleset:\n  title: Test\n  units: { gp: 1, sp: 0.1 gp, ft: 1 }\n';

/** A ruleset of one page. */
export function rulebookOf(frontmatter, body = '') {
  const text = `---\n${settings}${frontmatter.trim()}\n---\n\n${body}`;
  return compileRulebook({ name: 'test', files: [{ path: 'index.md', text }] });
}

export const findingsOf = (frontmatter, body) => checkRulebook(rulebookOf(frontmatter, body));

/** The frontmatter of one rule, written as JSON, which is YAML too. */
export const ruleWith = (rule, rest = {}) =>
  Object.entries({ ...rest, rules: { ...rest.rules, test: rule } })
    .map(([key, value]) => `${key}: ${JSON.stringify(value, undefined, 2).replaceAll('\n', '\n  ')}`)
    .join('\n');

/** Every way of taking one item from each list. */
export const product = (lists) =>
  lists.reduce((made, list) => made.flatMap((some) => list.map((item) => [...some, item])), [[]]);

export const span = (low, high) => Array.from({ length: high - low + 1 }, (_, at) => low + at);
