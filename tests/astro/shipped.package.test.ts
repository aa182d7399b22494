import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveConfig } from 'vite';
import { expect, test } from 'vitest';
import { deniedByVite } from '../../src/astro/live-rules.ts';
import { sealawyer, testFolder } from '../support/command.ts';
import { filesOf, projectRoot } from '../support/files.ts';
import { hasActionlint, lintWorkflow } from '../support/workflow.ts';
import { astroBuild } from './support.ts';

test('`astro build` and `sealawyer build` make the same site of the shipped rules, byte for byte', async () => {
  const [byAstro, byCommand] = [testFolder(), testFolder()];
  const { status, output } = await astroBuild(projectRoot, [
    '--config',
    'tests/astro/rules-alone.config.js',
    '--outDir',
    byAstro,
    '--base',
    '/sea/',
  ]);
  expect(status, output).toBe(0);
  await sealawyer(projectRoot, 'build', '--out', byCommand, '--base', '/sea/');

  const [made, expected] = [await filesOf(byAstro), await filesOf(byCommand)];
  expected.delete('.sealawyer-build.files');
  expect([...made.keys()].sort()).toEqual([...expected.keys()].sort());
  expect([...expected].filter(([path, content]) => !made.get(path).equals(content)).map(([path]) => path)).toEqual([]);
});

test('under `astro dev`, Vite still denies all that it would without us', async () => {
  const { server } = await resolveConfig({ configFile: false }, 'serve');
  expect(deniedByVite).toEqual(server.fs.deny);
});

test.runIf(hasActionlint)('the workflow that publishes it passes actionlint', async () => {
  const workflow = readFileSync(join(projectRoot, '.github/workflows/pages.yml'), 'utf8');
  expect(await lintWorkflow(workflow)).toEqual({ status: 0, output: '' });
});
