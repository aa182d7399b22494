// Loaded ahead of the command with --import. It sends the signal in SIGNAL at the very moment that MOMENT names.
import { subscribe } from 'node:diagnostics_channel';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { SIGNAL, MOMENT } = process.env;

/** Ctrl-C also reaches all that the command started, so the command must lead a process group of its own. */
const send = () => process.kill(SIGNAL === 'SIGINT' ? -process.pid : process.pid, SIGNAL);

/** Signals once a method has been called with a first argument that `isIt` picks. */
function sendAfter(owner, method, isIt) {
  const original = owner[method];
  owner[method] = function (...args) {
    const result = original.apply(this, args);
    if (isIt(String(args[0]))) send();
    return result;
  };
  syncBuiltinESMExports();
}

/** Signals once the process that makes the search index has started. */
function sendWhileIndexing() {
  subscribe('child_process', ({ process: child }) => child.once('spawn', send));
}

const isStaged = (path) => path.includes('.sealawyer-writing-');

const moments = {
  reading: () => sendAfter(fs, 'readFileSync', (path) => path.endsWith('index.md')),
  indexing: sendWhileIndexing,
  writing: () => sendAfter(fs, 'writeFileSync', isStaged),
  moving: () => sendAfter(fs, 'renameSync', isStaged),
};
moments[MOMENT]();
