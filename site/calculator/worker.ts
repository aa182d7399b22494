/* A calculator's script is its own worker too, so that heavy odds need no second file. */
import { Budget } from '../../src/dice/budget.ts';
import { Program } from '../../src/evaluate/program.ts';
import type { Ruleset } from '../../src/model/bundle.generated.ts';
import { answer, type Answer, type Question } from './question.ts';

/** Each question is given as JSON, and gets one reply. */
export type Job = [ruleset: Ruleset, rule: string, questions: string[]];
export type Reply = [answer: Answer, timeSoFar: number];

/** Runs the script that is asking once more, as a worker. */
export type StartWorker = () => Worker;

/** On a page this runs `start`, and in the worker it answers questions. */
export function startOrServe(start: () => void): void {
  if ('document' in globalThis) start();
  else onmessage = serve;
}

function serve({ data: [ruleset, ruleId, questions] }: MessageEvent<Job>): void {
  const start = Date.now();
  const program = new Program(ruleset);
  for (const key of questions) {
    const found = answer(program, program.rule(ruleId), JSON.parse(key) as Question, new Budget());
    postMessage([found, Date.now() - start] satisfies Reply);
  }
}
