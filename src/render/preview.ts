// What the live preview's server and its script in the page say to each other.
import type { Severity } from '../diagnostics/finding.ts';

/** No page can have these addresses, because files that start with a dot are never published. */
export const previewScript = '/.preview/script.js';
export const previewEvents = '/.preview/events';

export const previewFiles = '/.preview/files';
export const tokenHeader = 'x-sealawyer-token';

/** The event with which a page hears of new rules. One that cancels it is not loaded again. */
export const rulesChanged = 'sealawyer-rules';

/** Both texts have plain line feeds. A file that is new has no `was`, and one that goes no `text`. */
export interface FileEdit {
  path: string;
  was: string | null;
  text: string | null;
}

export interface Problem {
  severity: Severity;
  /** As the command line prints it. */
  text: string;
}

export interface PreviewState {
  /** Changes whenever there is a new good version to show. */
  version: string;
  /** Whether that version is older than the files, because they have errors. */
  behind: boolean;
  problems: Problem[];
}
