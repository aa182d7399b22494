import { deepStrictEqual, strictEqual } from 'node:assert';
import type { Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { listFolder } from '../../src/cli/read/folder.ts';
import { readSource } from '../../src/cli/read/text.ts';
import { checkRulebook, compileRulebook } from '../../src/index.ts';
import { isMarkdown } from '../../src/model/paths.ts';
import { figure, timesOf, type Measurement } from './measure.ts';
import { plainBook } from './plain-book.ts';

const remark = unified().use(remarkParse).use(remarkFrontmatter).use(remarkGfm);

export function parsedByRemark(text: string): Root {
  return remark.parse(text);
}

/** Checks a real rulebook if given its folder, and otherwise 1,000 generated pages, each with a web address. */
export async function check(folder?: string): Promise<Measurement[]> {
  const files =
    folder === undefined
      ? plainBook(1000).map(({ path, text }) => ({ path, text: `${text}\nMore is at https://example.com/${path}.\n` }))
      : listFolder(folder)
          .paths.filter(isMarkdown)
          .map((path) => readSource(folder, path));
  if (folder === undefined) {
    const rulebook = compileRulebook({ name: 'book', files });
    let tables = 0;
    for (const { text } of files) {
      visit(parsedByRemark(text), 'table', () => {
        tables++;
      });
    }
    strictEqual(rulebook.loosePages.flatMap((page) => page.tables).length, tables);
    deepStrictEqual(checkRulebook(rulebook), []);
  }
  const ours = (): unknown => checkRulebook(compileRulebook({ name: 'book', files }));
  const [ourTime, theirTime] = await timesOf([ours, () => files.map(({ text }) => parsedByRemark(text).type)], 3);
  const detail = `${figure(ourTime / 1000)} s for ${files.length} pages; remark ${figure(theirTime / 1000)} s`;
  return [{ name: 'check', ratio: ourTime / theirTime, target: { atMost: 1.8 }, detail }];
}
