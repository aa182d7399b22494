import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, testFolder } from '../support/command.ts';
import { projectRoot, writeFiles } from '../support/files.ts';
import { freebooters, pageOf } from './support.ts';

async function started() {
  const folder = testFolder();
  await writeFiles(folder, { 'rules/sea/index.md': pageOf({ ruleset: { units: { gp: 1 } }, ...freebooters }) });
  const call = (...args) =>
    run(process.execPath, [join(projectRoot, 'dist/cli.js'), ...args, '--campaign', 'ours.json'], folder);
  const json = async (...args) => JSON.parse((await call(...args, '--format', 'json')).stdout);
  return { folder, file: join(folder, 'ours.json'), call, json };
}

test('moves that are recorded at once are all kept', async () => {
  const { folder, json, call } = await started();
  const runs = await Promise.all(
    [1, 2, 4, 8].map((points) => call('eval', 'sea/loot', `points=${points}`, '--record')),
  );
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  const { sheets } = await json('eval', 'sea/ram', 'target=Sea Wasp', '--dice', '20,16', '--record');
  expect(sheets).toEqual({ company: { gold: 0, plunder: 15, worth: 15000 }, ship: { 'Sea Wasp': { hull: 264 } } });
  expect((await json('sheets', 'sea', '--undo')).sheets.ship).toEqual({});
  expect(readdirSync(folder).sort()).toEqual(['ours.json', 'rules']);
});

test('what is only asked, or refused, leaves the file as it was', async () => {
  const { file, call } = await started();
  expect(await call('odds', 'sea/sell', 'points=1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no campaign'),
  });
  expect(await call('eval', 'sea/sell', 'points=1', '--record')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Plunder cannot be -1'),
  });
  expect(existsSync(file)).toBe(false);

  await call('sheets', 'sea', 'company.plunder=7', 'ship=Sea Wasp');
  const text = readFileSync(file, 'utf8');
  expect((await call('eval', 'sea/sell', 'points=1')).stdout).toContain('With --record:\n  Plunder 7 → 6');
  expect((await call('eval', 'sea/ram', 'target=Sea Wsap', '--record')).stderr).toContain('Did you mean "Sea Wasp"?');
  expect(readFileSync(file, 'utf8')).toBe(text);

  writeFileSync(file, text.slice(0, -20));
  expect(await call('eval', 'sea/loot', 'points=1', '--record')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('damaged'),
  });
  expect(readFileSync(file, 'utf8')).toBe(text.slice(0, -20));
});
