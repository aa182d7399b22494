import { MarkupKind, type Hover, type Position, type Range } from 'vscode-languageserver';
import { withSecrets } from '../../overlay/versions.ts';
import { FileText, rangeOn } from '../file-text.ts';
import { mentionAt, rulesetOf } from '../name-index.ts';
import { schemaAt } from '../schema-at.ts';
import type { Workspace } from '../workspace.ts';
import { frontmatterAround, yamlSpotAt } from '../yaml-spot.ts';
import { escaped, title } from './markup.ts';
import { meaningOf } from './meaning.ts';

/** What a name stands for, what a `calc:` span comes to, or what a key is for. */
export function hoverAt(workspace: Workspace, path: string, position: Position): Hover | undefined {
  const { rulebook } = workspace;
  const file = new FileText(workspace.textOf(path));
  const found = rulesetOf(rulebook, path);
  const ruleset = found && withSecrets(found);
  const mention = mentionAt(rulebook, path, file, position);
  const span = ruleset?.pages
    .flatMap(({ calcSpans }) => calcSpans)
    .find(({ formula: { place } }) => place.file === path && file.covers(place, position));
  const shown = span && ruleset?.calculated.get(span.node);
  const parts = [
    ...(mention && ruleset ? meaningOf(mention, ruleset) : []),
    ...(shown === undefined ? [] : [`The page shows **${escaped(shown)}**.`]),
  ];
  const place = mention?.place ?? span?.formula.place;
  return place && parts.length > 0 ? hoverOf(parts, file.rangeOf(place)) : keyHover(file, position);
}

function hoverOf(parts: readonly string[], range: Range): Hover {
  return { contents: { kind: MarkupKind.Markdown, value: parts.join('\n\n') }, range };
}

function keyHover({ lines }: FileText, { line, character }: Position): Hover | undefined {
  const around = frontmatterAround(lines, line);
  const keys = (around ? (lines[line] ?? '') : '').matchAll(/(?<![a-z_])[a-z_]+(?=:)/g);
  const found = keys.find(({ 0: key, index }) => index <= character && character <= index + key.length);
  if (!around || !found) return undefined;
  const { 0: key, index } = found;
  const { path, isKey } = yamlSpotAt(lines, around.first, around.end, { line, character: index });
  const description = isKey && schemaAt(path)?.properties?.[key] ? schemaAt([...path, key])?.description : undefined;
  return description === undefined
    ? undefined
    : hoverOf([title(key, 'key'), escaped(description)], rangeOn(line, index, index + key.length));
}
