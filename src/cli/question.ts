// What eval, odds and best share: finding the rule that is named, reading its inputs, and reporting what goes wrong.
import type { Command } from 'commander';
import { fillWhole, type Filling } from '../campaign/fill.ts';
import type { Standing } from '../campaign/sheets.ts';
import { stateOf } from '../campaign/state.ts';
import { optionally } from '../compile/attempt.ts';
import { compileStandalone } from '../compile/standalone.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { printable, type Sources } from '../diagnostics/format-text.ts';
import { findingsOf, RuleError } from '../diagnostics/rule-error.ts';
import type { Given } from '../evaluate/inputs.ts';
import { Program } from '../evaluate/program.ts';
import type { Rule } from '../model/bundle.generated.ts';
import type { Campaign } from '../model/campaign.generated.ts';
import { openCampaign } from './campaign/campaign-on-disk.ts';
import { fillingNotes } from './campaign/campaign-text.ts';
import { Exit, status, wrongCall } from './exit.ts';
import { formatOption, rulesOption } from './options.ts';
import { findRuleset } from './read/find-ruleset.ts';
import { sourcesOf } from './read/sources.ts';
import { findingsJson, findingsText, printJson } from './report.ts';

export interface QuestionOptions {
  rules?: string;
  campaign?: string;
  format: 'text' | 'json';
}

export interface Question {
  program: Program;
  rule: Rule;
  given: Given;
  /** How a formula was read, where it could have meant something else, and which inputs a campaign gave. */
  readings?: string[];
}

export function askingOfRule(command: Command, subject: string): Command {
  return command
    .argument('<rule>', subject)
    .argument('[inputs...]', 'each as name=value; several choices take commas')
    .option('--campaign <file>', "fill inputs from a campaign's sheets; ROLE=NAME picks one of several")
    .addOption(rulesOption())
    .addOption(formatOption(['text', 'json']));
}

/** What a question is about, and the text that its findings point into. */
interface Subject {
  sources: Sources;
  open: () => Omit<Question, 'given'>;
}

type Action<Options> = (written: string, inputs: string[], options: Options) => Promise<void>;

/** A command's action. It finds RULESET/RULE or compiles a formula, and reports whatever stands in the way of the answer. */
export function asking<Options extends QuestionOptions>(
  ask: (question: Question, options: Options) => Promise<void> | void,
): Action<Options> {
  return async (written, inputs, options) => {
    const given = readPairs(inputs);
    const { sources, open } = subjectOf(written, options);
    await reportingFaults(written, sources, options, () => ask({ ...open(), given }, options));
  };
}

/** The same for a command that only reads a campaign. */
export function answering<Options extends QuestionOptions>(
  answer: (question: Question, options: Options) => void,
): Action<Options> {
  return asking((asked, options) => {
    const question = options.campaign === undefined ? asked : inCampaign(asked, openCampaign(options.campaign));
    answer(question, options);
    printReadings(question, options);
  });
}

export function inCampaign(
  question: Question,
  campaign: Campaign,
): Question & { standing: Standing; filling: Filling } {
  const { program, rule, given, readings = [] } = question;
  const standing = { program, state: stateOf(campaign) };
  const filling = fillWhole(standing, rule, given);
  return { ...question, given: filling.given, readings: [...readings, ...fillingNotes(filling)], standing, filling };
}

/** Beside JSON, which programs read, they go to the other stream. */
export function printReadings({ readings = [] }: Question, { format }: QuestionOptions): void {
  if (readings.length > 0) (format === 'json' ? console.error : console.log)(`\n${readings.map(printable).join('\n')}`);
}

export async function reportingFaults(
  subject: string,
  sources: Sources,
  options: QuestionOptions,
  job: () => Promise<void> | void,
): Promise<void> {
  try {
    await job();
  } catch (caught) {
    stop(findingsOf(caught, { file: subject, line: 1, column: 1 }), sources, options);
  }
}

export function programOf(id: string, options: QuestionOptions): { program: Program; sources: Sources } {
  const { ruleset, sources, errors } = findRuleset(id, options.rules);
  if (errors.length > 0) stop(errors, sources, options);
  return { program: new Program(ruleset.complete), sources };
}

function subjectOf(written: string, options: QuestionOptions): Subject {
  if (/^\p{L}[\p{L}_-]{2,}$/u.test(written)) wrongCall(`"${written}" is not a rule.`, 'Name one as RULESET/RULE.');
  const formulaSources = sourcesOf([{ path: 'formula', text: written }], '');
  const [, id, ruleId] = /^([^/()]+)\/(?!\d+$)([\p{L}\p{N}_-]+)$/u.exec(written) ?? [];
  if (id === undefined || ruleId === undefined) {
    return { sources: formulaSources, open: () => compileStandalone(written) };
  }
  // "d20/d6" has the shape of RULESET/RULE too.
  const formula = optionally(() => compileStandalone(written));
  if (formula) return { sources: formulaSources, open: () => formula };

  const { program, sources } = programOf(id, options);
  return { sources, open: () => ({ program, rule: named(() => program.rule(ruleId)) }) };
}

function stop(findings: readonly Finding[], sources: Sources, { format }: QuestionOptions): never {
  if (format === 'json') printJson(findingsJson(findings));
  console.error(findingsText(findings, sources).trimEnd());
  throw new Exit(status.faulty);
}

/** Runs a job whose failure means that the call named something that does not exist. */
export function named<Found>(find: () => Found): Found {
  try {
    return find();
  } catch (caught) {
    if (caught instanceof RuleError) wrongCall(caught.message, caught.problems[0]?.hint);
    throw caught;
  }
}

export function readPairs(inputs: readonly string[]): Given {
  const given = new Map<string, string>();
  for (const pair of inputs) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined || value === undefined) {
      wrongCall(
        `"${pair}" is not an input.`,
        'Write each as name=value, and put quotes round anything that has spaces.',
      );
    }
    if (given.has(name)) wrongCall(`"${name}" is given twice.`);
    given.set(name, value);
  }
  return Object.fromEntries(given);
}
