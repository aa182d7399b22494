/* Searches each result that a draft reaches for the case in which it moves most. */
import { searchesFor, type OddsJob } from '../../../src/workshop/movements.ts';

onmessage = ({ data: [jobs, file] }: MessageEvent<[OddsJob[], string | undefined]>) => {
  for (const search of searchesFor(jobs, file)) postMessage(search());
};
