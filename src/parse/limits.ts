import type { Place } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { placeAt, type Source } from './source.ts';

const split = 'Split it into several pages.';

/** What one file may hold. Each is well above what real books need. Time and memory are bounded from outside. */
export const limits = {
  fileSize: { most: 10_000_000, of: 'characters in one file', hint: split },
  lines: { most: 100_000, of: 'lines in one file', hint: split },
  nesting: {
    most: 300,
    of: 'levels of nesting',
    hint: 'Flatten the lists, quotes or brackets here, and close each HTML tag.',
  },
  repeats: {
    most: 50_000_000,
    of: 'characters that a file repeats, through reference links, YAML aliases, unclosed tags or wide tables',
    hint: 'Shorten what is repeated, and close each HTML tag in the paragraph that opens it.',
  },
} as const;

/** Without a place, it is reported at the start of the file. */
export function refuse(limit: keyof typeof limits, place?: Place): never {
  const { most, of, hint } = limits[limit];
  return fail('limit', `This is past the limit of ${most.toLocaleString('en')} ${of}.`, { place, hint });
}

/** What a repeated cell, tag or YAML entry counts for beside its text: about the room that it takes. */
export const partSize = 100;

/** Some text is written once and used many times, so a small file could fill the memory of a later stage. */
export function repeatCounter(): (characters: number, place: Place) => void {
  let repeated = 0;
  return (characters, place) => {
    repeated += characters;
    if (repeated > limits.repeats.most) refuse('repeats', place);
  };
}

const tooDeep = `{${limits.nesting.most + 1}}`;
const piledMarkers = new RegExp(String.raw`^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t]))${tooDeep}`, 'm');
/** Comparing names sorts the accents of each letter, in one long step that nothing can interrupt. */
const piledAccents = new RegExp(String.raw`(?<!\p{M})\p{M}${tooDeep}`, 'u');

/** The limits that can be told at a glance, before any parser runs. */
export function checkLimits(file: Source): void {
  if (file.pointAt(Math.max(0, file.text.length - 1)).line > limits.lines.most) refuse('lines');
  for (const pile of [piledMarkers, piledAccents]) {
    const offset = file.text.search(pile);
    if (offset >= 0) refuse('nesting', placeAt(file, offset));
  }
}

/** How deep a text nests shows only when it is parsed, and a parser may run out of stack on the way. */
export function withinStack<Parsed>(parse: () => Parsed, place: Place): Parsed {
  try {
    return parse();
  } catch (caught) {
    if (caught instanceof RangeError) refuse('nesting', place);
    throw caught;
  }
}
