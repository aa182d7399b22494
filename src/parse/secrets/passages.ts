// Secrets are cut out of a page's text before it is parsed, so no tree, table or link ever holds one.
import { warning, type Finding } from '../../diagnostics/finding.ts';
import type { Span } from '../../diagnostics/source-text.ts';
import { placeAt, without, type Source } from '../source.ts';
import { fencedSecrets } from './fenced-secrets.ts';
import { hiddenElements } from './hidden-html.ts';
import { markedBlocks, orphanedFootnotes } from './marked-blocks.ts';
import type { Withheld } from './marks.ts';
import { outsideCode } from '../prose/outside-code.ts';
import type { Passage } from './passage.ts';

/** `source` has lost its comments already, and `body` has not. */
export function withoutSecrets(source: Source, body: Source, withheld: Withheld[], findings: Finding[]): Source {
  const { text } = source;
  const marked = outsideCode([...markedBlocks(text), ...fencedSecrets(text), ...hiddenElements(text)], source);
  const shown = cutOut(source, marked, withheld, findings);
  return shown === body ? shown : cutOut(shown, orphanedFootnotes(shown.text, body.text), withheld, findings);
}

/** The passages are in the order of their marks. */
export function cutOut(
  source: Source,
  passages: readonly Passage[],
  withheld: Withheld[],
  findings: Finding[],
): Source {
  const cuts: Span[] = [];
  for (const passage of passages) {
    const { from, reason } = passage;
    const done = cuts.at(-1)?.[1] ?? 0;
    // One that starts inside another may still end after it, as a <div> that opens in a callout does.
    if (done === source.text.length || (from < done && !passage.isFenced)) continue;
    const span = passage.span();
    if (!span) findings.push(unclosed(source, from));
    const [start, end] = withItsLines(source.text, span ?? [from, source.text.length]);
    if (end <= done) continue;
    cuts.push([Math.max(start, done), end]);
    withheld.push({ place: placeAt(source, from, end - start), reason });
  }
  return without(source, cuts);
}

/** A row that is cut out must leave no blank line to end its table. Between paragraphs, one more does no harm. */
function withItsLines(text: string, [from, to]: Span): Span {
  const isRow =
    text[from - 1] === '\n' && text[to] === '\n' && /^[ \t>]*(?:\||[-*+] |\d+[.)] )/.test(text.slice(from, from + 50));
  return [from, isRow ? to + 1 : to];
}

function unclosed(source: Source, offset: number): Finding {
  const message = 'This secret is never closed, so the rest of the page is hidden.';
  return warning('unclosed-comment', message, placeAt(source, offset), { hint: 'Add its closing mark.' });
}
