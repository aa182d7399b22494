import { catalogueOf, routesOf } from '../../src/astro/modules.ts';
import { coverageOf } from '../../src/checks/coverage.ts';
import { formats as reports } from '../../src/cli/check/output.ts';
import { reviewTarget } from '../../src/cli/check/review.ts';
import { realBook } from '../../src/cli/dev/real-files.ts';
import { attachedFiles } from '../../src/cli/site/site-files.ts';
import { compareRulebooks } from '../../src/diff/compare-rulebooks.ts';
import { rulesetFiles } from '../../src/emit/data/ruleset-files.ts';
import { exportedTables, exportFiles, formats } from '../../src/emit/export/export-files.ts';
import { publishedRulesets } from '../../src/emit/published.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { Bench } from '../../src/workshop/bench.ts';
import { ownDraft, pagesDraft } from '../../src/workshop/draft.ts';
import { forPlayers } from '../../src/workshop/sending.ts';

/** Everything that is made from a rulebook for others to see. A new output joins the test of secrets with a line here. */
export const outputs = {
  "pages, search, embeds and the workshop's source": ({ rendered }) => rendered,
  'what Astro is given': ({ rendered }) => [routesOf(rendered, '/'), catalogueOf(rendered)],
  attachments: ({ rendered, folder }) => attachedFiles(rendered.usedFiles, folder),
  data: ({ rulebook }) => rulesetFiles(publishedRulesets(rulebook)),
  exports: ({ rulebook, findings }) =>
    [...formats.keys()].map((name) => exportFiles(exportedTables(rulebook, findings), name)),
  diff: ({ rulebook }) => {
    const [base, house] = rulebook.rulesets.map((ruleset) => ({ ...rulebook, rulesets: [ruleset], loosePages: [] }));
    return [compareRulebooks(base, house), compareRulebooks({ ...base, rulesets: [] }, rulebook)];
  },
  'what the workshop sends to players': ({ folder, rulebook, rendered }) => {
    const book = realBook(folder, rulebook, rendered.usedFiles);
    return [ownDraft('ours', 'Ours', book.files), { ...pagesDraft('Ours'), files: book.files }].map((draft) => {
      const bench = new Bench(book, '/');
      bench.show(draft);
      return forPlayers(bench);
    });
  },
  annotations: (book) => reports.github(book),
  sarif: (book) => reports.sarif(book),
  baseline: ({ findings, inPublic }) => findings.map(inPublic),
};

/** What the outputs are made from. */
export function openBook(folder: string) {
  const { target, review, inPublic } = reviewTarget(folder, {});
  const { rulebook } = target;
  const summary = { ...coverageOf(rulebook, review.findings, () => true), accepted: 0 };
  return { folder, target, rulebook, ...review, inPublic, summary, rendered: renderSite(rulebook, review) };
}

/** Every byte of an output, names of files too, with what it holds in base64 spelt out. */
export function textOf(output): string {
  const text = JSON.stringify(output, (_, value) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    return value?.type === 'Buffer' ? Buffer.from(value.data).toString() : value;
  });
  return text.replace(/(?<=base64,)[\w+/=]+/g, (encoded) => Buffer.from(encoded, 'base64').toString());
}
