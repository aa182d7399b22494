import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { manualPages } from './pages.ts';

/** Builds the manual into a folder of the shipped site. It is a site by itself, so that its search is its own. */
export function manual(folder: string): AstroIntegration {
  let base = '/';
  return {
    name: 'manual',
    hooks: {
      'astro:config:done': ({ config }) => void (base = posix.join(config.base, folder)),
      'astro:build:done': ({ dir }) => buildManual(join(fileURLToPath(dir), folder), base),
    },
  };
}

function buildManual(out: string, base: string): void {
  const scratch = mkdtempSync(join(tmpdir(), 'manual-'));
  try {
    for (const [path, content] of manualPages()) {
      mkdirSync(dirname(join(scratch, path)), { recursive: true });
      writeFileSync(join(scratch, path), content);
    }
    const cli = join(import.meta.dirname, '../../src/cli.ts');
    execFileSync(process.execPath, [cli, 'build', scratch, '--out', out, '--base', base], { stdio: 'inherit' });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
