/*
 * The one script that another site loads. It shows each embed in a frame, so that it needs no CORS headers, the host's
 * styles cannot reach in, and nothing from a rulebook runs in the host's page.
 */
import { defineElements } from './elements.ts';
import { bringLinksToLife } from './live-links.ts';

const embeds = new URL('../embed/', (document.currentScript as HTMLScriptElement).src);

defineElements(embeds);

// A page may load this many times over, and for several sites.
const once = Symbol.for(`sealawyer ${embeds.href}`);
if (!(once in window)) {
  Object.assign(window, { [once]: true });
  // Where a link's embed goes depends on what follows the link.
  if (document.readyState !== 'loading') bringLinksToLife(embeds);
  else document.addEventListener('DOMContentLoaded', () => bringLinksToLife(embeds));
}
