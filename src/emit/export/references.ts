/** With what the pattern finds written as character references, which no host reads as its own markup. */
export function referenced(text: string, markup: RegExp): string {
  return text.replace(markup, (character) => `&#${character.charCodeAt(0)};`);
}

/** A cell for a host that takes HTML's line break. */
export function withBreaks(cell: string, asText: (line: string) => string): string {
  return cell.split('\n').map(asText).join('<br>');
}
