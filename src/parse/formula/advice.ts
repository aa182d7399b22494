// What a GM most likely meant by something that formulas do not have, going by spreadsheets and printed rules.

const comparing = 'Compare with =, !=, <, <=, > or >=, as in "roll >= 10".';

/** Each pattern is tried on the formula's text with a ‸ where reading stopped. */
const habits: readonly [RegExp, string][] = [
  [/‸\s*round(?:ed|ing)? ?(?:up|down)/i, 'To round down write floor(…) around it, and to round up ceil(…).'],
  [/% *‸[\p{L}\p{N}(]|‸mod\b/iu, 'For a share write "30% of price", and for a remainder mod(a, b).'],
  [/‸\^|\*‸\*/, 'There are no powers. Multiply instead, as in "size * size", or look it up in a table.'],
  [/‸[&|!?]/, 'Conditions are written in words: and, or, not, if … then … else.'],
  [/‸(?:is|equals?|at|beats)\b/i, comparing],
  [/‸(?:plus|minus|times|divided)\b/i, 'Write the sign: +, -, * or /.'],
  [/\bif *\([^()]*‸[,;]/i, 'Write "if … then … else …", without commas.'],
  [/‸;/, 'Put commas between the parts, as in max(a, b).'],
  [/‸\[\d+\]/, 'For one item of a list write item(list, 2). To look up a row, use round brackets.'],
  [/‸\{ *\p{L}+ *[:=]/u, 'Write a record as record(name = "Ann", hp = 3).'],
  [/\bfor \S+ in [^\]]*‸if\b/, 'Pick items with "where", as in [die for die in rolled where die >= 5].'],
  [/‸[[{]/, 'Use round brackets, both to group and to look up a row: prices(port).base.'],
  [/‸\(/, 'To multiply, put * before the bracket.'],
  [/(?:^|[^\p{L}\p{N})])‸[.,]\d/u, 'Put a 0 before the decimal mark.'],
  [/\d‸[dw]\b/i, 'Give the dice their sides, as in 3d6.'],
  [/‸[$£€]/, 'Write an amount with its unit after it, as in "5 gp". Units are declared in index.md.'],
  [/^\s*‸[<>≤≥*×/%]|^\s*x *‸\d/, 'Put what it applies to in front, as in "roll >= 10" or "price * 2".'],
  [/\d\+‸$/, 'For "this or more", compare: "roll >= 4".'],
];

export function adviceAt(text: string, offset: number): string | undefined {
  const marked = `${text.slice(Math.max(0, offset - 80), offset)}‸${text.slice(offset, offset + 20)}`;
  return habits.find(([pattern]) => pattern.test(marked))?.[1];
}
