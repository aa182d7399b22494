/*
 * Compiles the Astro templates into dist/templates.js, with Astro's container to render them. `build` and `dev` call
 * that, so neither waits for a bundler, and an installed Sealawyer needs none.
 */
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { transform } from '@astrojs/compiler-rs';
import { build, type Plugin } from 'esbuild';

const root = join(import.meta.dirname, '..');

const entry = `
import { experimental_AstroContainer as Container } from 'astro/container';
import AnyPage from './site/layouts/any-page.astro';

const container = await Container.create();
export const renderPage = (props) => container.renderToString(AnyPage, { props, partial: false });
`;

const astroFiles: Plugin = {
  name: 'astro',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.astro$/ }, ({ path }) => {
      const { code, diagnostics } = transform(readFileSync(path, 'utf8'), {
        filename: relative(root, path),
        // As Astro calls its compiler by default.
        compact: 'jsx',
        internalURL: 'astro/compiler-runtime',
        resultScopedSlot: true,
        resolvePath: (specifier) => specifier,
      });
      const errors = diagnostics.filter(({ severity }) => severity === 'error').map(({ text }) => ({ text }));
      return { contents: code, loader: 'ts', errors };
    }),
};

const { metafile } = await build({
  absWorkingDir: root,
  stdin: { contents: entry, resolveDir: root },
  outfile: 'dist/templates.js',
  bundle: true,
  format: 'esm',
  platform: 'node',
  metafile: true,
  plugins: [astroFiles],
  logLevel: 'warning',
});

// Astro's runtime is in the bundle, so its licences travel beside it.
const packages = Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const licences = globSync(
  [...new Set(packages)].map((folder) => `${folder}/{LICEN,licen}*`),
  { cwd: root },
).sort();
const texts = licences.map((path) => `# ${path}\n\n${readFileSync(join(root, path), 'utf8')}`);
writeFileSync(join(root, 'dist/templates-licences.md'), texts.join('\n'));
