import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot, writeFiles } from '../support/files.ts';
import { sealawyer, shell, testFolder } from '../support/command.ts';
import { hasActionlint, lintWorkflow, runWorkflow } from '../support/workflow.ts';

const workflow = readFileSync(join(projectRoot, 'templates/campaign/dot.github/workflows/publish.yml'), 'utf8');

test.runIf(hasActionlint)('the workflow passes actionlint', async () => {
  expect(await lintWorkflow(workflow)).toEqual({ status: 0, output: '' });
});

test(
  'a campaign, once pushed, is installed, checked and built by its workflow, and keeps its secrets',
  { timeout: 900_000 },
  async () => {
    const folder = testFolder();
    expect((await sealawyer(folder, 'init', 'Salt & Tar', '--extends', 'pirate-life')).status).toBe(0);
    const campaign = join(folder, 'Salt & Tar');
    const prices = readFileSync(join(campaign, 'rules/salt-tar/prices.md'), 'utf8');
    await writeFiles(campaign, {
      'rules/salt-tar/prices.md': prices.replace('140%', '190%'),
      'rules/salt-tar/site/camp.md': '# The camp',
      'rules/salt-tar/secret/plot.md': 'The parrot did it.',
    });

    await shell(
      'git init -q && git add -A && git -c user.name=gm -c user.email=gm@example.com -c commit.gpgsign=false commit -qm rules && git clone -q . ../runner',
      campaign,
    );
    const runner = join(folder, 'runner');
    expect(readdirSync(join(runner, 'rules/salt-tar/secret'))).toEqual(['.sealawyerignore']);
    expect(existsSync(join(runner, 'rules/salt-tar/site/camp.md'))).toBe(true);
    await runWorkflow(readFileSync(join(runner, '.github/workflows/publish.yml'), 'utf8'), runner, {
      'steps.pages.outputs.base_path': '/salt',
    });
    const page = readFileSync(join(runner, 'site/salt-tar/pirate-life/plunder/index.html'), 'utf8');
    expect(page).toContain('190%');
    expect(page).toContain('href="/salt/assets/site.css"');

    expect((await sealawyer(campaign, 'build', 'rules/salt-tar', '--out', 'site')).status).toBe(0);
    expect(await shell('grep -rli parrot.did site || true', campaign)).toBe('');
  },
);

test.each([[[]], [['--extends', 'boatswain', 'broadsides']], [['--extends', 'officers,crew-quality']]])(
  'init %j passes a strict check',
  async (args) => {
    const folder = testFolder();
    await sealawyer(folder, 'init', 'officers', ...args);
    expect(await sealawyer(join(folder, 'officers'), 'check', '--strict')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('no faults'),
    });
  },
);

test.each([
  [{ 'README.md': 'mine' }, [], 'has its own README.md'],
  [{}, ['--extends', 'pirate-lif'], 'Did you mean "pirate-life"?'],
])('init writes nothing beside %j with %j', async (files, args, message) => {
  const folder = testFolder();
  await writeFiles(folder, files);
  expect(await sealawyer(folder, 'init', '.', ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual(Object.keys(files));
});
