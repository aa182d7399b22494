import type { Finding, Place } from './finding.ts';

export interface SarifContext {
  /** A file's path from the root of the repository. */
  pathOf: (file: string) => string;
  descriptionOf: (code: string) => string;
  version: string;
}

/** Findings as a SARIF 2.1.0 log, with all that GitHub's code scanning asks for. */
export function sarifLog(findings: readonly Finding[], { pathOf, descriptionOf, version }: SarifContext): object {
  const codes = [...new Set(findings.map(({ code }) => code))].sort();
  const physicalLocation = ({ file, line, column, length = 1 }: Place): object => ({
    artifactLocation: {
      uri: pathOf(file).toWellFormed().split('/').map(encodeURIComponent).join('/'),
      uriBaseId: '%SRCROOT%',
    },
    region: { startLine: line, startColumn: column, endLine: line, endColumn: column + length },
  });
  const rules = codes.map((id) => {
    const text = descriptionOf(id);
    return {
      id,
      shortDescription: { text: text.split(/(?<=\.) (?=\p{Lu})/u)[0] },
      fullDescription: { text },
      help: { text: `${text} See docs/checks/${id}.md in the sealawyer package.` },
    };
  });
  const results = findings.map(({ code, severity, message, hint, place, related }) => ({
    ruleId: code,
    ruleIndex: codes.indexOf(code),
    level: severity,
    // GitHub shows a related place only where the message links to it.
    message: {
      text: [
        escaped(hint === undefined ? message : `${message} ${hint}`),
        ...(related ?? []).map(({ label }, at) => `[${escaped(label)}](${at + 1})`),
      ].join(' '),
    },
    locations: [{ physicalLocation: physicalLocation(place) }],
    relatedLocations: related?.map((other, at) => ({
      id: at + 1,
      message: { text: escaped(other.label) },
      physicalLocation: physicalLocation(other.place),
    })),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'sealawyer', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function escaped(text: string): string {
  return text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&');
}
