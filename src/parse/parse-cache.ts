import { parsePage } from './parse-page.ts';

export type PageParser = typeof parsePage;

/** A parser for a rulebook that is read again and again. It parses only the files whose text has changed. */
export function parseCache(): PageParser {
  const last = new Map<string, { text: string; parsed: ReturnType<PageParser> }>();
  return (file) => {
    if (file.refusal) return parsePage(file);
    const before = last.get(file.path);
    if (before?.text === file.text) return before.parsed;
    const parsed = parsePage(file);
    last.set(file.path, { text: file.text, parsed });
    return parsed;
  };
}
