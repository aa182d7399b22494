import type { YAMLError } from 'yaml';
import { error, type Finding } from '../../diagnostics/finding.ts';
import type { Fix } from '../../diagnostics/fix.ts';
import { lineAround, placeAt, type Source } from '../source.ts';
import { indentationFindings } from './indentation.ts';

interface Mistake {
  /** Matches the line up to the spot at fault. */
  before: RegExp;
  message: string;
  hint: string;
  fix?: Fix;
}

const key = String.raw`^ *(?:- +)?[^\s:"'[{#][^:]*: +`;
const quoteIt = 'Put the whole value in quotes: \'…\' if it holds double quotes, and otherwise "…".';

const usualMistakes: Mistake[] = [
  {
    before: /^ *(?=\t)/,
    message: 'This line is indented with a tab.',
    hint: 'Indent with spaces, two for each level.',
    fix: { kind: 'indent' },
  },
  {
    before: new RegExp(String.raw`${key}(?="[^"]*" *[^\s#]|'[^']*' *[^\s#'])`),
    message: 'This value starts with a quote, so YAML ends it at the closing quote.',
    hint: quoteIt,
    fix: { kind: 'quote' },
  },
  {
    before: new RegExp(String.raw`${key}(?="[^"]*$|'[^']*$)`),
    message: 'This quote is never closed.',
    hint: 'Add the closing quote.',
  },
  {
    before: new RegExp(String.raw`${key}(?=\[[^\]]*$|\{[^}]*$)`),
    message: 'This bracket is never closed.',
    hint: 'Add the closing bracket.',
  },
  {
    before: new RegExp(String.raw`${key}(?=[[{].*[^\]}\s] *$)`),
    message: 'This value starts with a bracket, so YAML reads it as a list that ends at the closing bracket.',
    hint: `${quoteIt} To group part of a formula, use ( ).`,
    fix: { kind: 'quote' },
  },
  {
    before: new RegExp(String.raw`${key}(?=>=|> *\d|[%*] )`),
    message: 'A value cannot start with this sign.',
    hint: 'In a formula, put what it applies to in front, as in "roll >= 10". Text goes in quotes.',
  },
  {
    before: new RegExp(String.raw`${key}(?=[@\x60%*&!,]|[>|] *[^\s+-]|[-?] )`),
    message: 'This value starts with a sign that has a meaning of its own in YAML.',
    hint: quoteIt,
    fix: { kind: 'quote' },
  },
  {
    before: new RegExp(String.raw`${key}[^\s"'[{][^#]*?(?=:(?: |$))`),
    message: 'A colon inside a value starts a new key.',
    hint: `${quoteIt} In a formula, a choice is written "if … then … else …".`,
    fix: { kind: 'quote' },
  },
  {
    before: /^ *[\p{L}\p{N}_-]+(?=:\S)/u,
    message: 'A space is missing after this colon.',
    fix: { kind: 'replace', text: ': ' },
    hint: 'Write "name: value".',
  },
  {
    before: /^ *[\p{L}\p{N}_-]+ *(?==)/u,
    message: 'A key takes a colon, not an equals sign.',
    fix: { kind: 'replace', text: ':' },
    hint: 'Write "name: value".',
  },
];

const longestLine = 1000;

/** One slip makes the YAML parser stumble on the lines after it too, so those are reported only for a known mistake. */
export function yamlFindings(errors: readonly YAMLError[], source: Source): Finding[] {
  const findings = new Map<number, Finding>();
  const misaligned = indentationFindings(source);
  for (const { code, message, pos } of errors.slice(0, 100)) {
    const offset = Math.max(0, Math.min(pos[0], source.text.length - 1));
    // An open quote or bracket is noticed only further down.
    const isLate = code === 'MISSING_CHAR' || message.startsWith('Flow ');
    const known = mistakeOn(offset, source) ?? (isLate ? openedBefore(offset, source) : undefined);
    if (known) findings.set(known.place.line, known);
    else if (findings.size === 0 && misaligned.length === 0) {
      const hint = /INDENT|IMPLICIT_KEY|MISSING_CHAR/.test(code)
        ? 'Write each entry as "name: value", lined up with its neighbours, and end the frontmatter with a line of ---.'
        : quoteIt;
      const place = placeAt(source, offset);
      findings.set(
        place.line,
        error('yaml', `The frontmatter is not valid YAML here. ${message}.`, place, {
          hint,
          fixes: hint === quoteIt ? [{ kind: 'quote' }] : [],
        }),
      );
    }
  }
  // A line that could not be read may throw out the next one.
  const unexplained = misaligned.filter(({ place }) => !findings.has(place.line) && !findings.has(place.line - 1));
  return [...findings.values(), ...unexplained];
}

function mistakeOn(offset: number, source: Source): Finding | undefined {
  const [from, to] = lineAround(source.text, offset);
  if (to - from > longestLine) return undefined;
  for (const { before, message, hint, fix } of usualMistakes) {
    const match = before.exec(source.text.slice(from, to));
    if (match) return error('yaml', message, placeAt(source, from + match[0].length, 1), { hint, fixes: fix && [fix] });
  }
  return undefined;
}

function openedBefore(offset: number, source: Source): Finding | undefined {
  const openings = source.text.slice(0, offset).matchAll(/: +(?:"[^"\n]*|'[^'\n]*|\[[^[\]\n]*|\{[^{}\n]*)$/gm);
  const last = [...openings].at(-1);
  return last && mistakeOn(last.index, source);
}
