/* Bundles what runs in the browser into dist/browser/, laid out as it is in a site. A site build only copies it. */
import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

const root = join(import.meta.dirname, '..');
const outdir = join(root, 'dist/browser');

const shared: BuildOptions = {
  absWorkingDir: root,
  outdir,
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: ['chrome123', 'firefox128', 'safari17.5'],
  logLevel: 'warning',
};

const modules = {
  'assets/page': 'site/scripts/page.ts',
  'assets/search': 'site/search/search.tsx',
  'assets/calculator': 'site/calculator/on-page.tsx',
  'assets/dice': 'site/dice/page.tsx',
  'assets/sheets': 'site/sheets/page.tsx',
  'assets/tables': 'site/dice/tables.ts',
  'assets/prose-dice': 'site/dice/prose.tsx',
};

/** They share their common code, since all of them are fetched together. */
const workshop = {
  'assets/workshop/workshop': 'site/workshop/page.tsx',
  'assets/workshop/editor': 'site/workshop/editor/editor.ts',
  'assets/workshop/compiler': 'site/workshop/workers/compiler.ts',
  'assets/workshop/odds': 'site/workshop/workers/odds.ts',
};

const classicScripts = {
  sw: 'site/offline/worker.ts',
  'inline/calculator': 'site/calculator/embed.tsx',
  'inline/table': 'site/dice/table-embed.tsx',
  'inline/sheets': 'site/sheets/embed.tsx',
  'inline/preview': 'site/preview/preview.tsx',
};

const stylesAndIcons = {
  'assets/site': 'site/styles/site.css',
  'assets/workshop/workshop': 'site/workshop/workshop.css',
  'inline/calculator': 'site/calculator/embed.css',
  'inline/table': 'site/dice/table-embed.css',
  'inline/sheets': 'site/sheets/embed.css',
  'assets/icon': 'site/icons/icon.svg',
  'assets/icon-192': 'site/icons/icon-192.png',
  'assets/icon-512': 'site/icons/icon-512.png',
};

await rm(outdir, { recursive: true, force: true });
await Promise.all([
  // Another site's page may be in any encoding, and would read this script in its own.
  build({ ...shared, entryPoints: { 'assets/embed': 'site/embed/on-host.ts' }, format: 'iife', charset: 'ascii' }),
  build({ ...shared, entryPoints: modules, format: 'esm' }),
  build({
    ...shared,
    entryPoints: workshop,
    format: 'esm',
    // Some packages have a build for browsers that needs `document`, which a worker lacks.
    conditions: ['worker'],
    splitting: true,
    chunkNames: 'assets/workshop/[hash]',
    loader: { '.md': 'text' },
  }),
  build({ ...shared, entryPoints: classicScripts, format: 'iife' }),
  build({
    ...shared,
    entryPoints: stylesAndIcons,
    loader: { '.woff2': 'file', '.svg': 'copy', '.png': 'copy' },
    assetNames: 'assets/fonts/[name]',
  }),
]);

// The font's licence asks to travel with it.
await copyFile(
  new URL(import.meta.resolve('@fontsource-variable/literata/LICENSE')),
  join(outdir, 'assets/fonts/OFL.txt'),
);
