// What a result does to the sheets. Its formulas read the rule's inputs and steps, and the sheets as they were before.
import type { Finding } from '../../diagnostics/finding.ts';
import { fail, known } from '../../diagnostics/rule-error.ts';
import { placeWithin } from '../../diagnostics/source-text.ts';
import { remembered } from '../../evaluate/remembered.ts';
import type { Apply, SheetPart, Step } from '../../model/bundle.generated.ts';
import type { Keyed } from '../../parse/located.ts';
import { attemptAll, attemptEach } from '../attempt.ts';
import type { DeclarationOf } from '../declarations.ts';
import { entriesOf, placeOf } from '../declared-names.ts';
import { compileFormula } from '../formula/formula.ts';
import { mention, refuse, typed } from '../formula/typed.ts';
import { yesOrNo, type StaticType } from '../formula/types.ts';
import { partSymbol } from '../mention.ts';
import type { Block } from '../rule/block.ts';
import { detailsOf } from '../rule/steps.ts';
import type { Scope } from '../scope.ts';
import type { Roles } from './roles.ts';

export function compileApply(declaration: DeclarationOf['rules'], block: Block, roles: Roles): Apply | undefined {
  const { apply, refuse: reasons } = declaration;
  if (!apply && !reasons) return undefined;
  const reads = new Map<string, Apply['reads'][number]>();
  /** In a line for `every` sheet of a kind, that kind's name means the one whose turn it is. */
  const scopeFor = (to?: SheetPart): Scope => ({
    ...block.scope,
    readSheet: (role, { name, span }, context) => {
      const place = placeWithin(context.source, span);
      if (!roles.has(role.name, place)) return undefined;
      const local = context.scope.locals.get(role.name);
      if (local?.state === 'ready' && ['row', 'record', 'result'].includes(local.type.kind)) {
        if (!roles.sheetOf(role.name, place).partNames.includes(name)) return undefined;
        refuse(
          context,
          role.span,
          'ambiguous-name',
          `"${role.name}" is both a sheet and a name in this rule.`,
          'Rename one of them.',
        );
      }
      mention(context, role.span, roles.symbolOf(role.name, place));
      const { part, field, step, sheet } = roles.partOf(role.name, name, place);
      mention(context, span, partSymbol(sheet.symbol, part.part));
      const from = to?.every && ofEvery(part).role === to.role ? ofEvery(part) : part;
      const written = `${from.role}.${from.part}`;
      const { slot } = remembered(reads, written, () => ({ from, slot: block.nextSlot++ }));
      const type = step ? step.type : (field.type as StaticType);
      const read = typed({ kind: 'name', name: written, slot }, [role.span[0], span[1]], type);
      return { ...read, mayLack: step?.step.when !== undefined };
    },
  });
  const writes = attemptEach(entriesOf(apply), ([target, written]) => compileWrite(target, written, scopeFor, roles));
  const refusals = attemptEach(entriesOf(reasons), ([reason, condition]): Step => {
    const { formula } = compileFormula(known(detailsOf(condition).formula), scopeFor(), { fits: yesOrNo });
    return { name: reason, label: reason, slot: block.nextSlot++, type: { kind: 'boolean' }, formula };
  });
  return {
    reads: [...reads.values()],
    ...(refusals.length > 0 && { refusals }),
    writes: writes.map(({ to, step }) => ({ to, step: { ...step, slot: block.nextSlot++ } })),
  };
}

const ofEvery = (part: SheetPart): SheetPart => ({ ...part, role: `every ${part.role}`, every: true });

function compileWrite(
  target: string,
  written: Keyed,
  scopeFor: (to: SheetPart) => Scope,
  roles: Roles,
): Apply['writes'][number] {
  const place = placeOf(written);
  const named = target.replace(/^every\s+(?=\S+\.)/i, '');
  const { part, field, sheet } = roles.partWritten(named, place);
  if (named !== target && !sheet.sheet.many) {
    fail('bad-setting', `There is only one "${part.role}".`, { place, hint: 'Take out "every".' });
  }
  const to = named === target ? part : ofEvery(part);
  const scope = scopeFor(to);
  if (!field) {
    fail('bad-setting', `"${target}" is worked out from the fields of its sheet, so a move cannot set it.`, {
      place,
      hint: 'Set the fields that it is worked out from.',
    });
  }
  const { formula: source, when: condition, ...others } = detailsOf(written);
  if (!source || Object.keys(others).length > 0) {
    fail('bad-step', `The change to "${target}" takes a "formula", and perhaps a "when".`, {
      place,
      hint: 'Work anything else out in a step.',
    });
  }
  const [{ formula }, when] = attemptAll(
    () => compileFormula(source, scope, { fits: field.type as StaticType }),
    () => condition && compileFormula(condition, scope, { fits: yesOrNo }).formula,
  );
  return { to, step: { name: `${to.role}.${to.part}`, label: field.label, slot: 0, type: field.type, when, formula } };
}

/** House rules may take away what an inherited `apply` needs. The rule still answers, so that does not stop the book. */
export function unrecorded(finding: Finding, title: string): Finding {
  return {
    ...finding,
    severity: 'warning',
    message: `Under these house rules a result of "${title}" cannot be recorded. ${finding.message}`,
    hint: 'Say under "apply" in the house rule what it now does to the sheets.',
  };
}
