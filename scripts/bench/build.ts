import { ok } from 'node:assert';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { toHtml } from 'hast-util-to-html';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { parsedByRemark } from './check.ts';
import { coldRun, figure, median, type Benchmark } from './measure.ts';
import { inFolder, plainBook } from './plain-book.ts';

const project = join(import.meta.dirname, '../..');
const cli = join(project, 'dist/cli.js');
const lastOf600 = 'part-19/page-599/index.html';

const barePage = `---
import { readFileSync } from 'node:fs';
export const getStaticPaths = () => JSON.parse(readFileSync('pages.json', 'utf8'));
---
<html lang="en"><head><title>{Astro.params.slug}</title></head><body><main set:html={Astro.props.html} /></body></html>
`;

function bareBuild(pages: number): number {
  const toHast = unified().use(remarkRehype);
  const rendered = plainBook(pages).map(({ path, text }) => ({
    params: { slug: path.replace('.md', '') },
    props: { html: toHtml(toHast.runSync(parsedByRemark(text))) },
  }));
  const files = {
    'package.json': '{ "type": "module", "dependencies": { "astro": "*" } }',
    'pages.json': JSON.stringify(rendered),
    'src/pages/[...slug].astro': barePage,
  };
  return inFolder(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    (folder) => {
      mkdirSync(join(folder, 'node_modules'));
      symlinkSync(join(project, 'node_modules/astro'), join(folder, 'node_modules/astro'), 'junction');
      process.env.ASTRO_TELEMETRY_DISABLED = '1';
      const { seconds } = coldRun([join(import.meta.dirname, 'bare-build.ts')], folder);
      ok(existsSync(join(folder, 'dist', lastOf600)));
      return seconds;
    },
  );
}

function ourBuild(pages: number): number {
  return inFolder(plainBook(pages), (folder) => {
    const { seconds } = coldRun([cli, 'build', '.', '--out', '.site'], folder);
    ok(existsSync(join(folder, '.site', lastOf600)));
    return seconds;
  });
}

export const build: Benchmark = () => {
  const turns = Array.from({ length: 5 }, () => ({ theirs: bareBuild(600), ours: ourBuild(600) }));
  const [ours, theirs] = [median(turns.map((turn) => turn.ours)), median(turns.map((turn) => turn.theirs))];
  return [
    {
      name: 'build',
      ratio: ours / theirs,
      target: { atMost: 2.5 },
      detail: `${figure(ours)} s; bare Astro and Pagefind ${figure(theirs)} s`,
    },
  ];
};

export const growth: Benchmark = () => {
  const at = (pages: number): Record<'check' | 'build', ReturnType<typeof coldRun>> =>
    inFolder(plainBook(pages), (folder) => ({
      check: coldRun([cli, 'check', '.'], folder),
      build: coldRun([cli, 'build', '.', '--out', '.site'], folder),
    }));
  const [small, large] = [at(300), at(3000)];
  const [before, after] = [small.check.seconds + small.build.seconds, large.check.seconds + large.build.seconds];
  return [
    {
      name: 'growth',
      ratio: after / before,
      target: { atMost: 11 },
      detail: `${figure(after)} s for 3,000 pages; ${figure(before)} s for 300`,
    },
    {
      name: 'check-memory',
      ratio: large.check.megabytes / 1000,
      target: { atMost: 1 },
      detail: `${figure(large.check.megabytes)} MB of 1,000`,
    },
    {
      name: 'build-memory',
      ratio: large.build.megabytes / 2000,
      target: { atMost: 1 },
      detail: `${figure(large.build.megabytes)} MB of 2,000`,
    },
  ];
};

export const oneFile: Benchmark = () => {
  const pages = plainBook(1150);
  // In one file the pages are chapters, and their links stay on it.
  const chapters = pages.map(({ text }) =>
    text.replace(/^---\ntitle: (.*)\n---/, '# $1').replace(/\(\.\.[^#]*#/, '(#'),
  );
  const text = chapters.join('\n');
  const [whole, split] = [[{ path: 'book.md', text }], pages].map((files) =>
    inFolder(files, (folder) => {
      const runs = [
        coldRun([cli, 'check', '.', '--strict'], folder),
        coldRun([cli, 'build', '.', '--out', '.site'], folder),
      ];
      return {
        seconds: runs.reduce((sum, run) => sum + run.seconds, 0),
        megabytes: Math.max(...runs.map((run) => run.megabytes)),
      };
    }),
  );
  ok(whole && split && text.length >= 2_000_000);
  return [
    {
      name: 'one-file',
      ratio: whole.seconds / split.seconds,
      target: { atMost: 2 },
      detail: `${figure(whole.seconds)} s for 2 MB in one file; ${figure(split.seconds)} s in pages`,
    },
    {
      name: 'one-file-memory',
      ratio: whole.megabytes / 1000,
      target: { atMost: 1 },
      detail: `${figure(whole.megabytes)} MB of 1,000`,
    },
  ];
};
