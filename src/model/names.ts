/** The form in which choices are compared: letter case, spaces, hyphens and punctuation make no difference. */
export function fold(name: string): string {
  // Most choices are plain words, and the odds compare them many times over.
  if (/^[a-z]+(?: [a-z]+)*$/i.test(name)) return name.toLowerCase();
  const plain = name.normalize('NFKC').toLowerCase().trim();
  const words = plain.replace(/['’.,:;!?"“”()]/g, '').replace(/(?<=\S)[\s_\p{Pd}]+(?=\S)/gu, ' ');
  return words.trim() || plain;
}

/** How a heading or a rule's id is written in a formula: "Cost per day (gp)" is cost_per_day_gp. */
export function formulaName(title: string): string {
  const words = lowerCase(title)
    .replace(/['’]|[\ufe00-\ufe0f]|\u20e3/g, '')
    .replace(/\p{Extended_Pictographic}/gu, ' ');
  return words.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('_') ?? '';
}

/** JavaScript leaves the Turkish İ a dot of its own, which nobody types. */
export function lowerCase(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll('i\u0307', 'i');
}

/** The form in which a table's heading and its declaration are compared. Capitals make one of ß and ss, and of ı and i. */
export function tableKey(title: string): string {
  return formulaName(title).toUpperCase();
}

/** The label of something whose author gave it none: "days_in_port" is "Days in port". */
export function labelOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]+/g, ' ');
}

const truths = new Map([
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
]);

export function readYesOrNo(text: string): boolean | undefined {
  return truths.get(text.trim().toLowerCase());
}

/** Names that differ only in spelling count once, under the first spelling. */
export function distinctNames(names: readonly string[]): string[] {
  const spellings = new Map<string, string>();
  for (const name of names) if (!spellings.has(fold(name))) spellings.set(fold(name), name);
  return [...spellings.values()];
}

export function calculatorAnchor(ruleId: string): string {
  return `calc-${ruleId}`;
}
