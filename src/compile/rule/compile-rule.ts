// A rule is a block of inputs and then steps, each of which can read those before it. A step may be a process, which
// has a block of its own.
import type { Finding } from '../../diagnostics/finding.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import { suggest } from '../../diagnostics/wording.ts';
import type { Rule } from '../../model/bundle.generated.ts';
import { fold, formulaName, labelOf } from '../../model/names.ts';
import type { RuleDeclaration } from '../../parse/frontmatter.generated.ts';
import { itemsOf, type Located, type Scalar } from '../../parse/located.ts';
import type { Page } from '../../parse/page.ts';
import { attemptAll, attemptEach, reporting } from '../attempt.ts';
import type { Declared } from '../declarations.ts';
import { idFor, placeOf, placeOfText } from '../declared-names.ts';
import { namesAt, pageScope, type CompiledRule, type Names } from '../scope.ts';
import { compileApply, unrecorded } from '../sheet/apply.ts';
import { checkNamingInputs, checkRoles, Roles, rolesOf } from '../sheet/roles.ts';
import { compileSequels } from '../sheet/sequels.ts';
import { Block } from './block.ts';
import { checkDistinct, compileInputs } from './inputs.ts';
import { decisionOf, shownSteps, trackedInputs } from './roles.ts';
import { compileSteps, resultOf, withInnerSteps } from './steps.ts';

type Declaration = Located<RuleDeclaration>;

export function compileRule({ name: id, place, page, declaration }: Declared<Declaration>, names: Names): CompiledRule {
  if (!declaration.steps) {
    fail('missing-key', `"${id}" has no "steps".`, { place, hint: 'Add "steps:", indented under it.' });
  }
  const title = declaration.title?.text ?? labelOf(id);
  const block = new Block({ ...pageScope(names, page), rule: formulaName(id) });
  const roles = new Roles(declaration.sheets, block.scope);
  const [inputs, steps, section, declaredRoles] = attemptAll(
    () => compileInputs(declaration.inputs, block, roles),
    () => compileSteps(declaration.steps, block),
    () => sectionOf(declaration.section, title, page),
    () => roles.declared(),
    () => checkId(id, declaration),
    () => checkDistinct(declaration.inputs, declaration.steps, 'an input'),
  );
  const parts = { inputs, steps };
  const [show, decision, track] = attemptAll(
    () => shownSteps(declaration, parts),
    () => decisionOf(declaration, parts),
    () => trackedInputs(declaration, parts),
    () => checkNamingInputs(inputs, declaredRoles),
  );

  const rule: Rule = {
    id,
    title,
    description: declaration.description?.text,
    place,
    section,
    aliases: textsOf(declaration.aliases),
    formerly: textsOf(declaration.formerly),
    inputs,
    steps: steps.map(({ step }) => step),
    show,
    decision,
    track,
  };
  return {
    rule,
    result: resultOf(steps, id),
    examples: (declaration.examples ?? []).map((example) => ({ rule, declaration: example })),
    resultRanges: withInnerSteps(steps).flatMap(({ step, range }) =>
      range ? [{ rule, step, min: range.min, max: range.max }] : [],
    ),
    compileApply() {
      const findings: Finding[] = [];
      rule.apply = reporting(findings, place, () => compileApply(declaration, block, roles));
      rule.roles = rolesOf(rule, declaredRoles);
      const found = findings.map((finding) =>
        namesAt(names, finding.place).isBase ? unrecorded(finding, title) : finding,
      );
      reporting(found, place, () => checkRoles(rule, declaredRoles));
      return found;
    },
    compileSequels() {
      rule.sequels = compileSequels(declaration, rule, block.scope);
    },
  };
}

function textsOf(items: Located<string | string[]> | undefined): string[] | undefined {
  return items && itemsOf(items).map(({ text }) => text);
}

/** Ids, old and new, become folders of the site. */
function checkId(id: string, declaration: Declaration): void {
  const ids = [
    { text: id, place: placeOf(declaration) },
    ...itemsOf(declaration.formerly).map((old) => ({ text: old.text, place: placeOfText(old) })),
  ];
  attemptEach(ids, ({ text, place }) => {
    if (/^[\p{L}\p{N}]+(?:[-_][\p{L}\p{N}]+)*$/u.test(text) && text === text.toLowerCase() && text.length <= 80) return;
    fail('bad-name', `"${text}" cannot be the id of a rule, which is part of an address.`, {
      place,
      hint: `Use up to 80 lower-case letters, digits and hyphens, such as "${idFor(text) || 'make-port'}".`,
    });
  });
}

function sectionOf(section: Scalar | undefined, title: string, { headings }: Page): string | undefined {
  const wanted = section?.text ?? title;
  const heading =
    headings.find(({ text }) => fold(text) === fold(wanted)) ?? headings.find(({ anchor }) => anchor === wanted);
  if (heading || !section) return heading?.anchor;
  return fail('unknown-section', `This page has no heading "${wanted}".`, {
    place: placeOfText(section),
    hint: suggest(
      wanted,
      headings.map(({ text }) => text),
    ),
  });
}
