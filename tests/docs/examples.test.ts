// A fence marked `file=PATH` is written there, and each `$` line of a console fence is run and compared with the lines
// under it, where a line of just "…" stands for any lines. All the fences of one page share a folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { checkRulebook } from '../../src/index.ts';
import { projectRoot, writeFiles } from '../support/files.ts';
import { cli, run, testFolder } from '../support/command.ts';

function fencesOf(page) {
  const fences = [];
  visit(
    unified()
      .use(remarkParse)
      .parse(readFileSync(join(projectRoot, page), 'utf8')),
    'code',
    (fence) => void fences.push(fence),
  );
  return fences.filter(({ lang, meta }) => lang === 'console' || meta?.startsWith('file='));
}

function patternOf(lines) {
  const parts = lines.map((line) => (line === '…' ? '(?:.*\\n)*' : `${RegExp.escape(line)}\\n`));
  return new RegExp(`^${parts.join('')}$`);
}

const pages = [
  'README.md',
  ...readdirSync(join(projectRoot, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test.each(pages.filter((page) => fencesOf(page).some(({ lang }) => lang === 'console')))(
  'the examples of %s hold',
  async (page) => {
    const folder = testFolder();
    const prelude = `sealawyer() { "${process.execPath}" "${cli}" "$@"; }; npx() { "$@"; }`;
    await writeFiles(folder, { 'package.json': '{ "type": "module" }' });
    await run('bash', ['-c', `mkdir node_modules && ln -s "${projectRoot}" node_modules/sealawyer`], folder);
    for (const { lang, meta, value } of fencesOf(page)) {
      if (lang !== 'console') await writeFiles(folder, { [meta.slice('file='.length)]: `${value}\n` });
      for (const exchange of lang === 'console' ? value.split(/^\$ /m).slice(1) : []) {
        const [command, ...shown] = exchange.trimEnd().split('\n');
        const { stdout } = await run('bash', ['-c', `${prelude}; ${command} 2>&1 | grep -v '^Reading page'`], folder);
        if (!patternOf(shown).test(stdout)) expect(stdout, command).toBe(`${shown.join('\n')}\n`);
      }
    }
  },
);

test('the links of the manual lead somewhere, and its tables are whole', () => {
  const { rulebook } = loadRulebook(projectRoot, {}, (path) => /^(docs\/|[^/]+$)/.test(path));
  expect(checkRulebook(rulebook).filter(({ severity }) => severity !== 'note')).toEqual([]);
});
