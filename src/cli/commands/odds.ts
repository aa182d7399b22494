import type { Command } from 'commander';
import { known } from '../../diagnostics/rule-error.ts';
import { oddsAcross } from '../../evaluate/across.ts';
import { readInputs } from '../../evaluate/inputs.ts';
import { oddsOfStep } from '../../evaluate/odds/step-odds.ts';
import { stepNamed } from '../../evaluate/program.ts';
import { acrossAnswer, oddsAnswer } from '../../explain/answers.ts';
import { headingLines, oddsLines } from '../answer-text.ts';
import { gridLines, rangeIn, valuesIn } from '../odds-grid.ts';
import { answering, askingOfRule, named, type Question, type QuestionOptions } from '../question.ts';
import { print, printJson } from '../report.ts';

export function odds(program: Command): void {
  askingOfRule(program.command('odds'), 'RULESET/RULE, or a formula such as "4d6kh3"')
    .description('give the exact odds of a step of a rule, or of a formula; an input such as pool=1..10 gives a grid')
    .option('--of <step>', "the step to ask about (default: the rule's main one)")
    .action(answering(printOdds));
}

function printOdds({ program, rule, given }: Question, options: QuestionOptions & { of?: string }): void {
  const step = named(() => stepNamed(rule, options.of ?? known(rule.show[0])));
  const range = rangeIn(rule, given);
  if (range) {
    const varied = { program, rule, input: range.input, given };
    const across = oddsAcross(varied, valuesIn(range, varied), step);
    if (options.format === 'json') printJson(acrossAnswer(across, program));
    else print(gridLines(across, rule, program));
    return;
  }
  const inputs = readInputs(program, rule, given);
  const found = oddsOfStep(program, rule, inputs, step);
  if (options.format === 'json') {
    printJson(oddsAnswer(found, step, program));
    return;
  }
  const lines = [...headingLines(rule, inputs, program), ...oddsLines(found, step, program)];
  if (rule.decision) {
    lines.push('', `To compare every option of "${rule.decision.input}", use "best" in place of "odds".`);
  }
  print(lines);
}
