// The way in. Pages are parsed and sorted into rulesets, each is merged with what it extends, and `compile/` compiles
// the result.
import { findRulesets } from '../compile/find-rulesets.ts';
import { plainTablesIn } from '../compile/plain-tables.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { notationFor } from '../model/quantity.ts';
import { linkDestinations } from '../parse/links.ts';
import type { SourceFile } from '../parse/page.ts';
import type { PageParser } from '../parse/parse-cache.ts';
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
  /** Stands in for the parser, so that pages can be kept from one run to the next. */
  parse?: PageParser;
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
  tools = {},
  onProgress,
}: RulebookSource): Rulebook {
  const parse = withCsvFiles(parseFile, () => [...otherPaths, ...(shelf?.paths ?? [])], readAttachment);
  const parsed = files
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map((file, done) => {
      onProgress?.(done, files.length);
      return parse(file);
    });
  const findings: Finding[] = parsed.flatMap((page) => page.findings);
  const withholding = new Withholding(readAttachment, tools.excludedBy);
  const { rulesets, loosePages } = findRulesets(withholding.pages(parsed.map(({ page }) => page)), name, findings);
  const compiled = compileLineages(traceLineages(rulesets, shelf, findings, parse, withholding), language, findings);
  const inheritedFiles = filesInheritedBy(compiled, [...otherPaths, ...(shelf?.paths ?? [])]);
  const paths = new Set([...files.map(({ path }) => path), ...otherPaths, ...inheritedFiles.keys()]);
  return {
    name,
    rulesets: compiled,
    loosePages,
    notation: notationFor(language),
    paths,
    inheritedFiles,
    plainTables: plainTablesIn(compiled, notationFor(language)),
    destinationOf: linkDestinations([...loosePages, ...compiled.flatMap(({ pages }) => pages)], paths, tools.isVault),
    breaksLines: tools.breaksLines ?? false,
    withholding,
    findings,
  };
}
