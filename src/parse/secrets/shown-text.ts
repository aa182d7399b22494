import type { Finding } from '../../diagnostics/finding.ts';
import { brewMetadata } from '../dialects/homebrewery.ts';
import { withBlocksOpened } from '../dialects/plain-markdown.ts';
import { propertiesOf } from '../dialects/properties.ts';
import { splitFrontmatter, type Block } from '../frontmatter/block.ts';
import { readFrontmatter, withNamesFrom, type Declared } from '../frontmatter/read-frontmatter.ts';
import { checkLimits } from '../limits.ts';
import type { SourceFile } from '../page.ts';
import { withoutComments } from '../prose/comments.ts';
import { placeAt, sourceOf, type Source } from '../source.ts';
import { csvAsPage, isCsv } from '../tables/csv-table.ts';
import type { Withheld } from './marks.ts';
import { markInBody, markInName } from './pages.ts';
import { withoutSecrets } from './passages.ts';

export interface Parts {
  file: Source;
  /** All that follows the frontmatter. */
  body: Source;
  block?: Block;
  declared: Declared;
}

export function partsOf({ path, text }: SourceFile, findings: Finding[], onRead?: Source['onRead']): Parts {
  const file = { ...sourceOf(path, text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n')), onRead };
  checkLimits(file);
  const { block, body } = isCsv(path) ? { block: undefined, body: csvAsPage(file) } : splitFrontmatter(file);
  const declared = readFrontmatter(path, block, findings);
  const metadata = block ? undefined : brewMetadata(body.text);
  return { file, body, block, declared: metadata ? withNamesFrom(metadata, declared, placeAt(body, 0)) : declared };
}

/** The body without its secrets, and what its marks add to the frontmatter. */
export function shownText(
  { file, body, block, declared: first }: Parts,
  findings: Finding[],
): { declared: Declared; shown: Source } {
  const passages: Withheld[] = [];
  const plain = withoutComments(body, findings, passages);
  // A `publish: false` must hold even under a comment.
  const late = body === file ? splitFrontmatter(plain) : undefined;
  const declared = late?.block ? readFrontmatter(file.file, late.block, findings) : first;
  const prose = late?.body ?? plain;

  const { insists, whole = markInBody(body, insists) ?? (insists ? undefined : markInName(file.file)) } =
    declared.secrecy ?? {};
  // A secret page keeps its passages, since the GM's own rules may need their tables.
  const cut = (source: Source, before: Source): Source =>
    whole ? source : withoutSecrets(source, before, passages, findings);
  const closed = cut(prose, body);
  const opened = withBlocksOpened(closed, propertiesOf(late?.block ?? block));
  const shown = opened === closed ? closed : cut(withoutComments(opened, findings, passages), opened);
  const secrecy = { whole, insists, passages };
  return { declared: { ...declared, published: declared.published && !whole, secrecy }, shown };
}
