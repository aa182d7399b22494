// Runs in the project's own pages, behind its <Calculator> and <RollTable>.
import { suggest } from '../diagnostics/wording.ts';
import { hrefOf } from '../render/addresses.ts';
import type { Embed } from '../render/embeds.ts';

export interface Catalogue {
  base: string;
  embeds: Pick<Embed, 'kind' | 'title' | 'paths'>[];
}

export interface FoundEmbed {
  title: string;
  href: string;
  /** Defines the custom elements. */
  script: string;
}

/** Only what is published is in the catalogue, so a secret rule is as unknown as a misspelt one. */
export function findEmbed(catalogue: Catalogue | null, kind: Embed['kind'], name: string): FoundEmbed {
  if (!catalogue) throw new Error('The rules have errors, which Sealawyer has listed in the terminal.');
  const { base, embeds } = catalogue;
  const nameOf = (path: string): string =>
    path.slice('embed/'.length, kind === 'table' ? -'.html'.length : -'/index.html'.length);
  const ofKind = embeds.filter((embed) => embed.kind === kind);
  for (const { title, paths } of ofKind) {
    const path = paths.find((one) => nameOf(one) === name);
    if (path !== undefined) return { title, href: hrefOf(base, path), script: `${base}assets/embed.js` };
  }
  const names = ofKind.flatMap(({ paths }) => paths.slice(0, 1).map(nameOf));
  const hint = suggest(name, names) ?? '';
  throw new Error(
    `The published rules have no ${kind === 'table' ? 'roll table' : kind} called "${name}". ${hint}`.trim(),
  );
}
