import { error, type Finding } from '../diagnostics/finding.ts';
import type { Ruleset, Unit } from '../model/bundle.generated.ts';
import { readQuantity, type Notation, type Quantity } from '../model/quantity.ts';
import { compare, smaller, type Rational } from '../model/rational.ts';
import { notationOf, storeNumber } from '../model/stored.ts';
import { reservedWords } from '../parse/formula/syntax.ts';
import type { RulesetDeclaration } from '../parse/frontmatter.generated.ts';
import type { Located } from '../parse/located.ts';
import { entriesOf, placeOf, placeOfText } from './declared-names.ts';
import type { Names } from './scope.ts';

export function isLanguage(tag: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

/** How a ruleset writes its numbers. Units may be declared in any order, and in terms of inherited ones. */
export function compileNotation(
  declaration: Located<RulesetDeclaration> | undefined,
  { language: usualLanguage, units: inherited }: Pick<Ruleset, 'language' | 'units'>,
  findings: Finding[],
): Pick<Ruleset, 'language' | 'units'> {
  const declared = declaration?.language;
  if (declared && !isLanguage(declared.text)) {
    findings.push(
      error('bad-setting', `"${declared.text}" is not a language tag.`, placeOfText(declared), {
        hint: 'Write one such as en, de or pt-BR.',
      }),
    );
  }
  const language = declared && isLanguage(declared.text) ? declared.text : usualLanguage;

  const waiting = new Map(entriesOf(declaration?.units));
  const units: Unit[] = inherited.filter(({ name }) => !waiting.has(name));
  // Each pass reads the units that are given in terms of those read so far.
  for (let before = -1; units.length > before;) {
    before = units.length;
    const notation = notationOf({ language, units });
    for (const [name, worth] of waiting) {
      const size = readQuantity(worth.text, notation);
      if (!isUnitName(name) || !size || !isWorth(size)) continue;
      units.push({ name, base: size.unit ?? name, size: storeNumber(size.value) });
      waiting.delete(name);
    }
  }
  for (const [name, worth] of waiting) {
    findings.push(
      isUnitName(name)
        ? error('bad-unit', `"${worth.text}" does not say what one ${name} is worth.`, placeOfText(worth), {
            hint: 'Write 1 for a base unit, or an amount of another unit, such as "0.1 gp".',
          })
        : error('bad-unit', `"${name}" cannot be the name of a unit.`, placeOf(worth), {
            hint: 'Use one word of letters that formulas do not use already.',
          }),
    );
  }
  return { language, units };
}

/** A base unit is worth a plain 1, and any other some amount of another unit. */
function isWorth({ value, unit }: Quantity): boolean {
  return unit === undefined ? value === 1 : unit !== '%' && compare(value, 0) > 0;
}

function isUnitName(name: string): boolean {
  return /^\p{L}+$/u.test(name) && !reservedWords.has(name.toLowerCase());
}

/** The size of the smallest unit that converts to this one: a copper piece, where gold is the base. */
export function smallestUnit(base: string | undefined, { units }: Notation): Rational {
  const [first = 1, ...others] = [...units.values()].filter(({ unit }) => unit === base).map(({ value }) => value);
  return others.reduce(smaller, first);
}

/** What counts as one whole of a unit. A ruleset that counts in silver still does so when merged with one in gold. */
export function wholeUnit(base: string | undefined, { ownBases }: Names): Rational {
  return base === undefined ? 1 : (ownBases?.get(base) ?? 1);
}
