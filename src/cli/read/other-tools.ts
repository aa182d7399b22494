// What the settings of Jekyll, Hugo, MkDocs and Obsidian say about a rulebook that they also read.
import { existsSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { dataAt, readData, textsAt, type Data } from '../../parse/dialects/properties.ts';
import type { OtherTools } from '../../overlay/compile-rulebook.ts';
import { pathFrom } from '../paths.ts';
import { filterOf, type Filter } from './ignoring.ts';
import { holdsFile, readText } from './text.ts';

/** Patterns, from the folder of a settings file. */
interface Lists {
  /** The tool's own templates and output, which are no pages. */
  machinery?: string[];
  /** What its author keeps from being published, from the folder `within`. */
  excluded?: string[];
  within?: string;
}

const hugo = (): Lists => ({ machinery: ['/archetypes/', '/layouts/', '/themes/', '/public/', '/resources/_gen/'] });
const templatesAt =
  (key: string) =>
  (settings?: Data): Lists => ({
    machinery: textsAt(settings, key)
      .filter((folder) => /\w/.test(folder))
      .map((folder) => posix.join('/', folder, '/')),
  });

const settingsFiles: Record<string, (settings?: Data) => Lists> = {
  '_config.yml': (settings) => ({
    machinery: ['/_site/', '/_includes/', '/_layouts/', '/vendor/bundle/'],
    excluded: textsAt(settings, 'exclude').map((pattern) => posix.join('/', pattern)),
  }),
  'mkdocs.yml': (settings) => ({
    excluded: ['exclude_docs', 'draft_docs']
      .flatMap((key) => textsAt(settings, key))
      .flatMap((lines) => lines.split('\n'))
      .map((line) => line.replace(/\s+#.*/, '')),
    within: textsAt(settings, 'docs_dir')[0] ?? 'docs',
  }),
  'hugo.toml': hugo,
  'hugo.yaml': hugo,
  'archetypes/default.md': hugo,
  '.obsidian/templates.json': templatesAt('folder'),
  '.obsidian/plugins/templater-obsidian/data.json': templatesAt('templates_folder'),
};

/** JSON is YAML too. */
function settingsIn(home: string, name: string): Data | undefined {
  return holdsFile(home, name) && /\.(?:yml|json)$/.test(name) ? readData(readText(join(home, name))) : undefined;
}

/** Settings count at the top of the rulebook, in a folder just under that, or in the one above it. */
export function otherToolsOf(root: string, paths: readonly string[]): OtherTools & { isMachinery: Filter } {
  const tops = new Set(paths.flatMap((path) => /^[^/]+(?=\/)/.exec(path) ?? []));
  const found = ['..', '.', ...tops].flatMap((folder) =>
    Object.entries(settingsFiles)
      .filter(([name]) => holdsFile(join(root, folder), name))
      .map(([name, listsOf]) => {
        const home = join(root, folder);
        const { machinery = [], excluded = [], within = '.' } = listsOf(settingsIn(home, name));
        return {
          name,
          isMachinery: filterFrom(home, machinery, root),
          isExcluded: filterFrom(join(home, within), excluded, root),
        };
      }),
  );
  const vault = vaultAround(resolve(root));
  return {
    isMachinery: (path) => found.some(({ isMachinery }) => isMachinery(path)),
    excludedBy: (path) => found.find(({ isExcluded }) => isExcluded(path))?.name,
    isVault: vault !== undefined,
    breaksLines: vault !== undefined && dataAt(settingsIn(vault, '.obsidian/app.json'), 'strictLineBreaks') !== 'true',
  };
}

function filterFrom(home: string, patterns: readonly string[], root: string): Filter {
  const isNamed = filterOf(patterns);
  const holds = (path: string): boolean => path !== '/' && !path.startsWith('../') && isNamed(path);
  // Whoever names such a folder outright means it to be read.
  if (patterns.length === 0 || holds(`${pathFrom(home, root)}/`)) return () => false;
  return (path) => holds(pathFrom(home, join(root, path)));
}

function vaultAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.obsidian'))) return folder;
  return dirname(folder) === folder || existsSync(join(folder, '.git')) ? undefined : vaultAround(dirname(folder));
}
