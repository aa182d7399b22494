import { deepEqual } from 'node:assert';
import { cp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listFolder } from '../../src/cli/read/folder.ts';
import { rangeOn } from '../../src/language/file-text.ts';
import { isMarkdown } from '../../src/model/paths.ts';
import { Editor } from '../../tests/support/editor.ts';
import { projectRoot, scratchFolder, writeFiles } from '../../tests/support/files.ts';
import { figure, median, type Benchmark } from './measure.ts';
import { plainBook } from './plain-book.ts';

/** Each types one character at the end of what its pattern finds first. */
const keystrokes: [pattern: RegExp, character: string][] = [
  [/^\|.+?\| *[+−-]?\d+(?=[^|]*\|)/m, '1'],
  [/(?<=^ +steps:\n) +\w+: [a-z].*\w$/m, 'x'],
  [/(?<=\n\n)[A-Z][^|\n]+\.$/m, 'x'],
];

interface Session {
  folder: string;
  editor: Editor;
  times: number[];
}

async function sessionWith(morePages: number): Promise<Session> {
  const folder = await scratchFolder();
  await cp(join(projectRoot, 'rules'), join(folder, 'rules'), { recursive: true });
  await writeFiles(
    join(folder, 'rules/more'),
    Object.fromEntries(plainBook(morePages).map(({ path, text }) => [path, text])),
  );
  return { folder, editor: await new Editor(join(projectRoot, 'dist/cli.js')).start(folder), times: [] };
}

/**
 * From an edit to its findings, in a real server with all the shipped rules, and in another with 3,000 pages more. On
 * every page a digit is typed into a cell, a letter into a formula and one into the prose. No text is timed twice.
 */
export const keystroke: Benchmark = async () => {
  const [shipped, large] = [await sessionWith(0), await sessionWith(3000)];
  try {
    for (const path of listFolder(join(projectRoot, 'rules')).paths.filter(isMarkdown)) {
      const text = await readFile(join(projectRoot, 'rules', path), 'utf8');
      const found = [await typeInto(path, text, shipped), await typeInto(path, text, large)];
      if (found[0] !== found[1]) throw new Error(`The two servers disagree about ${path}.`);
    }
    deepEqual([...shipped.editor.messages, ...large.editor.messages], []);
    const [time, among] = [median(shipped.times), median(large.times)];
    const slow = shipped.times.toSorted((a, b) => a - b)[Math.floor(shipped.times.length * 0.9)] ?? Number.NaN;
    return [
      {
        name: 'keystroke',
        ratio: time / 100,
        target: { atMost: 1 },
        detail: `${figure(time)} ms of 100; a tenth of the ${shipped.times.length} edits take ${figure(slow)} ms or more`,
      },
      {
        name: 'keystroke-growth',
        ratio: among / time,
        target: { atMost: 1.5 },
        detail: `${figure(among)} ms among 3,000 more pages`,
      },
    ];
  } finally {
    for (const { editor, folder } of [shipped, large]) {
      editor.kill();
      await rm(folder, { recursive: true });
    }
  }
};

/** Gives all that was found, as text. */
async function typeInto(path: string, text: string, { folder, editor, times }: Session): Promise<string> {
  const uri = pathToFileURL(join(folder, 'rules', path)).href;
  await editor.open(uri, text);
  const messages: unknown[] = [];
  for (const [pattern, character] of keystrokes) {
    const found = pattern.exec(text);
    if (!found) continue;
    const lines = text.slice(0, found.index + found[0].length).split('\n');
    const start = performance.now();
    const diagnostics = await editor.change(uri, character, rangeOn(lines.length - 1, lines.at(-1)?.length ?? 0));
    times.push(performance.now() - start);
    messages.push(...diagnostics.map(({ message }) => message));
    await editor.change(uri, text);
  }
  return JSON.stringify(messages);
}
