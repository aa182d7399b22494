import { giveUp } from '../compile/attempt.ts';
import type { Declared, DeclarationOf } from '../compile/declarations.ts';
import { findMarkdown } from '../compile/table/layout.ts';
import { changing, readSettings, removal, type Proposal, type Definition } from './book.ts';
import { changeRows } from './change-rows.ts';
import { requireNew, targetOf, type Inheritance } from './targets.ts';
import { overlaid, refuseKeys, withEarlier, without } from './written.ts';

type Declaration = DeclarationOf['tables'];

const rowKeys = ['by', 'add', 'remove'];

export function readTable(declared: Declared<Declaration>, inheritance: Inheritance): Proposal | Declared<Declaration> {
  const { declaration } = declared;
  const change = declaration.change?.text;
  if (change === undefined) {
    const hint =
      'Add "change: rows" under it to edit some rows, or "change: all" to replace the table. A new table needs another name.';
    requireNew('tables', declared, inheritance, hint, ['rows', 'all']);
  }
  if (change !== 'rows') refuseKeys(declaration, rowKeys, 'without "change: rows"', 'Write that, or take this out.');
  if (change === undefined) return declared;

  const target = targetOf('tables', declared, inheritance, 'If it is a new table, take out "change".');
  if (change === 'remove') return removal('tables', target, declared);
  const settings = changeSettings(target, without(declaration, ['change', 'name', 'file', ...rowKeys]));
  const rows =
    change === 'all'
      ? replaceRows(target, declared)
      : changeRows(target, target.markdown ?? giveUp(), declared, inheritance.notation);
  return {
    touches: [...rows.touches, ...settings.touches],
    apply: (book) => {
      rows.apply(book);
      settings.apply(book);
    },
  };
}

/** The keys, conditions and other settings stay as they were, unless they are given again. */
function changeSettings(target: Definition<'tables'>, given: Declaration): Proposal {
  const { touches, differing } = readSettings('tables', target, given);
  return {
    touches,
    apply: changing('tables', target, ({ declaration }) => ({
      declaration: overlaid(declaration, withEarlier(declaration, differing)),
    })),
  };
}

function replaceRows(target: Definition<'tables'>, declared: Declared<Declaration>): Proposal {
  const { title, captioned, anchor } = target.markdown ?? giveUp();
  const markdown = { ...findMarkdown(declared), title, captioned, anchor };
  return {
    touches: [
      {
        path: [target.key],
        subject: `the table "${title}"`,
        place: declared.place,
        change: { kind: 'table', action: 'changed' },
        // Its settings stay, and have touches of their own.
        keys: [],
      },
    ],
    apply: changing('tables', target, () => ({ markdown })),
  };
}
