// Who may read and write the real files: the workshop's page, in a browser on this machine, and nothing else.
import { createHash, randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { resolve } from 'node:path';
import { RuleError } from '../../diagnostics/rule-error.ts';
import { tokenHeader, type FileEdit } from '../../render/preview.ts';
import { largest } from '../../workshop/draft.ts';
import { troubleOf } from '../exit.ts';
import type { Showing } from './drafts.ts';
import { realBook, saveEdits } from './real-files.ts';

export function isFromThisMachine({ socket, headers }: IncomingMessage): boolean {
  const forwarded = Object.keys(headers).some((name) => /^(x-forwarded-|forwarded$|x-real-ip$|via$)/.test(name));
  return !forwarded && /^(::1|(::ffff:)?127\..*)$/.test(socket.remoteAddress ?? '');
}

/** Another site can point a name of its own at this machine, and a tunnel brings its own name along. */
function isOwnBrowser(request: IncomingMessage): boolean {
  const [, port = '80'] = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::(\d+))?$/.exec(request.headers.host ?? '') ?? [
    '',
    '',
  ];
  return isFromThisMachine(request) && port === String(request.socket.localPort);
}

function areEdits(data: unknown): data is FileEdit[] {
  const isText = (text: unknown): boolean => text === null || typeof text === 'string';
  const isEdit = (edit: Partial<FileEdit> | null): boolean =>
    typeof edit?.path === 'string' && isText(edit.was) && isText(edit.text);
  return Array.isArray(data) && data.every(isEdit);
}

export class FileDesk {
  /** The rules as they were last read. */
  showing: Pick<Showing, 'rulebook' | 'good'> = {};
  readonly #token = randomUUID();
  readonly #folder: string;
  readonly #ignore: readonly string[] | undefined;

  constructor(folder: string, ignore?: readonly string[]) {
    this.#folder = folder;
    this.#ignore = ignore;
  }

  /** For the preview's script, if this is the workshop's page and may have the token. */
  attributesFor(request: IncomingMessage, path: string): string {
    const workshop = this.showing.good?.rendered.site.workshop;
    if (workshop === undefined || path !== `${workshop}index.html` || !isOwnBrowser(request)) return '';
    const folder = createHash('sha256').update(resolve(this.#folder)).digest('hex').slice(0, 16);
    return ` data-token="${this.#token}" data-folder="${folder}"`;
  }

  async answer(request: IncomingMessage): Promise<[status: number, text: string]> {
    const { method, headers } = request;
    // A browser names the origin of every POST, but not of a GET from the same site.
    const origin = headers.origin ?? (method === 'GET' ? `http://${headers.host ?? ''}` : '');
    if (!isOwnBrowser(request) || origin !== `http://${headers.host ?? ''}` || headers[tokenHeader] !== this.#token) {
      return [
        403,
        'Only the workshop of this preview, on this machine, may use the files. If you have started it again, reload the page.',
      ];
    }
    try {
      if (method === 'POST') {
        if (!(Number(headers['content-length']) <= 4 * largest.draft)) return [413, 'That is too large to save.'];
        const edits: unknown = JSON.parse(Buffer.concat(await request.toArray()).toString());
        if (!areEdits(edits)) return [400, 'Those are no edits.'];
        saveEdits(this.#folder, edits, this.#ignore);
      }
      const { rulebook, good } = this.showing;
      if (!rulebook) return [503, 'The rules cannot be read just now. The terminal says why.'];
      return [200, JSON.stringify(realBook(this.#folder, rulebook, good?.rendered.usedFiles ?? [], this.#ignore))];
    } catch (caught) {
      if (caught instanceof SyntaxError) return [400, 'Those are no edits.'];
      const trouble = caught instanceof RuleError ? caught.message : troubleOf(caught);
      if (trouble === undefined) throw caught;
      return [409, trouble];
    }
  }
}
