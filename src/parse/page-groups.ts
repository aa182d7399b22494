// What a folder's front page says under `page_groups`.
import { fold } from '../model/names.ts';
import { itemsOf, keyPlace, type Scalar } from './located.ts';
import type { Page } from './page.ts';

export interface GroupedName {
  /** The heading that it stands under. */
  group: string;
  written: Scalar;
  /** As `pageKey` gives it. */
  key: string;
}

/** In the order written. */
export function groupedNames(front: Page | undefined): GroupedName[] {
  return Object.entries(front?.frontmatter.page_groups ?? {})
    .sort(([, a], [, b]) => a[keyPlace].line - b[keyPlace].line || a[keyPlace].column - b[keyPlace].column)
    .flatMap(([group, names]) => itemsOf(names).map((written) => ({ group, written, key: pageKey(written.text) })));
}

/** The form in which the name of a file or folder is compared: "Port dues" names `port-dues.md`. */
export function pageKey(name: string): string {
  return fold(name.replace(/^\.\/|\/$|\.(?:md|markdown|csv|tsv)$/gi, ''));
}
