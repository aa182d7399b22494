import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import type { Finding, Place } from '../../src/diagnostics/finding.ts';

export interface Target {
  name: string;
  property: fc.Property<unknown[]>;
  /** How many cases it gets for each of FUZZ_RUNS. A quick parser gets more. */
  share?: number;
}

const noise = fc.string({ unit: 'binary', maxLength: 2 });

export const oneOf = (choices: readonly string[]) => fc.constantFrom(...choices);

/** Pieces of a language, mostly, with some noise between them. */
export function soup(pieces: readonly string[], maxLength = 7) {
  const piece = fc.oneof({ weight: 20, arbitrary: oneOf(pieces) }, noise);
  return fc.array(piece, { maxLength, size: 'max' }).map((all) => all.join(''));
}

/** One of the shapes, with each `<name>` in it filled from the part of that name. */
export function filled(shapes: readonly string[], parts: Record<string, fc.Arbitrary<string>>) {
  const piecesOf = (shape: string) =>
    shape.split(/<(\w+)>/).map((piece, at) => (at % 2 === 0 ? fc.constant(piece) : parts[piece]));
  return fc.oneof(...shapes.map((shape) => fc.tuple(...piecesOf(shape)).map((pieces) => pieces.join(''))));
}

/** A valid text after a few slips, each of which takes words and signs out, puts a piece in, or both. */
export function mutated(valid: fc.Arbitrary<string>, pieces: readonly string[], mostSlips = 2) {
  const slip = fc.tuple(fc.noBias(fc.nat()), fc.nat(2), fc.oneof(fc.constant(''), oneOf(pieces), soup(pieces, 2)));
  return fc.tuple(valid, fc.array(slip, { maxLength: mostSlips })).map(([text, slips]) => {
    const parts: string[] = text.match(/\p{L}+|\d+|./gsu) ?? [];
    for (const [at, lost, added] of slips) parts.splice(at % (parts.length + 1), lost, added);
    return parts.join('');
  });
}

/** A place may also be just past the end of its line, where something is missing. */
export function assertInside(place: Place | undefined, text: string): void {
  const line = place && text.split(/\r\n?|\n/)[place.line - 1];
  const isInside = line !== undefined && place!.column >= 1 && place!.column <= line.length + 1;
  assert(isInside, `${JSON.stringify(place)} is not inside the text`);
}

/** What shows when a value was missing or was no number. No generator writes these words. */
export const garbled = /NaN|Infinity|undefined|\[object/;

export function assertSound(findings: readonly Finding[], files: Record<string, string>): void {
  for (const { message, hint = '', place, related = [] } of findings) {
    assert.notEqual(message, '');
    assert.doesNotMatch(`${message} ${hint}`, garbled);
    for (const each of [place, ...related.map((other) => other.place)]) assertInside(each, files[each.file] ?? '');
  }
}
