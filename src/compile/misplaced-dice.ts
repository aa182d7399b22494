import { error, type Finding } from '../diagnostics/finding.ts';
import { placeWithin } from '../diagnostics/source-text.ts';
import type { Program } from '../evaluate/program.ts';
import type { Formula } from '../model/bundle.generated.ts';
import { formulasOfInput, formulasOfStep, nodesUnder, rootsOfStep } from '../model/expression.ts';
import { formulasAfter } from '../model/sheet-parts.ts';

/** Finds dice where there must be none: in an input's range or default, the end of a process, a sheet and a move. */
export function misplacedDice(program: Program): Finding[] {
  const refuse = (formulas: (Formula | undefined)[], message: string, hint: string): Finding[] =>
    formulas.flatMap((formula) =>
      formula && program.rolls(formula.root)
        ? [error('bad-dice', message, placeWithin(formula, formula.root.span), { hint })]
        : [],
    );
  const { rules, sheets = [] } = program.ruleset;
  const inRules = [...rules, ...sheets].flatMap(({ inputs, steps }) => {
    const nodes = steps.flatMap(rootsOfStep).flatMap((root) => nodesUnder(root));
    const ends = nodes.flatMap((node) => (node.kind === 'process' ? [node.until, node.rounds] : []));
    return [
      ...refuse(
        inputs.flatMap(formulasOfInput),
        "An input's range and default cannot roll dice.",
        'Roll them in a step.',
      ),
      ...refuse(ends, 'The end of a process cannot roll dice.', 'Roll them in a step, and use its name here.'),
    ];
  });
  return [
    ...inRules,
    ...refuse(
      sheets.flatMap(({ steps }) => steps.flatMap(formulasOfStep)),
      "A sheet's steps cannot roll dice.",
      'Roll them in a rule, and apply the result to a field.',
    ),
    ...refuse(
      rules.flatMap(formulasAfter),
      'What follows from a result cannot roll dice.',
      'Roll them in a step, and use its name here.',
    ),
  ];
}
