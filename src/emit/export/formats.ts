// Every export format, under the name that `--format` knows it by.
export { bbcode } from './bbcode.ts';
export { csv } from './csv.ts';
export { dokuwiki } from './dokuwiki.ts';
export { foundry } from './foundry.ts';
export { html } from './html.ts';
export { markdown } from './markdown.ts';
export { mediawiki } from './mediawiki.ts';
