/**
 * One publication of a site: the percent-encoded address of each file, with a mark of its content. A file that is saved
 * only on request also has its size.
 */
export type Edition = [address: string, mark: string, bytes?: number][];

/** What a page asks the service worker about the files that are saved on request. The answer is what is still `Unsaved`. */
export type Ask = 'count' | 'save one' | 'save the workshop';

export interface Unsaved {
  files: number;
  bytes: number;
}

/** Where a site has the workshop's scripts and its book. A browser fetches and keeps them only once it is opened. */
export const workshopFolder = 'assets/workshop/';
export const bookPath = `${workshopFolder}book.json`;

/** How many hexadecimal digits of a file's SHA-256 make its mark. */
export const markLength = 16;

/** Some hosts rewrite HTML as they serve it, so a page carries its mark instead of being hashed again. */
export function isPage(address: string): boolean {
  return /(^|\/|\.html)$/.test(address);
}
