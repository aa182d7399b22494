/** What a code span for Obsidian's Dice Roller asks for: `dice: 2d6`, or `dice: 2[[Page#^id]]|Column`. */
export type DiceSpan = { kind: 'dice'; formula: string } | TableReference;

export interface TableReference {
  kind: 'table';
  /** As a wikilink has it. */
  target: string;
  times: number;
  /** The heading of the one column to take, or "xy" for any one cell. */
  column?: string;
}

/** These only change how the plugin draws a roll. */
const displayFlags = /\\?\|(?:no(?:dice|form|render|paren)|form|render|paren|avg|none|signed|text\([^)]*\))/g;

export function readDiceSpan(code: string): DiceSpan | undefined {
  const [, written] = /^dice(?:[+-]|-mod)?: ?(.{1,300})$/s.exec(code) ?? [];
  if (written === undefined) return undefined;
  const text = written.replace(displayFlags, '').trim();
  const [, times, target, column] = /^(\d{0,2})d?\[\[([^\]]+)\]\](?:\\?\|(.+))?$/.exec(text) ?? [];
  if (target === undefined) return { kind: 'dice', formula: text };
  return { kind: 'table', target: target.replace(/#?\^/, '#^'), times: Number(times) || 1, column: column?.trim() };
}

/** What a span says to a reader who cannot roll it. */
export function spanText(span: DiceSpan): string {
  if (span.kind === 'dice') return span.formula;
  return `${span.times > 1 ? `${span.times} rolls` : 'a roll'} on ${span.target.replace(/.*[#^/]/, '')}`;
}
