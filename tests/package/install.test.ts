import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { projectRoot, writeFiles } from '../support/files.ts';
import { run, shell, testFolder } from '../support/command.ts';
import { gitUrl, tarball } from '../support/package.ts';

const ownRules = {
  'package.json': '{ "type": "module", "private": true }',
  'book/index.md':
    '---\nruleset: { title: Heist }\nrules:\n  crack-a-safe:\n    inputs:\n      tools: { choices: [wire, drill] }\n    steps:\n      opens: d6 > (if tools = drill then 2 else 4)\n---\nListen for the tumblers.\n',
};

/** A project outside the checkout that has installed Sealawyer from `source`, and has built its own rules. */
async function userProject(source) {
  const folder = testFolder();
  await writeFiles(folder, ownRules);
  await shell(
    `npm install --no-audit --no-fund --prefer-offline "${source}" && npx sealawyer build book --out site --base /heist/`,
    folder,
  );
  expect(readFileSync(join(folder, 'site/index.html'), 'utf8')).toContain('Listen for the tumblers.');
  for (const path of ['embed/book/crack-a-safe/index.html', 'pagefind/pagefind.js']) {
    expect(existsSync(join(folder, 'site', path)), path).toBe(true);
  }
  return folder;
}

const program = `import pirateLife from 'sealawyer/generated/pirate-life';
import { load } from 'sealawyer/runtime';
import heist from './out/book/index.js';

const gold: number = load(pirateLife).evaluate('sell-plunder', { community: 'Thorp', ask: '10%' }).values.gold;
const opens: boolean = load(heist).evaluate('crack-a-safe', { tools: 'drill' }, { dice: [3] }).values.opens;
console.log(gold, opens);
`;

const mistakes = {
  'input.ts': ["community: 'Thorp'", "comunity: 'Thorp'"],
  'choice.ts': ["'Thorp'", "'Thorpe'"],
  'percentage.ts': ["'10%'", '10'],
  'rule.ts': ["'crack-a-safe'", "'crack-a-saef'"],
  'missing.ts': ["{ tools: 'drill' }", '{}'],
  'step.ts': ['values.opens', 'values.open'],
};

test('what was built does not say where it was built', async () => {
  expect(await run('grep', ['-rlF', projectRoot, 'dist'], projectRoot)).toMatchObject({ status: 1, stdout: '' });
});

describe('installed outside the checkout', () => {
  test(
    'from a tarball it builds a site, and its types catch wrong names and choices',
    { timeout: 900_000 },
    async () => {
      const folder = await userProject(await tarball());
      const wrong = Object.entries(mistakes).map(([file, [right, mistake]]) => [file, program.replace(right, mistake)]);
      const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', noEmit: true, types: [] };
      await writeFiles(folder, {
        'right.ts': program,
        ...Object.fromEntries(wrong),
        'tsconfig.json': JSON.stringify({ compilerOptions, include: ['*.ts'] }),
      });

      expect(await shell('npx sealawyer compile book --out out >&2 && node right.ts', folder)).toBe('100 true\n');
      const { stdout } = await run(join(projectRoot, 'node_modules/.bin/tsc'), ['--pretty', 'false'], folder);
      const refused = new Set([...stdout.matchAll(/^(\S+)\(\d+,\d+\): error/gm)].map(([, file]) => file));
      expect([...refused].sort(), stdout).toEqual(Object.keys(mistakes).sort());
    },
  );

  test('from a git URL it builds a site', { timeout: 900_000 }, async () => {
    await userProject(await gitUrl());
  });
});
