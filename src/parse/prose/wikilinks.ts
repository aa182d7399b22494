import type { Image, Link } from 'mdast';
import type { Code, Construct, Extension as Syntax, State } from 'micromark-util-types';
import type { Data, Processor } from 'unified';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    wikilink: 'wikilink';
  }
}

const [bang, openRound, open, close] = [33, 40, 91, 93];

/** micromark numbers its line endings below -2, and tabs -2 and -1. */
const endsLine = (code: Code): boolean => code === null || code < -2;

const wikilink: Construct = {
  name: 'wikilink',
  tokenize(effects, ok, nok) {
    const take = (code: Code, next: State): State => {
      effects.consume(code);
      return next;
    };
    const expect =
      (wanted: number, next: State): State =>
      (code) =>
        code === wanted ? take(code, next) : nok(code);
    const after: State = (code) => {
      // `[[1]](address)` is an ordinary link with brackets in its text.
      if (code === openRound) return nok(code);
      effects.exit('wikilink');
      return ok(code);
    };
    const inside: State = (code) => {
      if (code === open || endsLine(code)) return nok(code);
      return take(code, code === close ? expect(close, after) : inside);
    };
    const brackets = expect(
      open,
      expect(open, (code) => (code === close ? nok(code) : inside(code))),
    );
    return (code) => {
      effects.enter('wikilink');
      return code === bang ? take(code, brackets) : brackets(code);
    };
  },
};

const wikilinkSyntax: Syntax = { text: { [bang]: wikilink, [open]: wikilink } };

const wikilinkNodes: NonNullable<Data['fromMarkdownExtensions']>[number] = {
  enter: {
    wikilink(token) {
      this.enter(nodeFor(this.sliceSerialize(token)), token);
    },
  },
  exit: {
    wikilink(token) {
      this.exit(token);
    },
  },
};

/** A remark plugin for `[[Page#Part|alias]]` and `![[picture.png]]`. */
export function remarkWikilinks(this: Processor): void {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(wikilinkSyntax);
  (data.fromMarkdownExtensions ??= []).push(wikilinkNodes);
}

function nodeFor(written: string): Link | Image {
  const embedded = written.startsWith('!');
  // In a table the pipe has to be escaped.
  const [url = '', ...aliases] = written
    .slice(embedded ? 3 : 2, -2)
    .split(/\\?\|/)
    .map((part) => part.trim());
  if (embedded && /\.(?:avif|bmp|gif|jpe?g|png|svg|webp)$/i.test(url)) {
    // As in Markdown's own images, a size comes last: "A map|300".
    return { type: 'image', url, alt: aliases.join('|'), data: { wiki: true } };
  }
  const [alias = ''] = aliases;
  const parts = url.split('#').filter((part) => part !== '' && !part.startsWith('^'));
  const value = alias || parts.join(' › ') || url;
  return {
    type: 'link',
    url,
    children: [{ type: 'text', value }],
    data: embedded ? { wiki: true, embed: true } : { wiki: true },
  };
}
