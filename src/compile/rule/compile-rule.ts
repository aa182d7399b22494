// A rule is a block of inputs and then steps, each of which can read those before it. A step may be a process, which
// has a block of its own.
import { advise } from '../../diagnostics/advice.ts';
import type { Finding } from '../../diagnostics/finding.ts';
import { fail, known } from '../../diagnostics/rule-error.ts';
import type { Rule } from '../../model/bundle.generated.ts';
import { fold, formulaName, labelOf } from '../../model/names.ts';
import type { RuleDeclaration } from '../../parse/frontmatter.generated.ts';
import { itemsOf, type Located, type Scalar } from '../../parse/located.ts';
import type { Page } from '../../parse/page.ts';
import { attemptEach, reporting } from '../attempt.ts';
import type { Declared } from '../declarations.ts';
import { idFor, placeOf, placeOfText } from '../declared-names.ts';
import { symbolOf } from '../mention.ts';
import { namesAt, pageScope, type CompiledRule, type Names } from '../scope.ts';
import { compileApply, unrecorded } from '../sheet/apply.ts';
import { checkNamingInputs, checkRoles, Roles, rolesOf } from '../sheet/roles.ts';
import { compileSequels } from '../sheet/sequels.ts';
import { Block } from './block.ts';
import { checkDistinct, compileInputs } from './inputs.ts';
import { decisionOf, shownSteps, trackedInputs } from './roles.ts';
import { Salvage } from './salvage.ts';
import { compileSteps, resultOf, withInnerSteps } from './steps.ts';

type Declaration = Located<RuleDeclaration>;

/** A part that has a fault is reported and left out, so that the rest can still be checked, and so can the rule's callers. */
export function compileRule(declared: Declared<Declaration>, names: Names): CompiledRule {
  const { name: id, place, page, declaration } = declared;
  if (!declaration.steps) {
    fail('missing-key', `"${id}" has no "steps".`, { place, hint: 'Add "steps:", indented under it.' });
  }
  const title = declaration.title?.text ?? labelOf(id);
  const owner = symbolOf(declared);
  const salvage = new Salvage(place);
  const block = new Block({
    ...pageScope(names, page),
    rule: formulaName(id),
    owner,
    onPartialCall: salvage.onPartialCall,
  });
  const roles = new Roles(declaration.sheets, block.scope);
  const inputs = compileInputs(declaration.inputs, block, roles, salvage.each);
  const steps = compileSteps(declaration.steps, block, salvage.each);
  const section = salvage.part(() => sectionOf(declaration.section, title, page));
  const declaredRoles = salvage.part(() => roles.declared()) ?? [];
  salvage.part(() => checkId(id, declaration));
  salvage.part(() => checkDistinct(declaration.inputs, declaration.steps, 'an input'));

  const brokenInputs = namesLacking(declaration.inputs, inputs);
  const brokenSteps = namesLacking(
    declaration.steps,
    steps.map(({ step }) => step),
  );
  const parts = { inputs, steps, broken: brokenInputs.union(brokenSteps) };
  const show = salvage.part(() => shownSteps(declaration, parts)) ?? [];
  const decision = salvage.part(() => decisionOf(declaration, parts));
  const track = salvage.part(() => trackedInputs(declaration, parts));
  salvage.part(() => checkNamingInputs(inputs, declaredRoles));
  const { findings: faults, isPartial } = salvage.close();
  known(names.linker).report(faults);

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
    result: { ...resultOf(steps, id), owner, broken: brokenSteps },
    isPartial,
    brokenInputs,
    // Without all its steps a rule rolls other dice.
    examples: (isPartial ? [] : (declaration.examples ?? [])).map((example) => ({ rule, declaration: example })),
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
      // What it can hand on depends on the sheets that all its inputs name.
      if (brokenInputs.size > 0 || (isPartial && declaration.apply && !rule.apply)) return;
      rule.sequels = compileSequels(declaration, rule, block.scope);
    },
  };
}

/** As they are declared, and as a formula would spell them. */
function namesLacking(declared: object | undefined, compiled: readonly { name: string }[]): Set<string> {
  const sound = new Set(compiled.map(({ name }) => name));
  return new Set(Object.keys(declared ?? {}).flatMap((name) => (sound.has(name) ? [] : [name, formulaName(name)])));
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
      fixes: idFor(text) === '' ? [] : [{ kind: 'replace', old: text, text: idFor(text) }],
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
    ...advise(
      wanted,
      headings.map(({ text }) => text),
    ),
  });
}
