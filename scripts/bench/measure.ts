import { spawnSync } from 'node:child_process';

/** One line of the report. */
export interface Measurement {
  name: string;
  /** Our figure over the one that it is held against. */
  ratio: number;
  target: { atLeast: number } | { atMost: number };
  /** The figures themselves, in words. */
  detail: string;
}

export type Benchmark = () => Measurement[] | Promise<Measurement[]>;

export function median(figures: readonly number[]): number {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)] ?? Number.NaN;
}

/** The median milliseconds of each job. They take turns, after a run to warm up, so that noise falls on all alike. */
export async function timesOf<Jobs extends (() => unknown)[]>(
  jobs: [...Jobs],
  runs = 5,
): Promise<{ [At in keyof Jobs]: number }> {
  const times = jobs.map((): number[] => []);
  for (let run = 0; run <= runs; run++) {
    for (const [at, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      if (run > 0) times[at]?.push(performance.now() - start);
    }
  }
  return times.map(median) as { [At in keyof Jobs]: number };
}

/** A job that makes so many calls, each with its own number to vary its inputs by. */
export function calls(count: number, call: (number: number) => unknown): () => unknown {
  return () => {
    let last: unknown;
    for (let number = 0; number < count; number++) last = call(number);
    return last;
  };
}

export function perSecond(count: number, milliseconds: number): number {
  return (count / milliseconds) * 1000;
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

const memoryReporter = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

/** Runs a script in a new Node, from a cold start. */
export function coldRun(args: readonly string[], cwd?: string): { seconds: number; megabytes: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', memoryReporter, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  const peaks = [...stderr.matchAll(/^peak (\d+)$/gm)].map(([, kilobytes]) => Number(kilobytes));
  return { seconds: (performance.now() - start) / 1000, megabytes: Math.max(...peaks) / 1000 };
}
