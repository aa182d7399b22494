import { error, type Finding } from '../../diagnostics/finding.ts';
import { counted } from '../../diagnostics/wording.ts';
import { placeAt, type Source } from '../source.ts';

/** A line of the form `name:` or `name: value`. */
interface Line {
  name: string;
  /** Up to the name, the dash of a list item included. */
  indent: number;
  offset: number;
  value: string;
  startsItem: boolean;
}

function keyLines(text: string): Line[] {
  const lines: Line[] = [];
  let brackets = 0;
  for (const { 0: line, index } of text.matchAll(/^ *[^\s#].*/gm)) {
    const above = lines.at(-1);
    if (above && /^[>|]/.test(above.value) && line.search(/\S/) > above.indent) continue;
    const [, lead = '', name, rest = ''] = /^( *(?:- +)?)([\p{L}\p{N}][\p{L}\p{N}_ -]*):( .*|)$/u.exec(line) ?? [];
    const value = rest.replace(/ #.*/, '').trim();
    if (name !== undefined && brackets <= 0) {
      lines.push({ name, indent: lead.length, offset: index + lead.length, value, startsItem: lead.includes('-') });
    }
    brackets = Math.max(0, brackets) + line.split(/[[{]/).length - line.split(/[\]}]/).length;
  }
  return lines;
}

/** The lines that are out of step with their neighbours. YAML's own errors often point at the line before or after. */
export function indentationFindings(source: Source): Finding[] {
  if (/^ *\t/m.test(source.text)) return [];
  const findings: Finding[] = [];
  const placeOf = ({ offset, name }: Line): Finding['place'] => placeAt(source, offset, name.length);
  const report = (line: Line, message: string, hint: string, ...beside: (Line | undefined)[]): void => {
    const fixes = beside.flatMap((other) => (other ? ({ kind: 'indent', spaces: other.indent } as const) : []));
    findings.push(error('yaml', message, placeOf(line), { hint, fixes }));
  };
  const spaces = (count: number): string => counted(count, 'space');

  // The last line of each level that is still open, and the two lines above this one.
  const open: Line[] = [];
  let [earlier, above]: (Line | undefined)[] = [];
  for (const line of keyLines(source.text)) {
    if (above && line.indent > above.indent && /^[^&]/.test(above.value) && !line.startsItem) {
      const aboveSlipped =
        earlier && (earlier.value === '' ? above.indent < earlier.indent + 2 : earlier.indent === line.indent);
      if (!aboveSlipped) {
        const message = `"${line.name}" is indented under "${above.name}", which has a value already.`;
        report(
          line,
          message,
          `Start it with ${spaces(above.indent)}, so that it is lined up with "${above.name}".`,
          above,
        );
        continue;
      }
      const hint = `Start it with ${spaces(line.indent)}, so that it is lined up with "${line.name}".`;
      report(above, `"${above.name}" is not indented far enough.`, hint, line);
      break;
    }
    const closed = open.splice(open.findLastIndex(({ indent }) => indent < line.indent) + 1);
    const [neighbour] = closed;
    if (neighbour && neighbour.indent !== line.indent && !line.startsItem) {
      const parent = open.at(-1);
      const outer = parent ? `, or with ${spaces(parent.indent)} to stand beside "${parent.name}"` : '';
      const hint = `Start it with ${spaces(neighbour.indent)} to be lined up with "${neighbour.name}"${outer}. If it is right, move the lines above it.`;
      report(line, `"${line.name}" is not lined up with any line above it.`, hint, neighbour, parent);
      // Either it or its neighbour is wrong, so the lines after it could only be guessed at.
      break;
    }
    open.push(line);
    [earlier, above] = [above, line];
  }
  return findings;
}
