// Ways to finish a formula or a line of YAML that is half written.

const closers = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
  ['if', ' then 0 else 0'],
  ['then', ' else 0'],
]);

/** What closes all that a text leaves open, innermost first. An apostrophe is a quote only where a word starts. */
export function closersOf(text: string): string[] {
  const open: string[] = [];
  for (const [token] of text.matchAll(/[()[\]{}"`']|(?<![\p{L}\p{N}_.])(?:if|then|else)(?![\p{L}\p{N}_:])/gu)) {
    const isQuote = /["`']/.test(token);
    const closes = open.lastIndexOf(token);
    if (closes >= 0) open.length = closes;
    else if (isQuote) {
      if (token !== "'" || /^'/.test(text)) open.push(token);
    } else {
      const isAnswer =
        (token === 'then' && open.at(-1) === closers.get('if')) ||
        (token === 'else' && open.at(-1) === closers.get('then'));
      if (isAnswer) open.pop();
      const closer = closers.get(token);
      if (closer !== undefined) open.push(closer);
    }
  }
  return open.reverse();
}

/** A call is looked at only once it has all its arguments, or its labels. Each is tried in turn at the innermost bracket. */
export const fillings = [', 0', ' = 0', ', 0, 0', ', 0, 0, 0'] as const;
