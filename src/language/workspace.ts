import type { Verdict } from '../checks/acceptance.ts';
import { reviewRulebook } from '../checks/all.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import { optionally } from '../diagnostics/rule-error.ts';
import { remembered } from '../evaluate/remembered.ts';
import { isMarkdown } from '../model/paths.ts';
import { compileRulebook, type RulebookSource } from '../overlay/compile-rulebook.ts';
import { isOnShelf, type Shelf } from '../overlay/lineage.ts';
import { Memory } from '../parse/memory.ts';
import type { Parsed, SourceFile } from '../parse/page.ts';
import { parsePage } from '../parse/parse-page.ts';
import { isCsv } from '../parse/tables/csv-table.ts';

/** A rulebook that is being edited. It is compiled when asked for, and only as far as the edits since then reach. */
export class Workspace {
  #source: RulebookSource;
  /** What has been set over the source. A deleted file has no text. */
  #edits = new Map<string, string | undefined>();
  readonly #shelved = new Map<string, SourceFile[]>();
  readonly #listeners = new Set<() => void>();
  readonly #memory = new Memory();
  #parsed = new Map<string, Parsed>();
  #rulebook: Rulebook | undefined;
  #verdict: Verdict | undefined;

  constructor(source: RulebookSource = { name: '', files: [] }) {
    this.#source = source;
  }

  /** Takes the files as they now stand. What has been set or deleted stays so. */
  load(source: RulebookSource): void {
    this.#source = source;
    this.#shelved.clear();
    this.#changed();
  }

  /** Gives a file its text, or adds it. It may be a page, a CSV file or any other. */
  set(path: string, text: string): void {
    if (this.#edits.get(path) === text) return;
    this.#edits.set(path, text);
    this.#changed();
  }

  delete(path: string): void {
    this.#edits.set(path, undefined);
    this.#changed();
  }

  /** Goes back to the file as the source has it. */
  revert(path: string): void {
    if (this.#edits.delete(path)) this.#changed();
  }

  /** Of a page, a base's page, a table's CSV file, or a file that has been set. */
  textOf(path: string): string | undefined {
    if (this.#edits.has(path)) return this.#edits.get(path);
    if (isCsv(path)) return optionally(() => this.#source.readAttachment?.(path));
    const files = isOnShelf(path) ? [...this.#shelved.values()].flat() : this.#source.files;
    return files.find((file) => file.path === path)?.text;
  }

  /** Calls a listener after every change, until the function that it returns is called. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get rulebook(): Rulebook {
    return (this.#rulebook ??= this.#compile());
  }

  /** Each file that went into the rulebook, as the parser gave it. */
  get parsed(): ReadonlyMap<string, Parsed> {
    this.#rulebook ??= this.#compile();
    return this.#parsed;
  }

  /** What compiling and the checks find, and what has been accepted in place. */
  review(): Verdict {
    return (this.#verdict ??= reviewRulebook(this.rulebook));
  }

  /** Runs a job as if some files had other texts. Nobody is told, and afterwards all is as it was. */
  trying<Made>(texts: ReadonlyMap<string, string>, job: () => Made): Made {
    const before = [this.#edits, this.#rulebook, this.#verdict, this.#parsed] as const;
    [this.#edits, this.#rulebook, this.#verdict] = [new Map([...this.#edits, ...texts]), undefined, undefined];
    try {
      return job();
    } finally {
      [this.#edits, this.#rulebook, this.#verdict, this.#parsed] = before;
    }
  }

  #changed(): void {
    this.#rulebook = this.#verdict = undefined;
    for (const listener of this.#listeners) listener();
  }

  #compile(): Rulebook {
    const { files, otherPaths = [], shelf, readAttachment, parse = parsePage } = this.#source;
    const parsed = (this.#parsed = new Map<string, Parsed>());
    const edits = new Map(this.#edits);
    const own = [...edits].flatMap(([path, text]) => (text === undefined || isOnShelf(path) ? [] : { path, text }));
    return compileRulebook({
      ...this.#source,
      files: [...files.filter(({ path }) => !edits.has(path)), ...own.filter(({ path }) => isMarkdown(path))],
      otherPaths: [...otherPaths.filter((path) => !edits.has(path)), ...own.map(({ path }) => path)],
      shelf: shelf && this.#edited(shelf),
      readAttachment: (path) => (edits.has(path) ? edits.get(path) : readAttachment?.(path)),
      parse: (file) =>
        remembered(parsed, file.path, () =>
          this.#memory.reuse('parse', file.path, [file.text, file.refusal, parse], () => parse(file)),
        ),
      memory: this.#memory,
    });
  }

  #edited(shelf: Shelf): Shelf {
    const filesOf = (folder: string): SourceFile[] =>
      remembered(this.#shelved, folder, () => shelf.filesOf(folder)).flatMap((file) => {
        if (!this.#edits.has(file.path)) return file;
        const text = this.#edits.get(file.path);
        return text === undefined ? [] : { path: file.path, text };
      });
    return { ...shelf, filesOf };
  }
}
