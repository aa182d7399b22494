import { brokenTables } from '../../src/checks/pages/broken-table.ts';
import { droppedCells } from '../../src/checks/pages/dropped-cell.ts';
import { links } from '../../src/checks/pages/links.ts';
import { splitCells } from '../../src/checks/pages/split-cell.ts';
import { plainTables } from '../../src/checks/tables/check-plain-tables.ts';
import { inOrder } from '../../src/diagnostics/finding.ts';
import { notationFor } from '../../src/model/quantity.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { inferTables } from '../../src/parse/plain/infer-tables.ts';

const english = notationFor();

/** The findings on a page that is alone in its rulebook. */
export function check(text, { language } = english) {
  const rulebook = compileRulebook({ name: 'book', files: [{ path: 'page.md', text }], language });
  return inOrder([plainTables, droppedCells, splitCells, brokenTables, links].flatMap((each) => each(rulebook)));
}

/** A table from its lines of cells, without the rule. */
export function table(header, ...rows) {
  const rule = header.split('|').map(() => '---');
  return [header, rule.join('|'), ...rows].map((line) => `| ${line} |\n`).join('');
}

/** A two-column table with these keys, which are separated by semicolons. */
export const keyed = (label, keys) => table(`${label} | Result`, ...keys.split(';').map((key) => `${key} | Gulls`));

export const brief = (text) =>
  check(text).map(({ severity, code, values = [] }) => `${severity} ${code} ${values}`.trim());
export const infer = (text) => inferTables(parsePage({ path: 'page.md', text }).page, notationFor())[0];

/** Each part's die, with ? if it was inferred and + if it is open-ended. */
export function meaning(text) {
  const plain = infer(text);
  if (plain.kind !== 'keyed') return plain.kind;
  const name = ({ die, isThresholds }) => {
    if (isThresholds) return 'thresholds';
    return die ? `${die.formula}${die.isNamed ? '' : '?'}${die.isOpenEnded ? '+' : ''}` : 'bands';
  };
  return plain.parts.map(name).join(', ');
}
