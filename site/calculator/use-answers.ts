import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import type { Program } from '../../src/evaluate/program.ts';
import type { Rule } from '../../src/model/bundle.generated.ts';
import type { Answer, Question } from './question.ts';
import { Solver } from './solver.ts';
import type { StartWorker } from './worker.ts';

/** For a view with questions of its own: their answers, each missing while it is being worked out. */
export function useAnswers(
  program: Program,
  rule: Rule,
  questions: Question[],
  startWorker: StartWorker,
): (Answer | undefined)[] {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  const solver = useMemo(() => new Solver(program, rule, startWorker, () => redraw(undefined)), [program, rule]);
  useLayoutEffect(() => () => solver.close(), [solver]);
  useMemo(() => solver.ask(questions), [solver, JSON.stringify(questions)]);
  return questions.map((question) => solver.answerTo(question));
}
