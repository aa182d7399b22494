import type { Attachment } from '../parse/secrets/withholding.ts';
import { slugOf, type AddressBook } from './addresses.ts';

/** A file of the rulebook that a published page shows or links to. */
export interface UsedFile extends Attachment {
  /** Relative to the rulebook. */
  path: string;
  address: string;
  /** An `svg` is sealed before it is published; a `download` is renamed so that no browser opens it as a page. */
  kind: 'image' | 'svg' | 'document' | 'download';
}

/** The most bytes of one file. Hosts refuse larger ones, and an SVG is held as text several times over. */
export function mostBytesOf(path: string): number {
  return /\.svg$/i.test(path) ? 20_000_000 : 100_000_000;
}

const images = new Set('apng avif bmp gif ico jpeg jpg png webp'.split(' '));
const documents = new Set('csv docx epub flac json m4a mp3 mp4 ods odt ogg pdf tsv txt wav webm xlsx zip'.split(' '));

export function usedFile(path: string, addresses: AddressBook): UsedFile {
  const segments = path.split('/');
  const [, name = '', written = ''] = /^(.*?)(?:\.([^.]*))?$/s.exec(segments.pop() ?? '') ?? [];
  const extension = written.toLowerCase();
  const kind = kindOf(extension);
  const stem = ['files', ...segments, name].map(slugOf).join('/');
  return { path, kind, address: addresses.claim(stem, kind === 'download' ? '.bin' : `.${extension}`) };
}

function kindOf(extension: string): UsedFile['kind'] {
  if (extension === 'svg') return 'svg';
  if (images.has(extension)) return 'image';
  return documents.has(extension) ? 'document' : 'download';
}

/**
 * An SVG file opened at its own address runs its scripts as part of the site. Inside an `<image>` it runs none and
 * requests nothing, so we publish a frame of the same size around it.
 */
export function sealedSvg(source: string, base64: string): string {
  const openingTag = /<svg\s[^<>]*/.exec(source)?.[0] ?? '';
  const size = ['width', 'height', 'viewBox'].flatMap((name) => {
    const value = new RegExp(`\\s${name}\\s*=\\s*["']([\\w .,%+-]*)["']`).exec(openingTag)?.[1];
    if (value === undefined) return [];
    // The inner picture applies its own origin.
    return [` ${name}="${name === 'viewBox' ? value.trim().replace(/^[^ ,]+[ ,]+[^ ,]+/, '0 0') : value}"`];
  });
  const image = `<image width="100%" height="100%" href="data:image/svg+xml;base64,${base64}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg"${size.join('')}>${image}</svg>\n`;
}
