// Paths within a rulebook, which have forward slashes on every system.

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** Whether a page stands for its folder. Of several in one folder, the site picks one. */
export function isFrontPage(path: string): boolean {
  return /(?:^|\/)(?:_?index|readme)\.\w+$/i.test(path);
}

/** What a page stands for: its folder if it is a front page, and else its path less the ending. */
export function stemOf(path: string): string {
  return isFrontPage(path) ? folderOf(path) : path.replace(/\.[^./]+$/, '');
}
