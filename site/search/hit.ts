import type { Matcher } from './matcher.ts';
import type { Fragment } from './pagefind.ts';

export interface Hit {
  kind: 'section' | 'row' | 'calculator';
  /** Without the base. */
  url: string;
  title: string;
  /** The id of its ruleset or top folder. */
  part?: string;
  /** The page and section that it stands in. */
  within: string[];
  excerpt: { text: string; matched: boolean }[];
  score: number;
}

/** A run of a section's words: a table row, or the prose between tables. */
interface Stretch {
  words: string[];
  row?: { id: string; name: string };
}

/** A page's alias is often the name of one of its sections, which is then the better hit. */
const aliasShare = 0.9;
/** A calculator stands beside the section that explains it, and often has its title. */
const calculatorShare = 0.9;

/** Pagefind finds a section. The hit is the row within it, where that row answers better than the section does. */
export function hitOf(fragment: Fragment, score: number, matcher: Matcher, narrowedTo?: string): Hit {
  const { meta, filters } = fragment;
  const kind = filters.kind?.[0] === 'calculator' ? 'calculator' : 'section';
  const { url, part } = placeOf(fragment, narrowedTo);
  const aliasFits = meta.aliases?.split(', ').map((alias) => aliasShare * matcher.fit(alias)) ?? [];
  const sectionFit = Math.max(matcher.fit(meta.title), ...aliasFits);
  const answered = matcher.termsIn(meta.title);
  const unanswered = matcher.terms.filter((term) => !answered.includes(term));
  const worth = ({ words, row }: Stretch): number =>
    matcher.termsIn(words.join(' '), unanswered).length + (row ? matcher.fit(row.name) - 0.01 : 0);
  const best = stretchesOf(fragment).reduce((a, b) => (worth(b) > worth(a) ? b : a));

  const row = sectionFit < aliasShare && unanswered.length > 0 ? best.row : undefined;
  const rowFit = row ? matcher.fit(row.name) : 0;
  const hit = {
    part,
    score: score * (kind === 'calculator' ? calculatorShare : 1) * (1 + 3 * Math.max(sectionFit, rowFit) ** 2),
  };
  const page = meta.page === undefined || meta.page === meta.title ? [] : [meta.page];
  if (row) {
    const rest = best.words.slice(row.name.split(' ').length);
    const rowUrl = `${url.replace(/#.*/, '')}#${encodeURIComponent(row.id)}`;
    return {
      ...hit,
      kind: 'row',
      url: rowUrl,
      title: row.name,
      within: [...page, meta.title],
      excerpt: excerptOf(rest, matcher),
    };
  }
  const words = fragment.content.replace(/\.$/, '') === meta.title ? [] : best.words;
  return { ...hit, kind, url, title: meta.title, within: page, excerpt: excerptOf(words, matcher) };
}

/** What a base shares with its house rules is listed once, under the base, unless the search is narrowed to those. */
function placeOf({ raw_url: url, filters }: Fragment, narrowedTo?: string): Pick<Hit, 'url' | 'part'> {
  const versions = new Map(filters.version?.map((version) => version.split(' ') as [part: string, page: string]));
  const page = versions.get(narrowedTo ?? '');
  return page === undefined
    ? { url, part: filters.part?.find((part) => !versions.has(part)) }
    : { url: url.replace(/^[^#]*/, () => page), part: narrowedTo };
}

function stretchesOf({ content, anchors }: Fragment): Stretch[] {
  const words = content.split(/\s+/);
  const starts = [{ element: '', id: '', text: '', location: 0 }, ...anchors];
  return starts.map(({ element, id, text = '', location }, index) => ({
    words: words.slice(location, starts[index + 1]?.location),
    row: element === 'h6' ? { id, name: text } : undefined,
  }));
}

const excerptLength = 26;
const leadIn = 6;

function excerptOf(words: string[], matcher: Matcher): Hit['excerpt'] {
  const marked = words.map((text) => ({ text, matched: matcher.termsIn(text).length > 0 }));
  const firstMatch = marked.findIndex((word) => word.matched);
  const start = firstMatch < 2 * leadIn ? 0 : firstMatch - leadIn;
  const gap = { text: '…', matched: false };
  return [
    ...(start > 0 ? [gap] : []),
    ...marked.slice(start, start + excerptLength),
    ...(start + excerptLength < words.length ? [gap] : []),
  ];
}
