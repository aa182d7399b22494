/*
 * Has Astro build the templates into dist/templates/, as code that renders a page on request. A site's build and its
 * preview both call that, so neither waits for a bundler, and an installed Sealawyer needs none.
 */
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AstroIntegration } from 'astro';

const root = join(import.meta.dirname, '..');

const adapter: AstroIntegration = {
  name: 'sealawyer',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'sealawyer',
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- Only its other value is deprecated.
        entrypointResolution: 'auto',
        serverEntrypoint: new URL('../site/render-route.ts', import.meta.url),
        supportedAstroFeatures: { serverOutput: 'stable' },
      }),
  },
};

// Astro reads these as it loads.
process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';
// It would copy this one, the path of the running program, into the bundle.
delete process.env._;
const [{ build }, { passthroughImageService }] = await Promise.all([import('astro'), import('astro/config')]);

await build({
  configFile: false,
  root,
  srcDir: 'site',
  outDir: 'dist/templates',
  output: 'server',
  adapter,
  logLevel: 'warn',
  image: { service: passthroughImageService() },
  // Astro's runtime goes into the bundle, and its licences beside it.
  vite: { ssr: { noExternal: true }, build: { license: { fileName: 'licences.md' } } },
});

// Astro notes where its files stood. A campaign carries a copy of them, which should not name anyone's home folder.
for (const file of globSync('dist/templates/**/*.mjs', { cwd: root }).map((path) => join(root, path))) {
  const code = readFileSync(file, 'utf8').replaceAll(`${pathToFileURL(root).href}/`, 'file:///');
  writeFileSync(file, code.replaceAll(`"${root}/`, '"/'));
}
