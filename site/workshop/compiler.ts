import { RuleError } from '../../src/diagnostics/rule-error.ts';
import type { Book } from '../../src/render/source/book.ts';
import { base } from '../scripts/base.ts';
import type { Odds, Questions, Reply } from './workers/protocol.ts';

/** How long one question may take, in seconds. */
export const patience = { own: 90, shared: 20 } as const;

type Answer<Name extends keyof Questions> = Promise<Awaited<ReturnType<Questions[Name]>>>;

const refusal = (message: string): RuleError => new RuleError({ code: 'limit', message });

/** The page's end of the compiler's worker. One that takes too long is stopped, and the next question starts another. */
export class Compiler {
  onOdds: ((odds: Odds) => void) | undefined;
  /** Goes up with each new worker. */
  generation = 0;
  readonly #seconds: number;
  readonly #waiting = new Map<number, { resolve: (answer: never) => void; reject: (caught: Error) => void }>();
  #book: Book;
  #worker: Worker | undefined;
  #asked = 0;

  constructor(book: Book, seconds: number) {
    this.#book = book;
    this.#seconds = seconds;
  }

  load(book: Book): void {
    this.#book = book;
    this.#worker?.postMessage({ id: 0, name: 'open', given: [book, base.pathname] });
  }

  ask<Name extends keyof Questions>(name: Name, given: Parameters<Questions[Name]>, port?: MessagePort): Answer<Name> {
    const id = ++this.#asked;
    const tooSlow = `This takes longer to read than the limit of ${this.#seconds} seconds, so it was stopped.`;
    // A download waits for the network, and not for work.
    const timer = name === 'zip' ? undefined : setTimeout(() => this.close(tooSlow), this.#seconds * 1000);
    return new Promise<never>((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#started().postMessage({ id, name, given }, port ? [port] : []);
    }).finally(() => clearTimeout(timer));
  }

  close(why = 'The workshop was closed.'): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.generation++;
    for (const { reject } of this.#waiting.values()) reject(refusal(why));
    this.#waiting.clear();
  }

  #started(): Worker {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = new Worker(new URL('compiler.js', import.meta.url), { type: 'module' }));
    worker.onerror = () => this.close('The compiler could not be started. Reload the page when you are online.');
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('odds' in data) return this.onOdds?.(data.odds);
      const waiting = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ('refusal' in data) waiting?.reject(refusal(data.refusal));
      else waiting?.resolve(data.answer as never);
    };
    this.load(this.#book);
    return worker;
  }
}
