// The way in. Pages are parsed and sorted into rulesets, each is merged with what it extends, and `compile/` compiles
// the result.
import { findRulesets } from '../compile/find-rulesets.ts';
import { plainTablesIn } from '../compile/plain-tables.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { notationFor } from '../model/quantity.ts';
import { linkDestinations } from '../parse/links.ts';
import { Memory } from '../parse/memory.ts';
import type { PageParser, SourceFile } from '../parse/page.ts';
import { parsePage } from '../parse/parse-page.ts';
import { Withholding, type AttachmentReader } from '../parse/secrets/withholding.ts';
import { withCsvFiles } from '../parse/tables/csv-files.ts';
import { compileLineages } from './compile-lineages.ts';
import { traceLineages, type Shelf } from './lineage.ts';
import { filesInheritedBy } from './versions.ts';

/** What the settings of other tools say about a rulebook. */
export interface OtherTools {
  /** The name of the settings file that keeps a file from being published, if one does. */
  excludedBy?: (path: string) => string | undefined;
  isVault?: boolean;
  breaksLines?: boolean;
}

export interface RulebookSource {
  /** The name of its folder. */
  name: string;
  /** Its Markdown files. */
  files: readonly SourceFile[];
  /** The paths of its other files, such as images. */
  otherPaths?: readonly string[];
  /** For pages that declare none. The default is "en". */
  language?: string;
  /** Where `extends` finds a ruleset that is not among the files. */
  shelf?: Shelf;
  /** Reads those of its other files that may hold secrets. */
  readAttachment?: AttachmentReader;
  tools?: OtherTools;
  /** What went wrong in listing its files. */
  findings?: readonly Finding[];
  /** Stands in for the parser, so that it can be bounded, or pages kept from one run to the next. */
  parse?: PageParser;
  /** What earlier runs made of the pages that `parse` has kept. */
  memory?: Memory;
  /** Told before each file is parsed, which is nearly all of the work. */
  onProgress?: (done: number, total: number) => void;
}

/** Parses and compiles a rulebook. It never throws for bad rules: what is wrong is in `findings`. */
export function compileRulebook({
  name,
  files,
  otherPaths = [],
  language = 'en',
  shelf,
  readAttachment,
  parse: parseFile = parsePage,
  memory = new Memory(),
  findings: given = [],
  tools = {},
  onProgress,
}: RulebookSource): Rulebook {
  const parse = withCsvFiles(parseFile, () => [...otherPaths, ...(shelf?.paths ?? [])], readAttachment, memory);
  const parsed = files
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map((file, done) => {
      onProgress?.(done, files.length);
      return parse(file);
    });
  const findings: Finding[] = parsed.flatMap((page) => page.findings);
  const withholding = new Withholding(readAttachment, tools.excludedBy, memory);
  const { rulesets, loosePages } = findRulesets(withholding.pages(parsed.map(({ page }) => page)), name, findings);
  const compiled = compileLineages(
    traceLineages(rulesets, shelf, findings, parse, withholding, memory),
    language,
    findings,
    memory,
  );
  const inheritedFiles = filesInheritedBy(compiled, [...otherPaths, ...(shelf?.paths ?? [])]);
  const paths = new Set([...files.map(({ path }) => path), ...otherPaths, ...inheritedFiles.keys()]);
  const notation = memory.reuse(notationFor, '', [language], () => notationFor(language));
  return {
    name,
    rulesets: compiled,
    loosePages,
    notation,
    paths,
    inheritedFiles,
    plainTables: plainTablesIn(compiled, notation, memory),
    destinationOf: linkDestinations(
      [...loosePages, ...compiled.flatMap(({ pages }) => pages)],
      paths,
      tools.isVault,
      memory,
    ),
    breaksLines: tools.breaksLines ?? false,
    withholding,
    findings: [...findings, ...given],
    memory,
  };
}
