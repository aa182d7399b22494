import type { SourceFile } from './page.ts';
import type { parsePage } from './parse-page.ts';

export type PageParser = (file: SourceFile) => ReturnType<typeof parsePage>;

/** A parser for a rulebook that is read again and again. It parses only the files whose text has changed. */
export function parseCache(parse: PageParser): PageParser {
  const last = new Map<string, { text: string; parsed: ReturnType<PageParser> }>();
  return (file) => {
    if (file.refusal) return parse(file);
    const before = last.get(file.path);
    if (before?.text === file.text) return before.parsed;
    const parsed = parse(file);
    last.set(file.path, { text: file.text, parsed });
    return parsed;
  };
}
