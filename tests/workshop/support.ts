import { join } from 'node:path';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { compileRulebook } from '../../src/index.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { Bench } from '../../src/workshop/bench.ts';
import { houseDraft, withChanges } from '../../src/workshop/draft.ts';
import { asFolder } from '../../src/workshop/sending.ts';
import { projectRoot } from '../support/files.ts';

export const dues = (sloop = '10 gp') => `---
title: Dues
values:
  pilot_fee: 5 gp
tables:
  dues: { keys: [Ship] }
rules:
  make-port:
    title: Make port
    inputs:
      ship: { from: dues, default: Sloop }
      purse: { range: 0 gp to 100 gp, default: 18 gp }
    steps:
      fee: dues(ship).daily + pilot_fee + d6 * 1 gp
      can_pay: fee <= purse
---

The harbourmaster comes aboard at dawn. %%He is a spy.%%

## Dues

| Ship  | Daily |
|-------|-------|
| Sloop | ${sloop} |
| Brig  | 20 gp |

## Smuggling

Smugglers hang.
`;

/** A sloop owes 15 gp and a d6, so a purse of 18 gp pays half the time. */
export const harbour = {
  'harbour/index.md': '---\nruleset:\n  title: Harbour\n  units: { gp: 1 }\n---\n',
  'harbour/dues.md': dues(),
};

export const compiled = (files) =>
  compileRulebook({ name: 'rules', files: Object.entries(files).map(([path, text]) => ({ path, text })) });

export const bookOf = (rulebook) => JSON.parse(renderSite(rulebook).book);

export const shipped = () => loadRulebook(join(projectRoot, 'rules')).rulebook;

/** New house rules for a ruleset, with one of its pages in view. */
export function benchOn(book, id, page) {
  const bench = new Bench(book, '/');
  const ruleset = book.rulesets.find((one) => one.id === id);
  bench.show(houseDraft(book, ruleset), page);
  const fields = () => {
    const { values, passages } = bench.view().view.worksheet;
    return [...values, ...passages.flatMap((passage) => passage.fields)];
  };
  return {
    bench,
    fields,
    field: (label) => fields().find((one) => one.label === label),
    type: ({ id }, content) => bench.show(withChanges(bench.draft, book, bench.edit(id, content)), page),
    /** What the compiler makes of the download, with no bench in between. */
    downloaded: () =>
      compiled(Object.fromEntries(Object.entries(asFolder(bench).files).map(([path, text]) => [path.slice(6), text]))),
  };
}
