import { appendFileSync, existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import type { Coverage } from '../../checks/coverage.ts';
import { withRepeatsCounted } from '../../checks/one-cause.ts';
import type { Finding, Place } from '../../diagnostics/finding.ts';
import { countUnshown, formatAnnotation, jobSummary } from '../../diagnostics/format-github.ts';
import { sarifLog } from '../../diagnostics/format-sarif.ts';
import { counted, listed } from '../../diagnostics/wording.ts';
import { pathFrom } from '../paths.ts';
import { findingsJson, findingsText, jsonText, tally } from '../report.ts';
import { fileAt } from '../read/shelf.ts';
import { descriptionOf } from './descriptions.ts';
import type { PublicWording } from './review.ts';
import type { Target } from './target.ts';

export interface Summary extends Coverage {
  accepted: number;
  baseline?: { known: number; gone: number };
}

export interface Report {
  findings: Finding[];
  inPublic: PublicWording;
  summary: Summary;
  target: Target;
}

export const formats = {
  text({ findings, summary, target }) {
    const shown = withRepeatsCounted(findings);
    return `${findingsText(shown, target.sources)}\n${summaryText(shown, summary)}`.trimStart();
  },

  json({ findings, summary, target }) {
    const renamed = <Placed extends { place: Place }>(placed: Placed): Placed => ({
      ...placed,
      place: { ...placed.place, file: target.nameOf(placed.place.file) },
    });
    const shown = withRepeatsCounted(findings).map((finding) =>
      renamed({ ...finding, related: finding.related?.map(renamed) }),
    );
    return jsonText({ ...findingsJson(shown), summary });
  },

  github({ findings, inPublic, summary, target }) {
    const pathOf = fromRepository(target);
    const shown = withRepeatsCounted(findings.map(inPublic));
    const lines = [...shown.map((finding) => formatAnnotation(finding, pathOf)), summaryText(shown, summary)];
    const [unshown, summaryFile] = [countUnshown(shown), process.env.GITHUB_STEP_SUMMARY];
    if (unshown > 0) {
      if (summaryFile) appendFileSync(summaryFile, jobSummary(shown, pathOf));
      const where = summaryFile ? "the job's summary" : 'this log';
      lines.push(`GitHub shows ten annotations of each level. Look in ${where} for ${unshown} more.`);
    }
    return lines.join('\n');
  },

  // Code scanning follows each place from commit to commit, so repeats stay apart.
  sarif({ findings, inPublic, target }) {
    const context = { pathOf: fromRepository(target), descriptionOf, version: manifest.version };
    return jsonText(sarifLog(findings.map(inPublic), context));
  },
} satisfies Record<string, (report: Report) => string>;

function summaryText(findings: readonly Finding[], summary: Summary): string {
  const { accepted, baseline } = summary;
  const setAside = [
    ...(accepted > 0 ? [`${accepted} accepted`] : []),
    ...(baseline ? [`${baseline.known} in the baseline`] : []),
  ];
  return [
    coverageText(summary),
    `Found ${tally(findings)}${setAside.length > 0 ? `, apart from ${listed(setAside)}` : ''}.`,
    ...(baseline?.gone
      ? [`The baseline lists ${counted(baseline.gone, 'finding')} that can go: add --update-baseline.`]
      : []),
  ].join('\n');
}

function coverageText({ tables, rules, examples, notCompiled }: Coverage): string {
  const unlessNone = (count: number, noun: string): string[] => (count > 0 ? [counted(count, noun)] : []);
  const all = (tableCount: number, declared: Coverage['notCompiled']): string =>
    listed([
      counted(tableCount, 'table'),
      ...unlessNone(declared.rules, 'rule'),
      ...unlessNone(declared.examples, 'example'),
    ]);
  const keyless = tables.withoutKeys > 0 ? `, and ${counted(tables.withoutKeys, 'table')} with no dice or ranges` : '';
  return `Checked ${all(tables.checked, { rules, examples })}. Not checked: ${all(tables.notChecked, notCompiled)}${keyless}.`;
}

/** Paths as a code host knows them: from the top of the git repository round the rules, or else from here. */
function fromRepository({ root }: Target): (file: string) => string {
  let top = resolve(root);
  while (top !== dirname(top) && !existsSync(join(top, '.git'))) top = dirname(top);
  const base = existsSync(join(top, '.git')) ? top : '.';
  return (file) => pathFrom(base, fileAt(root, file));
}
