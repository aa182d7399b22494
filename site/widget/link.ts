/** Inputs as an address gives them, in order. */
export type Link = [name: string, text: string][];

/** Whether a parameter that is no input can be passed over: the theme, and what hosts add to count clicks. */
export function isHarmless(name: string): boolean {
  return /^(utm|mc|pk|mtm|hsa|gad)_|^_(ga|gl|hs)|(clid|braid)$|^(theme|ref|ref_src|source|si|igsh|igshid|usp|pvs|authuser|mkt_tok|srsltid)$/i.test(
    name,
  );
}

/** Several calculators share a page's address by giving their parameters a prefix each. */
export function readLink(prefix = ''): Link {
  // TiddlyWiki leaves &amp; in a frame's address as it is written.
  return [...new URLSearchParams(location.search.replaceAll('&amp;', '&'))]
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, text]) => [name.slice(prefix.length), text]);
}

/** Replaces the parameters with this prefix, and leaves the rest and the theme. */
export function writeLink(link: Link, prefix = '', anchor?: string, state?: unknown): void {
  const address = new URL(location.href);
  const others = readLink().filter(([name]) => name === 'theme' || !name.startsWith(prefix));
  address.search = String(new URLSearchParams([...others, ...link.map(([name, text]) => [prefix + name, text])]));
  if (anchor) address.hash = anchor;
  replaceAddress(address, state);
}

export function replaceAddress(address: URL, state: unknown = history.state): void {
  try {
    history.replaceState(state, '', address);
  } catch {
    // Safari refuses when this is called very often. The next change catches up.
  }
}
