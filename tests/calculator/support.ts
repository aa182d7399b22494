import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';

export function compiled(files: Record<string, string>) {
  return compileRulebook({ name: 'rules', files: Object.entries(files).map(([path, text]) => ({ path, text })) });
}
