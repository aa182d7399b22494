import { InvalidArgumentError, Option, type Command } from 'commander';
import { moveOf, playRule, type Played } from '../../campaign/record.ts';
import { sheetsAnswer } from '../../campaign/sheets-answer.ts';
import { applyMove } from '../../campaign/state.ts';
import { placed, RuleError } from '../../diagnostics/rule-error.ts';
import { fixedDice, freshSeed, largestSeed, readFaces, seededDice } from '../../dice/source.ts';
import { resultAnswer } from '../../explain/answers.ts';
import { explanationLines } from '../../explain/lines.ts';
import type { Campaign, Move } from '../../model/campaign.generated.ts';
import { rootsOfStep } from '../../model/expression.ts';
import { headingLines } from '../answer-text.ts';
import { openCampaign, recordIn } from '../campaign/campaign-on-disk.ts';
import { moveLines } from '../campaign/campaign-text.ts';
import { wrongCall } from '../exit.ts';
import {
  asking,
  askingOfRule,
  inCampaign,
  named,
  printReadings,
  type Question,
  type QuestionOptions,
} from '../question.ts';
import { print, printJson } from '../report.ts';

interface Options extends QuestionOptions {
  seed?: number;
  dice?: string;
  record?: true;
}

/** An answer in both of its forms. It is printed only once the move has been saved. */
interface Answer {
  question: Question;
  json: object;
  lines: string[];
  move?: Move;
}

export function evaluate(program: Command): void {
  askingOfRule(program.command('eval'), 'RULESET/RULE, or a formula such as "4d6kh3"')
    .description('work a rule through once, and explain the result')
    .option('--seed <number>', 'repeat a roll', readSeed)
    .addOption(new Option('--dice <faces>', 'the faces that you rolled, in order: 14,3').conflicts('seed'))
    .option('--record', 'apply the result to the campaign, and save it')
    .action(asking(printResult));
}

async function printResult(question: Question, options: Options): Promise<void> {
  const { campaign: path, record } = options;
  if (record && path === undefined) wrongCall('--record needs a campaign to record in.', 'Add --campaign FILE.');
  const answerIn = (campaign: Campaign): Answer => campaignAnswer(question, campaign, options);
  const answer =
    path === undefined
      ? roll(question, { given: question.given, roles: [] }, options)
      : record
        ? await recordIn(path, answerIn)
        : answerIn(openCampaign(path));
  if (options.format === 'json') printJson(answer.json);
  else print(answer.lines);
  printReadings(answer.question, options);
}

function roll(question: Question, filling: Played['filling'], options: Options): Answer & { played: Played } {
  const { program, rule } = question;
  const { dice, seed = freshSeed() } = options;
  const byHand = dice === undefined ? undefined : fixedDice(named(() => readFaces(dice)));
  const played = playRule(question, rule, filling, byHand?.source ?? seededDice(seed));
  byHand?.finish();

  const result = resultAnswer(played.trace, program);
  const seeded = !byHand && rule.steps.flatMap(rootsOfStep).some((root) => program.rolls(root));
  const lines = [...headingLines(rule, played.slots, program), ...explanationLines(result.trace)];
  if (seeded) lines.push('', `Roll the same again with --seed ${seed}.`);
  return { question, played, json: { ...result, ...(seeded && { seed }) }, lines };
}

/** Without --record, a move that the sheets would refuse is still an answer. */
function campaignAnswer(asked: Question, campaign: Campaign, options: Options): Answer {
  const question = inCampaign(asked, campaign);
  const { program, standing, filling } = question;
  const { played, json, lines } = roll(question, filling, options);
  try {
    const move = moveOf(standing, played);
    const state = options.record ? applyMove(standing.state, move) : standing.state;
    const heading = options.record ? 'Recorded:' : 'With --record:';
    return {
      question,
      move,
      json: { ...json, changes: move.changes, sheets: sheetsAnswer({ program, state }) },
      lines: [...lines, '', ...moveLines(heading, move, program)],
    };
  } catch (caught) {
    if (options.record || !(caught instanceof RuleError)) throw placed(caught, question.rule.place);
    return {
      question,
      json: { ...json, refused: caught.message, sheets: sheetsAnswer(standing) },
      lines: [...lines, '', `This could not be recorded. ${caught.message}`],
    };
  }
}

function readSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= largestSeed) return Number(text);
  throw new InvalidArgumentError(`A seed is a whole number from 0 to ${largestSeed}.`);
}
