// Paths within a rulebook, which have forward slashes on every system.

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
