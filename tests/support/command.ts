import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const cli = join(import.meta.dirname, '../../src/cli.ts');

/** The environment of a user's shell: without the settings that npm and Vitest hand to their children. */
export const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache))|VITE|NODE_ENV$|TEST$|MODE$|DEV$|PROD$|SSR$|BASE_URL$|SEALAWYER)/.test(name),
  ),
);

export async function run(command: string, args: string[], cwd: string, env = {}) {
  const child = spawn(command, args, { cwd, env: { ...userEnvironment, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** Runs a line of shell that must succeed, and gives what it printed. */
export async function shell(line: string, cwd: string, env = {}) {
  const { status, stdout, stderr } = await run('bash', ['-euo', 'pipefail', '-c', line], cwd, env);
  if (status !== 0) throw new Error(`${line}\nexited with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

export function sealawyer(cwd: string, ...args: string[]) {
  return run(process.execPath, [cli, ...args], cwd);
}

/** An empty folder that lasts as long as the test. */
export function testFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sealawyer-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `sealawyer dev` on a free port, until the caller kills it. */
export async function startPreview(folder: string) {
  const args = [cli, 'dev', folder, '--port', '0'];
  const preview = spawn(process.execPath, args, { env: userEnvironment, stdio: ['ignore', 'pipe', 'ignore'] });
  return { preview, url: /http\S+/.exec(String(await once(preview.stdout, 'data')))![0] };
}
