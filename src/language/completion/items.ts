import { CompletionItemKind, type CompletionItem } from 'vscode-languageserver';
import { functionNames } from '../../compile/formula/calls.ts';
import { describe, type StaticType } from '../../compile/formula/types.ts';
import type { Code } from '../../diagnostics/codes.ts';
import type { Ruleset } from '../../model/bundle.generated.ts';
import { formulaName } from '../../model/names.ts';
import { withSecrets } from '../../overlay/versions.ts';
import { reservedWords } from '../../parse/formula/syntax.ts';
import { functionHelp } from '../function-help.ts';
import type { Probed } from './probe.ts';

const kindsOfCode: Partial<Record<Code, CompletionItemKind>> = {
  'unknown-column': CompletionItemKind.Field,
  'unknown-field': CompletionItemKind.Field,
  'unknown-step': CompletionItemKind.Variable,
  'unknown-input': CompletionItemKind.Variable,
  'unknown-name': CompletionItemKind.Method,
  'unknown-table': CompletionItemKind.Struct,
  'unknown-sheet': CompletionItemKind.Class,
  'unknown-ruleset': CompletionItemKind.Module,
};

/** `path` leads to the cursor in the frontmatter. `isQuoted` says that a quotation mark has been typed. */
export function itemsFor(
  { code, options, ruleset, isLabel }: Probed,
  path: readonly string[],
  isQuoted: boolean,
): CompletionItem[] {
  const { names, choices = [], isOperand } = options;
  if (!isOperand) {
    const kind = kindsOfCode[code] ?? CompletionItemKind.EnumMember;
    return names.map((label) => ({ label, kind, ...(isLabel && { insertText: `${label} = ` }) }));
  }
  const { complete, declared } = ruleset ? withSecrets(ruleset) : {};
  const choice = (label: string): CompletionItem => {
    const bare = formulaName(label);
    const needsQuotes = !/^\p{L}/u.test(bare) || names.includes(bare) || reservedWords.has(bare);
    return {
      label,
      kind: CompletionItemKind.EnumMember,
      detail: 'choice',
      insertText: isQuoted ? label : needsQuotes ? `"${label}"` : bare,
    };
  };
  return [
    ...choices.map(choice),
    ...[...new Set(names)].map((name) => nameItem(name, complete, path)),
    ...[...(declared?.tables ?? [])].map(([label]) => {
      const keys = complete?.tables.find(({ name }) => name === label)?.keys.map(({ column }) => column);
      return { label, kind: CompletionItemKind.Struct, detail: `${label}(${keys?.join(', ') ?? '…'})` };
    }),
    ...[...(declared?.rules ?? [])]
      .filter(([label]) => path[0] !== 'rules' || formulaName(path[1] ?? '') !== label)
      .map(([label, { declaration }]) => ({
        label,
        kind: CompletionItemKind.Method,
        detail: `${label}(${Object.keys(declaration.inputs ?? {})
          .map((name) => `${name} = …`)
          .join(', ')})`,
      })),
    ...(['apply', 'refuse'].includes(path[2] ?? '') ? sheetsOf(ruleset && withSecrets(ruleset), path) : []),
    ...functionNames.map((label) => {
      const { usage, gives } = functionHelp(label);
      return { label, kind: CompletionItemKind.Function, detail: usage, documentation: gives };
    }),
  ];
}

function sheetsOf(ruleset: Probed['ruleset'], [, id = '']: readonly string[]): CompletionItem[] {
  const { rules, sheets = [] } = ruleset?.declared ?? {};
  const roles = Object.keys(rules?.get(formulaName(id))?.declaration.sheets ?? {});
  return [...roles, ...[...sheets].map(([name]) => name)].map((label) => ({
    label,
    kind: CompletionItemKind.Class,
    detail: 'sheet',
  }));
}

function nameItem(label: string, complete: Ruleset | undefined, [kind, id]: readonly string[]): CompletionItem {
  const owner = (kind === 'sheets' ? complete?.sheets : kind === 'rules' ? complete?.rules : [])?.find(
    (one) => one.id === id,
  );
  const part = [...(owner?.inputs ?? []), ...(owner?.steps ?? [])].find(({ name }) => name === label);
  const value = part ? undefined : complete?.values.find(({ name }) => name === label);
  if (value) return { label, kind: CompletionItemKind.Constant, detail: value.formula.text };
  return {
    label,
    kind: CompletionItemKind.Variable,
    detail: part && part.type.kind !== 'result' ? describe(part.type as StaticType) : undefined,
  };
}
