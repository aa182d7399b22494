import type { Problem } from '../../src/diagnostics/rule-error.ts';
import { rolesOf } from '../../src/campaign/roles.ts';
import { fillIn, inputNamed } from '../../src/evaluate/inputs.ts';
import type { Program } from '../../src/evaluate/program.ts';
import type { Rule } from '../../src/model/bundle.generated.ts';
import { fold } from '../../src/model/names.ts';
import { isHarmless, type Link } from '../widget/link.ts';

/** What a link gives, under today's names of the inputs and roles, and what it gives that the rule cannot take. */
export function takenFrom(
  link: Link,
  program: Program,
  rule: Rule,
): { chosen: Map<string, string>; strays: Problem[] } {
  const chosen = new Map<string, string>();
  const strays: Problem[] = [];
  for (const [given, text] of link) {
    const input = inputNamed(rule, given);
    const name =
      input?.name ?? rolesOf(program, rule).find(({ role, sheet }) => sheet.many && fold(role) === fold(given))?.role;
    if (name === undefined) {
      // The evaluator words the complaint, and gives it before any about the inputs themselves.
      if (!isHarmless(given)) strays.push(...fillIn(program, rule, { [given]: text }).problems.slice(0, 1));
      continue;
    }
    const earlier = chosen.get(name) ?? text;
    if (earlier === text) chosen.set(name, text);
    else if (input?.type.kind === 'set') chosen.set(name, `${earlier},${text}`);
    else strays.push({ code: 'bad-input', message: `"${name}" is given twice.` });
  }
  return { chosen, strays };
}
