import type { DeclarationOf, Declared } from '../compile/declarations.ts';
import { formerIds } from '../compile/declared-names.ts';
import type { Proposal } from './book.ts';
import { requireNew, type Inheritance } from './targets.ts';

type Declaration = DeclarationOf['sheets'];

export function readSheet(declared: Declared<Declaration>, inheritance: Inheritance): Proposal | Declared<Declaration> {
  const { heir } = inheritance;
  requireNew('sheets', declared, inheritance, 'A new sheet needs another name.');
  return { ...declared, origin: { rulesets: [heir.id, ...formerIds(heir.index)], name: declared.name } };
}
