import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';

/** By number, since a busy thread's `process.stderr` holds everything back until its work is done. */
const standardError = 2;

/** Reports on standard error once work has gone on for a second, so that quick commands stay quiet. */
export function progressOf(doing: string): (done: number, total: number) => void {
  const isTTY = isatty(standardError);
  let due = performance.now() + 1000;
  let shown = false;
  return (done, total) => {
    if (done + 1 >= total) {
      if (shown && isTTY) show('\r\x1b[K');
    } else if (performance.now() >= due) {
      show(`${isTTY ? '\r' : ''}${doing} ${done + 1} of ${total}${isTTY ? '' : '\n'}`);
      due = performance.now() + (isTTY ? 100 : 3000);
      shown = true;
    }
  };
}

function show(text: string): void {
  try {
    writeSync(standardError, text);
  } catch {
    // A pipe that is full or closed is no reason to give up the work.
  }
}
