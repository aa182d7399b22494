/* The text that a wiki keeper pastes. */
import type { Snippet } from './hosts.ts';
import type { Link } from '../widget/link.ts';

export interface Embeddable {
  title: string;
  base: string;
  /** Where it stands alone. */
  href: string;
  /** The custom element, and the attribute that names it. */
  element: [tag: string, attribute: string, value: string];
  link: Link;
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replace(/[<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function addressOf({ href, link }: Embeddable, theme: string): string {
  const address = new URL(href, location.href);
  address.search = String(new URLSearchParams(theme ? [...link, ['theme', theme]] : link));
  return address.href;
}

export function snippetOf(kind: Snippet, subject: Embeddable, theme: string, height: number): string {
  const address = addressOf(subject, theme);
  if (kind === 'link') return address;
  if (kind === 'frame') {
    return `<iframe src="${escaped(address)}" title="${escaped(subject.title)}" width="100%" height="${height}" style="border:0;max-width:30rem" loading="lazy"></iframe>`;
  }
  const [tag, ...naming] = subject.element;
  const attributes = [naming, ['inputs', String(new URLSearchParams(subject.link))], ['theme', theme]]
    .map(([name = '', value]) => (value ? ` ${name}="${escaped(value)}"` : ''))
    .join('');
  const script = new URL(`${subject.base}assets/embed.js`, location.href).href;
  // The link inside shows wherever the script is removed.
  const fallback = `<a href="${escaped(address)}">${escaped(subject.title)}</a>`;
  return `<script src="${escaped(script)}" async></script>\n<${tag}${attributes}>${fallback}</${tag}>`;
}
