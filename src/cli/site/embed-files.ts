import { known } from '../../diagnostics/rule-error.ts';
import { embedPage, type Embed } from '../../render/embeds.ts';
import type { Files } from './package-files.ts';

const inline = 'inline/';

/** Our browser files with the embeds added, and without the scripts and styles that exist only to go inside those. */
export function withEmbeds(assets: Files, embeds: readonly Embed[]): Files {
  const textOf = (name: string): string => Buffer.from(known(assets.get(inline + name))).toString();
  const files: Files = new Map([...assets].filter(([path]) => !path.startsWith(inline)));
  const pages = embeds.map((embed) => ({
    paths: embed.paths,
    html: embedPage(embed, textOf(`${embed.kind}.js`), textOf(`${embed.kind}.css`)),
  }));
  for (const { paths, html } of pages) for (const former of paths.slice(1)) files.set(former, html);
  // What has a name today comes last, and so wins over what once had it.
  for (const { paths, html } of pages) files.set(known(paths[0]), html);
  return files;
}
