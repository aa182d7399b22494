/**
 * Whether this is a frame in a page of another origin. Unless the two share a domain, which a script cannot ask, browsers
 * give such a frame storage of its own, and Safari clears that when it closes.
 */
export function isApart(): boolean {
  try {
    return top?.origin !== origin;
  } catch {
    return true;
  }
}

export const apartWords =
  'Inside another website, browsers usually keep a separate campaign from the one on the rules’ own site, and may forget it when they close.';
