// From a path on disk to a compiled rulebook. `folder.ts` lists and reads its files, `shelf.ts` supplies the rulesets
// that it extends, and `find-ruleset.ts` starts from a ruleset's name in place of a path.
import { basename, dirname, join, resolve } from 'node:path';
import { declaresRuleset } from '../../compile/find-rulesets.ts';
import type { Rulebook } from '../../compile/rulebook.ts';
import type { Sources } from '../../diagnostics/format-text.ts';
import type { Workspace } from '../../language/workspace.ts';
import { isMarkdown } from '../../model/paths.ts';
import { compileRulebook, type RulebookSource } from '../../overlay/compile-rulebook.ts';
import type { PageParser, SourceFile } from '../../parse/page.ts';
import { isCsv } from '../../parse/tables/csv-table.ts';
import { wrongCall } from '../exit.ts';
import { parseWithinBounds } from '../parser/bounded-parser.ts';
import { pathFrom } from '../paths.ts';
import { progressOf } from '../progress.ts';
import { folderHint, isPage, listFolder, requireFolder } from './folder.ts';
import { otherToolsOf } from './other-tools.ts';
import { fileAt, shelfAround } from './shelf.ts';
import { sourcesOf } from './sources.ts';
import { holdsFile, readAttachment, readSource } from './text.ts';

export interface FolderOptions {
  ignore?: readonly string[];
  language?: string;
  parse?: PageParser;
  /** Takes the files, and compiles only what has changed since it last did. */
  workspace?: Workspace;
}

export interface Loaded {
  /** The folder that the rulebook's paths start from. */
  root: string;
  rulebook: Rulebook;
  sources: Sources;
}

/**
 * Reads and compiles a folder, or those of its Markdown files that `wanted` picks, with whatever they extend. For one
 * file it reads the ruleset that holds it. The checks are not run.
 */
export function loadRulebook(
  path: string,
  options: FolderOptions = {},
  wanted: (file: string) => boolean = () => true,
): Loaded {
  if (isPage(path)) return loadAround(path, options);
  const { source, sources, matched } = readFolder(path, options, wanted);
  if (source.files.length === 0) wrongCall(`There are no Markdown files to read in "${path}".`, folderHint);
  const rulebook = compile(options, { ...source, onProgress: progressOf('Reading page') });
  const idle = options.ignore?.find((pattern) => !matched(pattern));
  if (idle !== undefined) {
    wrongCall(`--ignore "${idle}" names nothing in "${path}".`, 'Mend its spelling, or leave it out.');
  }
  return { root: path, rulebook, sources: sources() };
}

/** What there is to compile. The two functions know of bases and CSV files once it has been compiled. */
export interface Read {
  source: RulebookSource;
  sources: () => Sources;
  matched: (pattern: string) => boolean;
}

export function readFolder(path: string, options: FolderOptions, wanted: (file: string) => boolean = () => true): Read {
  requireFolder(path);
  const { paths: listed, findings, matched } = listFolder(path, options.ignore);
  const tools = otherToolsOf(path, listed);
  const paths = listed.filter((file) => !tools.isMachinery(file));
  const files = paths.filter((file) => isMarkdown(file) && wanted(file)).map((file) => readSource(path, file));
  const sheets = new Map<string, SourceFile>();
  const shelf = shelfAround(path, paths, options.ignore);
  return {
    source: {
      name: basename(resolve(path)),
      files,
      otherPaths: paths,
      language: options.language,
      shelf,
      readAttachment(file) {
        const text = readAttachment(fileAt(path, file));
        if (text !== undefined && isCsv(file)) sheets.set(file, { path: file, text });
        return text;
      },
      tools,
      findings: findings.filter(({ place }) => wanted(place.file)),
      parse: options.parse ?? parseWithinBounds,
    },
    sources: () => sourcesOf([...files, ...sheets.values(), ...shelf.read], path),
    matched: (pattern) => matched.has(pattern) || shelf.matched.has(pattern),
  };
}

function compile({ workspace }: FolderOptions, source: RulebookSource): Rulebook {
  workspace?.load(source);
  return workspace?.rulebook ?? compileRulebook(source);
}

function loadAround(path: string, options: FolderOptions): Loaded {
  const ruleset = rulesetAbove(dirname(path));
  const root = ruleset ?? dirname(path);
  const file = pathFrom(root, path);
  return loadRulebook(root, options, (other) => ruleset !== undefined || other === file);
}

/** The folder of a lone file may be a whole home, so it is not even listed. */
export function loadAlone(path: string, options: FolderOptions): Loaded {
  const { language, ignore, parse = parseWithinBounds } = options;
  const root = dirname(path);
  const file = readSource(root, basename(path));
  const shelf = shelfAround(root, [], ignore);
  const rulebook = compile(options, { name: basename(resolve(root)), files: [file], language, shelf, parse });
  return { root, rulebook, sources: sourcesOf([file, ...shelf.read], root) };
}

/** The nearest folder, from this one upwards, that is a ruleset. */
export function rulesetAbove(folder: string): string | undefined {
  if (holdsFile(folder, 'index.md') && declaresRuleset(parseWithinBounds(readSource(folder, 'index.md')).page)) {
    return folder;
  }
  const above = join(folder, '..');
  return resolve(above) === resolve(folder) ? undefined : rulesetAbove(above);
}
