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

/** Signals once Pagefind has been sent a message of some type. */
function sendAfterPagefindHears(type) {
  const isIt = (message) => atob(message.slice(0, -1)).includes(`"type":"${type}"`);
  subscribe('child_process', ({ process: child }) =>
    child.once('spawn', () => child.spawnfile.includes('pagefind') && sendAfter(child.stdin, 'write', isIt)),
  );
}

/** Signals Pagefind alone, at its first answer, so that the records are sent to nobody. */
function endPagefind() {
  subscribe('child_process', ({ process: child }) =>
    child.once('spawn', () => child.stdout.prependOnceListener('data', () => child.kill(SIGNAL))),
  );
}

const isStaged = (path) => path.includes('.sealawyer-writing-');

const moments = {
  reading: () => sendAfter(fs, 'readFileSync', (path) => path.endsWith('index.md')),
  feeding: () => sendAfterPagefindHears('AddFile'),
  indexing: () => sendAfterPagefindHears('GetFiles'),
  pagefind: endPagefind,
  writing: () => sendAfter(fs, 'writeFileSync', isStaged),
  moving: () => sendAfter(fs, 'renameSync', isStaged),
};
moments[MOMENT]();
