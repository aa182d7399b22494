/* The text that a wiki keeper pastes. */
import { referenced } from '../../src/emit/export/references.ts';
import type { Link } from '../widget/link.ts';
import type { Snippet } from './hosts.ts';

export interface Embeddable {
  title: string;
  base: string;
  /** Where it stands alone. */
  href: string;
  /** The custom element, and the attribute that names it. */
  element: [tag: string, attribute: string, value: string];
  link: Link;
}

function inAttribute(text: string): string {
  return referenced(text.replaceAll('&', '&amp;'), /[<>"{]/g);
}

/** With nothing that a wiki would take for its own markup, or for the end of the sentence. */
function pastable({ href }: URL): string {
  return href.replace(/['()*!]|(?<=\?.*)[-._]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function scriptOf({ base }: Embeddable): string {
  return pastable(new URL(`${base}assets/embed.js`, location.href));
}

export function addressOf({ href, link }: Embeddable, theme: string): string {
  const address = new URL(href, location.href);
  address.search = String(new URLSearchParams(theme ? [...link, ['theme', theme]] : link));
  return pastable(address);
}

export function snippetOf(kind: Snippet, subject: Embeddable, theme: string, height: number): string {
  const address = addressOf(subject, theme);
  if (kind === 'link') return address;
  if (kind === 'frame') {
    return `<iframe src="${inAttribute(address)}" title="${inAttribute(subject.title)}" width="100%" height="${height}" style="border:0;max-width:30rem" loading="lazy"></iframe>`;
  }
  const [tag, ...naming] = subject.element;
  const attributes = [naming, ['inputs', String(new URLSearchParams(subject.link))], ['theme', theme]]
    .map(([name = '', value]) => (value ? ` ${name}="${inAttribute(value)}"` : ''))
    .join('');
  // The link inside shows wherever the script is removed. A host may read Markdown or a template in its words.
  const fallback = `<a href="${inAttribute(address)}">${referenced(subject.title, /[&<>{}[\]*_`|\\]/g)}</a>`;
  return `<script src="${inAttribute(scriptOf(subject))}" async></script>\n<${tag}${attributes}>${fallback}</${tag}>`;
}
