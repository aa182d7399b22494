/*
 * Ajv compiles a schema with `new Function`, which a page's security policy may forbid. So in dist/ each module of
 * src/validators/ is replaced by the code that ajv makes, and "browser" in package.json sends bundlers there too.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import standalone from 'ajv/dist/standalone/index.js';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '..');

for (const file of readdirSync(join(root, 'src/validators'))) {
  const { ajv, validate } = (await import(`../src/validators/${file}`)) as typeof import('../src/validators/bundle.ts');
  await build({
    absWorkingDir: root,
    // The code calls on a few helpers of ajv's, with `require`.
    stdin: { contents: standalone.default(ajv, validate), resolveDir: root },
    outfile: join('dist/validators', file.replace(/ts$/, 'js')),
    bundle: true,
    format: 'esm',
    minify: true,
  });
}
