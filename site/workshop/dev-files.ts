// Under `sealawyer dev`, the GM's own browser is given the real files, and may save into them.
import { fail } from '../../src/diagnostics/rule-error.ts';
import type { Draft } from '../../src/model/draft.generated.ts';
import { previewFiles, tokenHeader, type FileEdit } from '../../src/render/preview.ts';
import type { Book } from '../../src/render/source/book.ts';

export class DevFiles {
  /** Tells this rulebook from others that are served at the same address on other days. */
  readonly folder: string;
  readonly #token: string;

  constructor(token: string, folder: string) {
    this.#token = token;
    this.folder = folder;
  }

  static onPage(): DevFiles | undefined {
    const { token, folder = '' } = document.querySelector<HTMLElement>('head script[data-token]')?.dataset ?? {};
    return token === undefined ? undefined : new DevFiles(token, folder);
  }

  read(): Promise<Book> {
    return this.#send({});
  }

  /** Gives the files as they then stand. */
  write({ files, originals = {} }: Draft): Promise<Book> {
    const edits = Object.entries(files).map(([path, text]): FileEdit => ({ path, was: originals[path] ?? null, text }));
    return this.#send({ method: 'POST', body: JSON.stringify(edits) });
  }

  async #send(request: RequestInit): Promise<Book> {
    const headers = { [tokenHeader]: this.#token, 'content-type': 'application/json' };
    const response = await fetch(previewFiles, { ...request, headers }).catch(() =>
      fail('bad-input', 'The preview does not answer.', {
        hint: 'Start "sealawyer dev" again, and reload. Your edits are kept here.',
      }),
    );
    return response.ok ? (response.json() as Promise<Book>) : fail('bad-input', await response.text());
  }
}
