// A folder or some files that a GM has picked or dropped, read as `check` would read them. Nothing is sent anywhere.
import ignore from 'ignore';
import { isInside, pathWithin } from '../../src/compile/find-rulesets.ts';
import { fail, RuleError } from '../../src/diagnostics/rule-error.ts';
import { decodeText } from '../../src/model/decode-text.ts';
import type { Draft } from '../../src/model/draft.generated.ts';
import { labelOf } from '../../src/model/names.ts';
import { folderOf, isMarkdown } from '../../src/model/paths.ts';
import {
  isDraftPath,
  isInnerPath,
  ownDraft,
  readDraft,
  refuseIfHuge,
  withPlainEndings,
} from '../../src/workshop/draft.ts';

export type Picked = [path: string, file: File][];

const ignoreFile = '.sealawyerignore';
const mostFiles = 20_000;

export function pickedIn(files: FileList | null): Picked {
  return [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
}

export async function droppedIn({ items }: DataTransfer): Promise<Picked> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const picked: Picked = [];
  for (const entry of entries) {
    if (entries.length > mostFiles) {
      fail('limit', `This holds more than the limit of ${mostFiles.toLocaleString('en')} files.`);
    }
    if (entry.isFile) {
      picked.push([
        entry.fullPath.slice(1),
        await new Promise((got, failed) => (entry as FileSystemFileEntry).file(got, failed)),
      ]);
    } else if (isInnerPath(entry.name)) {
      entries.push(...(await entriesIn((entry as FileSystemDirectoryEntry).createReader())));
    }
  }
  return picked;
}

/** A folder is listed a batch at a time. */
async function entriesIn(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const batch = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
  return batch.length === 0 ? [] : [...batch, ...(await entriesIn(reader))];
}

async function textOf([path, file]: Picked[number]): Promise<string> {
  try {
    return withPlainEndings(decodeText(new Uint8Array(await file.arrayBuffer()), path));
  } catch (caught) {
    const [problem] = caught instanceof RuleError ? caught.problems : [];
    return fail('encoding', `${path}: ${problem?.message ?? 'This file cannot be read.'}`, { hint: problem?.hint });
  }
}

/** A file that a workshop has saved may be anyone's. */
export async function readPicked(picked: Picked): Promise<{ draft: Draft; isShared: boolean }> {
  const [only, another] = picked;
  if (only && !another && !isMarkdown(only[0])) {
    refuseIfHuge(only[1].size);
    return { draft: readDraft(await textOf(only)), isShared: true };
  }
  const [top = ''] = only?.[0].split('/') ?? [];
  const hasTop = picked.every(([path]) => isInside(top, path));
  let inside = picked.map(([path, file]): Picked[number] => [hasTop ? pathWithin(top, path) : path, file]);
  for (const list of inside.filter(([path]) => path.split('/').at(-1) === ignoreFile)) {
    const [folder, patterns] = [
      folderOf(list[0]),
      ignore().add((await textOf(list)).replaceAll('\\', '/').replace(/^\.\//gm, '/')),
    ];
    inside = inside.filter(([path]) => !isInside(folder, path) || !patterns.ignores(pathWithin(folder, path)));
  }
  const { texts = [], others = [] } = Object.groupBy(
    inside.filter(([path]) => isInnerPath(path)),
    ([path]) => (isDraftPath(path) ? 'texts' : 'others'),
  );
  if (!texts.some(([path]) => isMarkdown(path))) fail('bad-input', 'There are no Markdown files in that.');
  if (texts.length > 5000) fail('limit', 'This holds more than the limit of 5,000 pages.');
  refuseIfHuge(texts.reduce((size, [, file]) => size + file.size, 0));

  const files = Object.fromEntries(await Promise.all(texts.map(async (one) => [one[0], await textOf(one)] as const)));
  const name = hasTop && isInnerPath(top) ? top : 'my-rules';
  return {
    draft: ownDraft(
      name,
      labelOf(name),
      files,
      others.slice(0, mostFiles).map(([path]) => path),
    ),
    isShared: false,
  };
}
