import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, run, sealawyer, testFolder } from '../support/command.ts';
import { projectRoot, writeFiles } from '../support/files.ts';
import { book } from './book.ts';

const hasNeovim = !spawnSync('nvim', ['--version']).error;

test.runIf(hasNeovim)(
  'Neovim, set up as the manual says, gets findings, fixes, completion, hover, definitions and renames',
  async () => {
    const folder = testFolder();
    const [, setup] = /```lua\n(.*?)```/s.exec(readFileSync(join(projectRoot, 'docs/editors.md'), 'utf8'))!;
    await writeFiles(join(folder, 'rules'), {
      ...book,
      'house/fees.md': book['house/fees.md'].replaceAll('\n', '\r\n'),
    });
    await writeFiles(folder, {
      '.git/HEAD': '',
      'init.lua': setup.replace("{ 'sealawyer'", `{ '${process.execPath}', '${cli}'`),
    });
    const homes = Object.fromEntries(
      ['CONFIG', 'DATA', 'STATE', 'CACHE'].map((kind) => [`XDG_${kind}_HOME`, join(folder, '.home')]),
    );
    const { stdout, stderr, status } = await run(
      'nvim',
      ['--headless', '-u', 'init.lua', '-l', join(import.meta.dirname, 'neovim.lua')],
      folder,
      homes,
    );
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      underlined: 'pilot_fe',
      fixed: '🦜 `calc: pilot_fee`',
      completions: ['ship', 'daily', 'deposit'],
      hover: expect.stringContaining('| Galleon | 2 gp |'),
      definition: '  pilot_fee: 3 gp',
      uses: 7,
    });
    expect(readFileSync(join(folder, 'rules/house/fees.md'), 'utf8')).toContain('dues(hull).daily * nights\r\n');
    expect(readFileSync(join(folder, 'rules/port/dues.md'), 'utf8')).toContain(
      'nights: { range: 1 to 30, formerly: days }',
    );
    expect(await sealawyer(folder, 'check')).toMatchObject({ status: 0 });
  },
);
