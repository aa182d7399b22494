// Loaded ahead of the command with --import. It sends the signal in SIGNAL at the very moment that MOMENT names.
import { subscribe } from 'node:diagnostics_channel';
import fs from 'node:fs';
import { registerHooks, syncBuiltinESMExports } from 'node:module';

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

function sendWhilePagefindIndexes() {
  const asksForIndex = (message) => atob(message.slice(0, -1)).includes('"type":"GetFiles"');
  subscribe('child_process', ({ process: child }) =>
    child.once('spawn', () => child.spawnfile.includes('pagefind') && sendAfter(child.stdin, 'write', asksForIndex)),
  );
}

/** Astro never gets to its end, so it makes no difference which of it and Pagefind is the quicker. */
function holdAstro(whenStarted = () => undefined) {
  registerHooks({
    resolve(specifier, context, next) {
      if (specifier !== 'astro') return next(specifier, context);
      whenStarted();
      return { url: 'data:text/javascript,await new Promise((go) => setTimeout(go, 170000))', shortCircuit: true };
    },
  });
}

const isStaged = (path) => path.includes('.sealawyer-writing-');

const moments = {
  rendering: () => holdAstro(send),
  indexing() {
    holdAstro();
    sendWhilePagefindIndexes();
  },
  writing: () => sendAfter(fs, 'writeFileSync', isStaged),
  moving: () => sendAfter(fs, 'renameSync', isStaged),
};
moments[MOMENT]();
