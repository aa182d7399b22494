import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchChromium } from '../../tests/support/browser.ts';
import { projectRoot, scratchFolder } from '../../tests/support/files.ts';
import { figure, timesOf, type Benchmark, type Measurement } from './measure.ts';

export const preview: Benchmark = async () => [
  await savedEdit('saved-edit', 'pirate-life'),
  await savedEdit('saved-edit-all', '.'),
];

/** From saving a cell to seeing it in Chromium, under `dev` on this part of the shipped rules. */
async function savedEdit(name: string, part: string): Promise<Measurement> {
  const folder = await scratchFolder();
  await cp(join(projectRoot, 'rules', part), join(folder, part), { recursive: true });
  const file = join(folder, 'pirate-life/plunder.md');
  const original = await readFile(file, 'utf8');
  const server = spawn(process.execPath, [join(projectRoot, 'dist/cli.js'), 'dev', folder, '--port', '0']);
  const browser = await launchChromium();
  try {
    const [address = ''] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
    const page = await browser.newPage();
    await page.goto(`${address}pirate-life/plunder/`);
    let top = 140;
    const [time] = await timesOf([
      async () => {
        top += 10;
        await writeFile(file, original.replace('| 140% |', `| ${top}% |`));
        await page.waitForFunction((cell) => document.querySelector('table')?.textContent.includes(cell), `${top}%`);
      },
    ]);
    return { name, ratio: time / 1000, target: { atMost: 1 }, detail: `${figure(time)} ms of 1,000` };
  } finally {
    server.kill();
    await Promise.all([browser.close(), rm(folder, { recursive: true })]);
  }
}
