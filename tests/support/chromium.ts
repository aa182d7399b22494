import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Chromium from the CHROMIUM setting, from PATH, or from Playwright's installer. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

const debian =
  'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core';
const playwright = 'npx --no playwright-core install --no-shell chromium';

/** Vitest calls this once, before the browser tests. */
export function setup(): void {
  // Debian's package brings the libraries that a bare container lacks, but only root can install it.
  const installers = process.getuid?.() === 0 ? [debian, playwright] : [playwright];
  for (const installer of installers) {
    if (findChromium()) break;
    console.error(`The browser tests need Chromium. Running: ${installer}`);
    spawnSync(installer, { shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  if (!existsSync(findChromium() ?? '')) {
    console.error(
      'No Chromium was found. Install it (on Debian: sudo apt install chromium), or set CHROMIUM to its path.',
    );
    process.exit(1);
  }
}
