import { join } from 'node:path';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { plainText } from '../../parse/prose/plain-text.ts';
import { packageFolder } from '../paths.ts';
import { readText } from '../read/text.ts';

/** What a code means: the first paragraph of its page in the manual. */
export function descriptionOf(code: string): string {
  const { children } = unified()
    .use(remarkParse)
    .parse(readText(join(packageFolder, 'docs/checks', `${code}.md`)));
  return plainText(children.filter(({ type }) => type === 'paragraph').slice(0, 1));
}
