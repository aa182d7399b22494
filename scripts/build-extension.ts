// Makes sealawyer.vsix, the VS Code extension as a file to install. Its packer is large, so it is fetched only now.
import { build } from 'esbuild';
import { execSync } from 'node:child_process';
import { join } from 'node:path';

const folder = join(import.meta.dirname, '../editors/vscode');

await build({
  entryPoints: [join(folder, 'extension.ts')],
  outfile: join(folder, 'dist/extension.cjs'),
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  external: ['vscode'],
});
execSync(
  'npx --yes @vscode/vsce@4.1.1 package --no-dependencies --allow-missing-repository --skip-license --out ../../sealawyer.vsix',
  { cwd: folder, stdio: 'inherit' },
);
