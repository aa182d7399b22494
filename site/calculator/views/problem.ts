import type { Problem } from '../../../src/diagnostics/rule-error.ts';
import type { Rule } from '../../../src/model/bundle.generated.ts';
import { h, type Child, type View } from '../../widget/view.ts';

/** The evaluator calls an input by its name, and a player knows it by its label. */
export function problemView({ message, hint = '', code }: Problem, rule: Rule, ...more: Child[]): View {
  const labelled = (quoted: string, name: string): string => {
    const input = code !== 'unknown-input' && rule.inputs.find((candidate) => candidate.name === name);
    return input ? `“${input.label}”` : quoted;
  };
  const text = `${message} ${hint} `.replace(/"([^"]+)"/g, labelled);
  return code === 'missing-input' ? h('p.note', {}, text) : h('p.problem', { role: 'alert' }, text, more);
}
