import { accentOf, lookFiles } from '../parse/site-look.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import { hrefOf } from './addresses.ts';
import type { Entry } from './outline.ts';
import type { Linker } from './prose/links.ts';
import type { Look } from './site.ts';
import { safeStyleSheet } from './style-sheet.ts';
import type { UsedFile } from './used-files.ts';

/** What the home page says under `site_look`. */
export function lookOf({ page }: Entry, { destinationOf, withholding }: Rulebook, linker: Linker, base: string): Look {
  const written = page?.frontmatter.site_look;
  if (!page || !written) return {};
  const pathOf = (from: string, target: string, wiki: boolean, ending = /./): string | undefined => {
    const found = destinationOf(from, { target, wiki });
    return found.kind === 'file' && ending.test(found.path) ? found.path : undefined;
  };
  const hrefOfFile = (file: UsedFile | undefined): string | undefined => file && hrefOf(base, file.address);
  const published = (path: string | undefined): string | undefined => path && hrefOfFile(linker.use(path));

  const [icon, style] = lookFiles.map(
    ({ key, ending }) => written[key] && pathOf(page.file, written[key].text, true, ending),
  );
  const text = style && withholding.attachment(style)?.text;
  const sheet = style && text && safeStyleSheet(text, (url) => published(pathOf(style, url, false)));
  const accent = written.accent && accentOf(written.accent.text);
  return {
    colours:
      accent &&
      `--accent:light-dark(${accent.light},${accent.dark});--accent-wash:color-mix(in srgb,var(--accent) 9%,var(--paper))`,
    icon: published(icon),
    style: style && sheet ? hrefOfFile(linker.useStyleSheet(style, sheet)) : undefined,
  };
}
