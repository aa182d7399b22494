// In a page of docs/checks, each plain `markdown` fence is a rulebook by itself. Those with `file=PATH`, and any `sh`
// fence, together make up one more.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { checkRulebook } from '../../src/checks/all.ts';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { rulebookCodes } from '../../src/diagnostics/codes.ts';
import { shell, testFolder } from '../support/command.ts';
import { projectRoot, writeFiles } from '../support/files.ts';

const read = (path) => readFileSync(join(projectRoot, path), 'utf8');
const codes = readdirSync(join(projectRoot, 'docs/checks')).map((name) => basename(name, '.md'));

function rulebooksUnder(heading, code) {
  const [, section = ''] = read(`docs/checks/${code}.md`).split(new RegExp(`^## ${heading}\n`, 'm'));
  const nodes = unified().use(remarkParse).parse(section).children;
  const end = nodes.findIndex(({ type }) => type === 'heading');
  const fences = nodes.slice(0, end < 0 ? undefined : end).filter(({ type }) => type === 'code');
  const { alone = [], together } = Object.groupBy(fences, ({ lang, meta }) =>
    lang === 'markdown' && !meta ? 'alone' : 'together',
  );
  return [...alone.map((fence) => [fence]), ...(together ? [together] : [])];
}

async function findingsIn(fences) {
  const folder = testFolder();
  for (const { lang, meta, value } of fences) {
    if (lang === 'sh') await shell(value, folder);
    else await writeFiles(folder, { [meta?.slice('file='.length) ?? 'page.md']: `${value}\n` });
  }
  return checkRulebook(loadRulebook(folder).rulebook).map(({ code, message }) => `${code}: ${message}`);
}

describe.each(codes)('%s', (code) => {
  test('is found in each bad example, and nothing is in the good ones', async () => {
    const [bad, good] = [rulebooksUnder('Bad', code), rulebooksUnder('Good', code)];
    expect(read(`docs/checks/${code}.md`)).toMatch(new RegExp(`^# ${code}\n`));
    expect(bad.length * good.length).toBeGreaterThan(0);
    for (const fences of bad) expect(await findingsIn(fences)).toContainEqual(expect.stringMatching(`^${code}: `));
    for (const fences of good) expect(await findingsIn(fences)).toEqual([]);
  });
});

test('every code has a page, and every page a code', () => {
  expect(codes.toSorted()).toEqual(rulebookCodes.toSorted());
});
