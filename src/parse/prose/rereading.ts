// At some marks, remark reads on in search of a partner, and starts over from the mark if there is none. Many of them
// before a long text take minutes. These are the ones that were seen to do so; real prose has few.

const simpleBrackets = /\[[^[\]\\`<]*\]/g;
const searchingMarks = /\[|\]\((?![^()]*\))|<[?!]|`{3,}/g;

/** How many marks of a line may have the rest of their paragraph read again. */
export function searchesIn(line: string): number {
  if (!/[[\]<`]/.test(line)) return 0;
  // A pair leaves its closing bracket where an address follows. The second round takes the outside of a wikilink.
  const unpaired = (text: string): string =>
    text.replace(simpleBrackets, (pair, at: number) => (text[at + pair.length] === '(' ? ']' : ' '));
  return unpaired(unpaired(line)).match(searchingMarks)?.length ?? 0;
}

/** Any sign in a bare web address might be the end of it, which only the rest of the address can show. */
export function rereadInAddresses(line: string): number {
  const addresses = line.match(/(?:https?:\/\/|www\.)\S*/gi) ?? [];
  const signsIn = (address: string): number => address.match(/[!"&')*,.:;?\]_~]/g)?.length ?? 0;
  return addresses.reduce((sum, address) => sum + signsIn(address) * address.length, 0);
}
