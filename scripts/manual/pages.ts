// The manual as a rulebook of its own. The rules in its examples become pages too, and so have calculators.
import { globSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'yaml';
import { idFor } from '../../src/compile/declared-names.ts';
import { frontmatterText } from '../../src/render/source/page-source.ts';
import { newPage, recipesIn } from '../../src/workshop/new-page.ts';

const root = join(import.meta.dirname, '../..');

/** Where a file of the project stands in the manual. */
const placeOf = (path: string): string =>
  path === 'README.md' ? 'index.md' : path.replace(/^docs\//, '').toLowerCase();

const fences = /^(`{3,})(\w*) ?(.*)\n([^]*?)^\1$/gm;

export function manualPages(): Map<string, string | Buffer> {
  const paths = globSync(['*.md', 'docs/**/*.{md,png}', 'schema/*.json'], { cwd: root });
  const files = new Map<string, string | Buffer>([
    ['examples/index.md', '# Examples to try\n\nThe rules that the manual shows, each with its calculator.\n'],
    ['examples/cookbook/index.md', frontmatterText({ ruleset: { title: 'Recipes' } })],
  ]);
  for (const path of paths) {
    const bytes = readFileSync(join(root, path));
    if (!path.endsWith('.md')) files.set(placeOf(path), bytes);
    else {
      const text = withLinksMoved(bytes.toString(), path, paths);
      files.set(placeOf(path), (path === 'README.md' ? homeSettings(text) : '') + withExamples(text, path, files));
    }
  }
  return files;
}

/** A link to what the manual does not hold, such as code, keeps only its words. */
function withLinksMoved(text: string, from: string, paths: readonly string[]): string {
  const links = new RegExp(`${fences.source}|\`[^\`\\n]*\`|\\[([^\\]]*)\\]\\(([^):#]+)(#[^)]*)?\\)`, 'gm');
  return text.replace(links, (whole, ...parts: (string | undefined)[]) => {
    const [words = '', target, anchor = ''] = parts.slice(4);
    if (target === undefined) return whole;
    const path = posix.join(posix.dirname(from), target);
    if (!paths.includes(path)) return words;
    return `[${words}](${posix.relative(posix.dirname(placeOf(from)), placeOf(path))}${anchor})`;
  });
}

/** The menu follows the README's table of who reads what. */
function homeSettings(readme: string): string {
  const rows = readme.matchAll(/^\| (An? [\w ]+|Anyone) \|(.*)/gm);
  const groups = Array.from(rows, ([, who = '', links = '']): [string, unknown] => [
    `For ${who.replace(/^A/, 'a')}`,
    Array.from(links.matchAll(/\]\(([\w-]+)\.md/g), ([, name]) => name),
  ]);
  groups.push(['More', ['examples', 'checks']]);
  return frontmatterText({ site_look: { workshop: 'no' }, page_groups: Object.fromEntries(groups) });
}

/** Adds a page's examples to `files`, and a line under each that leads to its calculators. */
function withExamples(text: string, path: string, files: Map<string, string | Buffer>): string {
  const recipes = path === 'docs/cookbook.md' ? recipesIn(text) : [];
  const written = [...text.matchAll(fences)].flatMap(([, , , meta = '', body = '']) =>
    meta.startsWith('file=rules/') ? [[meta.replace('file=rules', 'examples'), body] as const] : [],
  );
  // Only whole rulesets: house rules would bring all of their base into the manual's search.
  const folders = written.filter(([, body]) => /^ruleset:/m.test(body) && !body.includes('extends:'));
  const examples = new Map(written.filter(([file]) => folders.some(([one]) => file.startsWith(posix.dirname(one)))));
  for (const [file, body] of examples) files.set(file, body);

  return text.replace(fences, (fence, ...parts: string[]) => {
    const body = parts[3] ?? '';
    const recipe = recipes.find((one) => one.text === body);
    if (!recipe) return fence + tryLine([...examples].find((one) => one[1] === body)?.[0], body);
    const file = `examples/cookbook/${idFor(recipe.title)}.md`;
    files.set(file, newPage({ kind: 'recipe', title: recipe.title, recipe }).text);
    return fence + tryLine(file, body);
  });
}

function tryLine(file: string | undefined, example: string): string {
  if (file === undefined) return '';
  const { rules = {} } = (parse(example.split(/^---$/m)[1] ?? '') ?? {}) as { rules?: object };
  const links = Object.keys(rules).map((id) => `[${id}](${file}#calc-${id})`);
  return `\n\n**Try it:** ${links.join(' · ') || `[the page that this makes](${file})`}`;
}
