import { Option, type Command } from 'commander';
import { editSheets, startSamples } from '../../campaign/edit.ts';
import { nearMiss, pick, unpicked } from '../../campaign/roles.ts';
import { sheetsAnswer } from '../../campaign/sheets-answer.ts';
import { sheetCalled, type SheetId, type Standing } from '../../campaign/sheets.ts';
import { stateOf } from '../../campaign/state.ts';
import { lastReversed } from '../../campaign/undo.ts';
import { RuleError } from '../../diagnostics/rule-error.ts';
import type { Given } from '../../evaluate/inputs.ts';
import type { Program } from '../../evaluate/program.ts';
import type { Campaign, Move } from '../../model/campaign.generated.ts';
import { openCampaign, recordIn } from '../campaign/campaign-on-disk.ts';
import { logLines, sheetsLines } from '../campaign/campaign-text.ts';
import { wrongCall } from '../exit.ts';
import { formatOption, rulesOption } from '../options.ts';
import { named, programOf, readPairs, reportingFaults, type QuestionOptions } from '../question.ts';
import { print, printJson } from '../report.ts';

interface Options extends QuestionOptions {
  campaign: string;
  new?: true;
  sample?: true;
  undo?: true;
  redo?: true;
  log?: true;
}

export function sheets(program: Command): void {
  program
    .command('sheets')
    .description("show a campaign's sheets, or write on them")
    .argument('<ruleset>')
    .argument('[edits...]', 'each as sheet.field=value; sheet=NAME picks or starts one of several')
    .requiredOption('--campaign <file>', 'the campaign')
    .option('--new', 'start a sheet whose name is close to that of another')
    .option('--sample', "fill in the ruleset's sample sheets")
    .addOption(new Option('--undo', 'take back the last move').conflicts(['redo', 'sample']))
    .addOption(new Option('--redo', 'take back the last undo').conflicts('sample'))
    .option('--log', 'list the moves as well')
    .addOption(rulesOption())
    .addOption(formatOption(['text', 'json']))
    .action(async (id: string, edits: string[], options: Options) => {
      const { program: rules, sources } = programOf(id, options);
      await reportingFaults(id, sources, options, () => showSheets(rules, readPairs(edits), options));
    });
}

async function showSheets(program: Program, edits: Given, options: Options): Promise<void> {
  const hasEdits = Object.keys(edits).length > 0;
  const action = (['sample', 'undo', 'redo'] as const).find((flag) => options[flag]);
  if (action && hasEdits) wrongCall(`--${action} takes no edits.`, 'Make them in a call of their own.');
  function moveIn(campaign: Campaign): Move | undefined {
    const standing = { program, state: stateOf(campaign) };
    if (!action) return editSheets(standing, editsOf(standing, edits, options));
    return action === 'sample' ? startSamples(standing) : lastReversed(campaign.moves, standing.state, action);
  }

  const { campaign, move } =
    action || hasEdits
      ? await recordIn(options.campaign, (newest) => ({ move: moveIn(newest) }))
      : { campaign: openCampaign(options.campaign), move: undefined };
  const standing = { program, state: stateOf(campaign) };
  const log = options.log ? campaign.moves.filter(({ kind }) => kind !== 'remember') : move ? [move] : [];
  if (options.format === 'json') printJson({ sheets: sheetsAnswer(standing), move, ...(options.log && { log }) });
  else print([...sheetsLines(standing), ...(log.length > 0 ? ['', ...logLines(log, program)] : [])]);
}

function editsOf(standing: Standing, edits: Given, options: Options): (SheetId & { values: Given })[] {
  const bySheet = Map.groupBy(Object.entries(edits), ([key]) =>
    named(() => sheetCalled(standing.program, key.split('.')[0] ?? '')),
  );
  return [...bySheet].map(([sheet, pairs]) => {
    const name = pairs.find(([key]) => !key.includes('.'))?.[1] as string | undefined;
    if (name !== undefined && !sheet.many) {
      wrongCall(`There is only one "${sheet.id}".`, `Write ${sheet.id}.FIELD=VALUE.`);
    }
    const role = pick(standing, { role: sheet.id, sheet }, name);
    const problem =
      sheet.many && role.name === undefined
        ? unpicked(standing, role)
        : options.new
          ? undefined
          : nearMiss(standing, role);
    if (problem) throw new RuleError(problem);
    const values = pairs.flatMap(([key, value]) =>
      key.includes('.') ? [[key.slice(key.indexOf('.') + 1), value] as const] : [],
    );
    return { sheet, name: role.name, values: Object.fromEntries(values) };
  });
}
