import { glance, searchesFor, type Movement, type OddsJob } from '../../../src/workshop/movements.ts';
import type { Odds } from './protocol.ts';

/** How long the page waits for a first look at the odds, in milliseconds. */
const glanceTime = 25;

/** A first look comes with the page. The whole search runs in a worker of its own, which the next edit stops. */
export class OddsSearch {
  readonly #tell: (odds: Odds) => void;
  #waiting: { jobs: OddsJob[]; file?: string; movements: Movement[]; total: number } | undefined;
  #worker: Worker | undefined;

  constructor(tell: (odds: Odds) => void) {
    this.#tell = tell;
  }

  glance(jobs: OddsJob[], file: string | undefined): Odds {
    this.stop();
    const [searches, start] = [searchesFor(jobs, file), Date.now()];
    const movements: Movement[] = [];
    for (const search of searches) {
      if (movements.length === 0 || Date.now() - start < glanceTime) movements.push(search(glance));
    }
    this.#waiting = searches.length > 0 ? { jobs, file, movements, total: searches.length } : undefined;
    return { movements, left: searches.length };
  }

  finish(): void {
    if (!this.#waiting) return;
    const { jobs, file, movements, total } = this.#waiting;
    this.#waiting = undefined;
    const worker = (this.#worker = new Worker('odds.js', { type: 'module' }));
    let done = 0;
    worker.onmessage = ({ data }: MessageEvent<Movement>) => {
      if (worker !== this.#worker) return;
      movements[done++] = data;
      this.#tell({ movements, left: total - done });
      if (done === total) this.stop();
    };
    worker.postMessage([jobs, file]);
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
