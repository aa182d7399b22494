import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** As much of each peer as the benchmark uses. */
export interface Peers {
  ZenEngine: new () => {
    createDecision: (content: object) => { evaluate: (context: object) => Promise<{ result: { fee: number } }> };
  };
  Publicodes: new (rules: object) => {
    setSituation: (situation: object) => { evaluate: (rule: string) => { nodeValue: unknown } };
  };
  DiceRoll: new (notation: string) => { roll: () => unknown; total: number };
}

const folder = join(import.meta.dirname, 'peers');

export async function loadPeers(): Promise<Peers> {
  if (!existsSync(join(folder, 'node_modules'))) {
    execSync('npm install --no-package-lock --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 2, 2] });
  }
  return (await import(pathToFileURL(join(folder, 'index.js')).href)) as Peers;
}
