import type { Mention } from '../../compile/mention.ts';
import { spotOf } from '../../diagnostics/finding.ts';
import type { SourceText } from '../../diagnostics/source-text.ts';
import { isScalar, type Keyed, type Scalar } from '../../parse/located.ts';
import { partsOf, textOf } from '../written.ts';
import { piecesOf } from './reader.ts';

/** By where they stand and what they say. A step or a value is the same in its short form and its long one. */
function scalarsIn(node: Keyed, path = ''): [string, Scalar][] {
  if (isScalar(node)) return [[`${path}: ${textOf(node)}`, node]];
  return partsOf(node).flatMap(([key, inner]) =>
    scalarsIn(inner, /^(?:formula|change|\d+)$/.test(key) ? path : `${path}/${key}`),
  );
}

const wordsOf = (source: SourceText): SourceText[] => piecesOf(source, /[\p{L}\p{M}\p{N}_]+/gu);

/** A formula that a house rule only repeats is not compiled again. Its words name what those of the inherited one do. */
export function restated(written: Keyed, merged: Keyed, inFormulas: ReadonlyMap<string, Mention[]>): Mention[] {
  const inherited = new Map(scalarsIn(merged));
  return scalarsIn(written).flatMap(([key, own]) => {
    const other = inherited.get(key);
    if (!other || other === own) return [];
    const theirs = wordsOf(other).map(({ place }) => inFormulas.get(spotOf(place)) ?? []);
    return wordsOf(own).flatMap(({ place }, at) =>
      (theirs[at] ?? []).map(({ symbol, type }) => ({ place, symbol, type })),
    );
  });
}
