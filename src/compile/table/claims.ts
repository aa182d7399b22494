import { fail, known, RuleError } from '../../diagnostics/rule-error.ts';
import type { TableDeclaration } from '../../parse/frontmatter.generated.ts';
import { itemsOf, type Located } from '../../parse/located.ts';
import { attemptEach } from '../attempt.ts';
import { placeOfText } from '../declared-names.ts';
import { compileFormula } from '../formula/formula.ts';
import { yesOrNo } from '../formula/types.ts';
import { partSymbol } from '../mention.ts';
import type { DeclaredTable } from '../rulebook.ts';
import type { CompiledTable, Local, Scope } from '../scope.ts';
import { columnCalled, type ColumnSource } from './layout.ts';

/** `expect`, `rising` and `falling`. They wait until every table is compiled, so that two can check each other. */
export function compileClaims(
  declaration: Located<TableDeclaration>,
  { symbol, markdown, columnTypes }: Pick<CompiledTable, 'symbol' | 'markdown' | 'columnTypes'>,
  sources: readonly ColumnSource[],
  around: Scope,
): Pick<DeclaredTable, 'conditions' | 'trends'> {
  const locals = new Map(
    [...columnTypes].map(([column, type], slot): [string, Local] => [
      column,
      { state: 'ready', slot, type, optional: true, symbol: partSymbol(symbol, column) },
    ]),
  );
  const scope = { ...around, locals };
  const conditions = attemptEach(
    itemsOf(declaration.expect),
    (condition) => compileFormula(condition, scope, { fits: yesOrNo }).formula,
  );
  const claimed = (['rising', 'falling'] as const).flatMap((direction) =>
    itemsOf(declaration[direction]).map((called) => ({ direction, called })),
  );
  const trends = attemptEach(claimed, ({ direction, called }) => {
    const place = placeOfText(called);
    const column = columnCalled(called.text, place, sources, markdown);
    const type = known(columnTypes.get(column.name));
    if (type.kind === 'text' && type.spoiled) throw new RuleError(type.spoiled);
    if (type.kind !== 'number') {
      fail('wrong-type', `"${column.title}" holds no numbers, so it cannot be ${direction}.`, { place });
    }
    return { column: column.name, direction, place };
  });
  return { conditions, trends };
}
