// Runs a shell command under Node 24, with the dependencies installed. Plain JavaScript, so that an older Node can run it.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import process from 'node:process';

const neededNode = 24;

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

if (process.versions.node.localeCompare(`${neededNode}.6`, 'en', { numeric: true }) < 0) {
  if (!existsSync('.node/bin/node')) {
    if (spawnSync('micromamba', ['--version']).error) {
      process.stderr.write(
        `Install Node ${neededNode} or later from https://nodejs.org; this is ${process.version}.\n`,
      );
      process.exit(1);
    }
    run(
      `micromamba create --yes --quiet --prefix ./.node --override-channels --channel conda-forge nodejs=${neededNode}`,
    );
  }
  process.env.PATH = resolve('.node/bin') + delimiter + process.env.PATH;
}

const installed = packagesIn('node_modules/.package-lock.json');
const isMissing = ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version;
if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

run(process.argv.slice(2).join(' '));
