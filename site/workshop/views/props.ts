import type { App } from '../app.ts';
import type { Session } from '../session.ts';

export interface Props {
  app: App;
  session: Session;
}

/** Shows a file's text, perhaps at a line and column. */
export type ShowText = (file: string, line?: number, column?: number) => void;
