import type { Place } from '../../diagnostics/finding.ts';
import type { Expression, Formula, Rule, Ruleset, Table } from '../../model/bundle.generated.ts';
import { formulasOfRule, nodesUnder } from '../../model/expression.ts';
import { formulasAfter } from '../../model/sheet-parts.ts';
import type { CampaignLinks } from '../sheets/published.ts';

/** All that one calculator carries: what its rule reaches, less what a browser never reads. */
export interface Slice extends Ruleset, CampaignLinks {
  /** The id of the calculator's own rule. */
  rule: string;
  base: string;
  /** The `href` of each file that holds one of its tables. */
  pages: [file: string, href: string][];
  hasProcess: boolean;
  /** The calculators of the rules that it leads on to. */
  sequels: { id: string; href: string; embedHref: string }[];
  /** Where house rules bear on it: what the rule reaches without them. */
  original?: Ruleset;
}

export function sliceOf(
  reached: Ruleset,
  rule: Rule,
  base: string,
  hrefOfFile: (file: string) => string | undefined,
): Slice {
  const nodes = formulasIn(reached).flatMap(({ root }) => nodesUnder(root));
  const files = new Set(reached.tables.flatMap(({ rows }) => rows.map(({ place }) => place.file)));
  const sheets = reached.sheets?.map((sheet) => ({ ...sheet, groups: undefined, samples: undefined }));
  return {
    ...slimmed({ ...reached, sheets }, rule),
    rule: rule.id,
    base,
    pages: [...files].flatMap((file): Slice['pages'] => {
      const href = hrefOfFile(file);
      return href === undefined ? [] : [[file, href]];
    }),
    sequels: [],
    hasProcess: nodes.some(({ kind }) => kind === 'process'),
  };
}

/** Less what a browser never reads. Only the rule that is `asked` has a form. */
export function slimmed(reached: Ruleset, asked?: Rule): Ruleset {
  const nodes = formulasIn(reached).flatMap(({ root }) => nodesUnder(root));
  return withoutPositions({
    ...reached,
    credit: undefined,
    game: undefined,
    changes: undefined,
    values: reached.values.map((value) => ({ ...value, value: undefined })),
    tables: reached.tables.map((table) => withColumnsRead(table, nodes)),
    rules: reached.rules.map((other) => (other.id === asked?.id ? { ...other, aliases: undefined } : asCalled(other))),
  });
}

function formulasIn({ rules, sheets = [], values, tables }: Ruleset): Formula[] {
  return [
    ...[...rules, ...sheets].flatMap(formulasOfRule),
    ...rules.flatMap(formulasAfter),
    ...values.map(({ formula }) => formula),
    ...tables.flatMap(({ rows }) => rows.flatMap(({ formulas = {} }) => Object.values(formulas))),
  ];
}

/** A column of descriptions is often most of a table. */
function withColumnsRead(table: Table, nodes: readonly Expression[]): Table {
  const read = new Set(
    nodes.flatMap((node) => {
      if (node.kind === 'cell') return node.table === table.name ? node.column : [];
      if (node.kind === 'draw') return node.table === table.name ? (table.copies ?? []) : [];
      return node.kind === 'lookup' && node.table === table.name ? (node.by ?? []) : [];
    }),
  );
  const kept = <Cell>(cells: Record<string, Cell>): Record<string, Cell> =>
    Object.fromEntries(Object.entries(cells).filter(([column]) => read.has(column)));
  return {
    ...table,
    die: nodes.some((node) => node.kind === 'draw' && node.table === table.name) ? table.die : undefined,
    columns: table.columns.filter(({ name }) => read.has(name)),
    rows: table.rows.map((row) => ({
      ...row,
      keys: row.keys.map((key) => ({ ...key, text: '' })),
      cells: kept(row.cells),
      formulas: row.formulas && kept(row.formulas),
    })),
  };
}

/** A rule that is only called has no form of its own. */
function asCalled({ id, title, place, inputs, steps }: Rule): Rule {
  return { id, title, place, inputs: inputs.map((input) => ({ ...input, help: undefined })), steps, show: [] };
}

/** A player needs only the file of each row, to link to it. Other places are the data that compresses worst. */
function withoutPositions(ruleset: Ruleset): Ruleset {
  function replacer(this: object, key: string, value: unknown): unknown {
    // A table may have a column of either name, but its cells are no arrays and have no file.
    if (key === 'breaks' && Array.isArray(value)) return undefined;
    const file = key === 'place' ? (value as Partial<Place> | null)?.file : undefined;
    // Only a row is linked to its page.
    return file === undefined ? value : ({ file: 'cells' in this ? file : '', line: 1, column: 1 } satisfies Place);
  }
  return JSON.parse(JSON.stringify(ruleset, replacer)) as Ruleset;
}
