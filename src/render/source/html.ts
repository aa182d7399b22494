// The HTML of a page comes in scraps, such as a lone opening tag. Each is written anew with only what the site shows.
import { Tokenizer, type Token } from 'parse5';
import { schema } from '../prose/safe-tree.ts';

const tags = new Set(schema.tagNames);
const unseen = new Set(schema.strip);
const nameOf = (allowed: string | readonly [string, ...unknown[]]): string[] =>
  typeof allowed === 'string' && !/^(data|aria)/.test(allowed) ? [allowed.toLowerCase()] : [];

function escaped(text: string): string {
  return text.replace(/[&<>"]|%(?=%)/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Reads the scraps of one page in order. */
export class HtmlScraps {
  /** The elements that are open and that the site leaves out whole, such as a script. */
  readonly #closedOff: string[] = [];
  readonly #lead: (address: string) => string | undefined;

  constructor(lead: (address: string) => string | undefined) {
    this.#lead = lead;
  }

  /** Whether what follows the last scrap is out of sight. */
  get isHiding(): boolean {
    return this.#closedOff.length > 0;
  }

  rewritten(scrap: string): string {
    let written = '';
    const onText = ({ chars }: Token.CharacterToken): void => void (written += this.isHiding ? '' : escaped(chars));
    const ignore = (): void => undefined;
    const handlers = {
      onStartTag: (tag: Token.TagToken) => void (written += this.#opening(tag)),
      onEndTag: (tag: Token.TagToken) => void (written += this.#closing(tag)),
      onCharacter: onText,
      onWhitespaceCharacter: onText,
      onNullCharacter: ignore,
      onComment: ignore,
      onDoctype: ignore,
      onEof: ignore,
    };
    new Tokenizer({}, handlers).write(scrap, true);
    return written;
  }

  #opening({ tagName, attrs, selfClosing }: Token.TagToken): string {
    if (unseen.has(tagName) && !(selfClosing && tagName === 'svg')) this.#closedOff.push(tagName);
    if (this.isHiding || !tags.has(tagName)) return '';
    const allowed = [tagName, '*'].flatMap((of) => schema.attributes?.[of] ?? []).flatMap(nameOf);
    const kept = attrs.flatMap(({ name, value }) => {
      const shown = name === 'href' || name === 'src' ? this.#lead(value) : value;
      return allowed.includes(name) && shown !== undefined ? ` ${name}="${escaped(shown)}"` : [];
    });
    return `<${tagName}${kept.join('')}>`;
  }

  #closing({ tagName }: Token.TagToken): string {
    if (!this.isHiding) return tags.has(tagName) ? `</${tagName}>` : '';
    if (this.#closedOff.at(-1) === tagName) this.#closedOff.pop();
    return '';
  }
}
