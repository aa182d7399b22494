#!/usr/bin/env node
// Nothing is imported before the version is known: under an older Node the imports themselves would crash.
const oldestNode = '24.6';

if (process.versions.node.localeCompare(oldestNode, 'en', { numeric: true }) < 0) {
  console.error(
    `Sealawyer needs Node ${oldestNode} or later, and this is ${process.version}. Get it from https://nodejs.org.`,
  );
  process.exitCode = 2;
} else {
  const { run } = await import('./cli/run.ts');
  process.exitCode = await run(process.argv.slice(2));
}
