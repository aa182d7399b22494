import { Argument, type Command } from 'commander';
import { coverageOf } from '../../checks/coverage.ts';
import { inOrder } from '../../diagnostics/finding.ts';
import { againstBaseline, updateBaseline } from '../check/baseline.ts';
import { notesOnErrorsElsewhere, notesOnKnownErrors } from '../check/hidden-errors.ts';
import { formats } from '../check/output.ts';
import { splitByPart } from '../check/part.ts';
import { reviewTarget } from '../check/review.ts';
import { Exit, status, wrongCall } from '../exit.ts';
import type { FolderOptions } from '../read/load.ts';
import { formatOption, readingFolder } from '../options.ts';

interface Options extends FolderOptions {
  format: keyof typeof formats;
  strict?: boolean;
  baseline?: string;
  updateBaseline?: boolean;
}

export function check(program: Command): void {
  readingFolder(program.command('check'), new Argument('[path]', 'a folder of rules, or one file'))
    .description('find the faults in some rules, and run their examples')
    .option('--strict', 'fail on warnings too')
    .addOption(formatOption(Object.keys(formats), 'the findings'))
    .option('--baseline <file>', 'report only the findings that this file does not list')
    .option('--update-baseline', "list today's findings in that file")
    .action(checkPath);
}

function checkPath(path: string, options: Options): void {
  const { baseline, strict } = options;
  if (options.updateBaseline && baseline === undefined) {
    wrongCall('There is no baseline to update.', 'Name its file with --baseline.');
  }

  const { target, review, inPublic } = reviewTarget(path, options);
  const { own, elsewhere } = splitByPart(review.findings, target);
  if (baseline !== undefined && options.updateBaseline) updateBaseline(own.map(inPublic), baseline, target);
  const comparison = baseline === undefined ? undefined : againstBaseline(own, inPublic, baseline, target);
  const findings = inOrder([
    ...(comparison?.fresh ?? own),
    ...notesOnErrorsElsewhere(elsewhere, target),
    ...notesOnKnownErrors(comparison?.known ?? [], target),
  ]);

  const summary = {
    ...coverageOf(target.rulebook, [...review.findings, ...review.accepted], target.includes),
    accepted: review.accepted.filter(({ place }) => target.includes(place.file)).length,
    baseline: comparison && { known: comparison.known.length, gone: comparison.gone },
  };
  console.log(formats[options.format]({ findings, inPublic, summary, target }));
  if (findings.some(({ severity }) => severity === 'error' || (strict && severity === 'warning'))) {
    throw new Exit(status.faulty);
  }
}
