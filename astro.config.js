// The shipped site. `npx astro build` writes it to _site/, once `npm run build` has made its scripts.
import { defineConfig } from 'astro/config';
import { manual } from './scripts/manual/integration.ts';
import sealawyer from './src/astro/index.ts';

export default defineConfig({
  srcDir: 'site',
  outDir: '_site',
  integrations: [sealawyer({ base: '/', links: { 'The manual': '/manual/' } }), manual('manual')],
});
