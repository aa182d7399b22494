import type { LinkResolver } from '../../parse/links.ts';
import type { Lead } from './markdown.ts';

/** The way from one file of a rulebook to another. */
function pathBetween(from: string, to: string): string {
  const [here, there] = [from.split('/').slice(0, -1), to.split('/')];
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return [...here.slice(shared).map(() => '..'), ...there.slice(shared)].join('/');
}

function encoded(text: string): string {
  return text.replace(/[\s%#?():<>[\]|\\{}]/g, (mark) =>
    mark === '(' ? '%28' : mark === ')' ? '%29' : encodeURIComponent(mark),
  );
}

export interface Leading {
  /** The file that the links stand in, and the one that they are to stand in. */
  from: string;
  to?: string;
  destinationOf: LinkResolver;
  /** Whether a file that is no page may be named. */
  isShown?: (path: string) => boolean;
}

/** Writes each link as a plain path, however its author's tool wrote it. One that leads to nothing public has none. */
export function leadLinks({ from, to = from, destinationOf, isShown = () => true }: Leading): Lead {
  return ({ target, wiki, isEmbed }) => {
    const found = destinationOf(from, { target, wiki });
    if (found.kind === 'external') return /^(https?:\/\/|mailto:|\/\/|data:image\/)/i.test(target) ? target : undefined;
    // The workshop reads only some of a book's pages.
    if (found.kind === 'missing') return found.reason === 'unread' && !wiki && to === from ? target : undefined;
    if (found.kind === 'file') {
      return isShown(found.path) ? (isEmbed ? String : encoded)(pathBetween(to, found.path)) : undefined;
    }
    if (!found.page.published || (isEmbed && !found.anchorFound)) return undefined;
    const path = found.page.file === to && found.anchor && !isEmbed ? '' : pathBetween(to, found.page.file);
    if (isEmbed) return path + (/#.*/.exec(target)?.[0] ?? '');
    return encoded(path) + (found.anchor ? `#${encoded(found.anchor)}` : '');
  };
}
