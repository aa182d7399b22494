import { changeLines, keptText, moveTitle } from '../../campaign/describe.ts';
import type { Filling } from '../../campaign/fill.ts';
import { leftovers } from '../../campaign/leftovers.ts';
import { readSheet, sheetsIn, titleOf, type Part, type Standing } from '../../campaign/sheets.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Program } from '../../evaluate/program.ts';
import { asText } from '../../evaluate/types/all.ts';
import type { Move } from '../../model/campaign.generated.ts';
import { labelOf } from '../../model/names.ts';
import { isStandIn } from '../../model/sheet-parts.ts';
import { inColumns } from '../columns.ts';

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** Where the inputs came from. */
export function fillingNotes({ sources, roles, given }: Filling): string[] {
  const used = sources.filter(({ input, value }) => given[input.name] === value);
  const bySheet = Map.groupBy(used, ({ sheet }) => (sheet ? titleOf(sheet) : 'the campaign'));
  return [
    ...[...bySheet].map(([title, some]) => `From ${title}: ${listed(some.map(({ input }) => input.name))}.`),
    ...roles.flatMap(({ sheet, name = '', isNew }) =>
      isNew ? `"${name}" is a new ${sheet.title.toLowerCase()}, which starts from the defaults.` : [],
    ),
  ];
}

export function moveLines(heading: string, move: Move, { notation }: Program): string[] {
  const changes = changeLines(move, notation);
  return [heading, ...indented(changes.length > 0 ? changes : ['Nothing on the sheets changes.'])];
}

export function logLines(moves: readonly Move[], program: Program): string[] {
  return moves.flatMap((move) => [
    `${move.at.slice(0, 10)}  ${moveTitle(move)}`,
    ...indented(changeLines(move, program.notation)),
  ]);
}

export function sheetsLines(standing: Standing): string[] {
  const { program, state } = standing;
  const shown = ({ value, type, held, problem }: Part): string[] => [
    value === undefined ? keptText(held ?? null, program.notation) : asText(value, type, program),
    problem?.message ?? '',
  ];
  const sheets = sheetsIn(standing)
    .filter(({ sheet }) => !isStandIn(sheet))
    .map((id) => {
      const parts = readSheet(standing, id).parts.filter(({ type }) => type.kind !== 'result');
      return [
        id.name === undefined ? id.sheet.title : `${id.sheet.title}: ${id.name}`,
        ...inColumns(parts.map((part) => ['', part.label, ...shown(part)])),
      ];
    });
  const others = leftovers([program.ruleset], state).map(({ ruleset, sheet, name, label, value }) => [
    '',
    [ruleset, labelOf(sheet), ...(name === undefined ? [] : [name]), label].join(' · '),
    keptText(value, program.notation),
  ]);
  const blocks = others.length > 0 ? [...sheets, ['Also kept', ...inColumns(others)]] : sheets;
  return blocks.flatMap((block, at) => (at === 0 ? block : ['', ...block]));
}
