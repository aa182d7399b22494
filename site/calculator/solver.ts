import { Budget } from '../../src/dice/budget.ts';
import type { Program } from '../../src/evaluate/program.ts';
import type { Rule } from '../../src/model/bundle.generated.ts';
import { answer, type Answer, type Question } from './question.ts';
import type { Job, Reply, StartWorker } from './worker.ts';

/** What one change may cost the page itself: some ten milliseconds. The rest goes to a worker. */
const quickWork = 300_000;

/** A frame, in milliseconds. */
const quickTime = 15;

/** Answers questions without ever holding up the page. */
export class Solver {
  /** By question, as JSON. Only those last asked are kept. */
  #answers = new Map<string, Answer | undefined>();
  #waiting: string[] = [];
  #worker?: Worker;
  #later?: ReturnType<typeof setTimeout>;
  /** The last first question kept the worker busy, so the page would only waste its own try at the next. */
  #wasSlow = false;
  readonly #program: Program;
  readonly #rule: Rule;
  readonly #startWorker: StartWorker;
  readonly #onAnswer: () => void;

  constructor(program: Program, rule: Rule, startWorker: StartWorker, onAnswer: () => void) {
    this.#program = program;
    this.#rule = rule;
    this.#startWorker = startWorker;
    this.#onAnswer = onAnswer;
  }

  /** Nothing while it is being worked out. */
  answerTo(question: Question): Answer | undefined {
    return this.#answers.get(JSON.stringify(question));
  }

  /** Drops all earlier questions, and stops any work on them. The first is answered first. */
  ask(questions: Question[]): void {
    clearTimeout(this.#later);
    const [known, budget, start] = [this.#answers, new Budget(quickWork), Date.now()];
    const open: string[] = [];
    this.#answers = new Map();
    for (const question of questions) {
      const key = JSON.stringify(question);
      let found = known.get(key);
      if (!known.has(key) && !this.#wasSlow) {
        // On a slow device, what is answered gets drawn before the rest is begun.
        if (open.length === 0 && Date.now() - start > quickTime) {
          this.#askLater(questions);
          continue;
        }
        const quick = answer(this.#program, this.#rule, question, budget);
        if (quick.problem?.code !== 'too-much-work') found = quick;
      }
      this.#answers.set(key, found);
      if (!found) open.push(key);
    }
    if (String(open) === String(this.#waiting)) return;
    if (this.#waiting.length > 0) this.#stop();
    this.#waiting = open;
    if (open.length > 0) this.#send([this.#program.ruleset, this.#rule.id, open]);
  }

  /** A worker outlives its page's interest in it, until it is stopped. */
  close(): void {
    this.ask([]);
    this.#stop();
  }

  #askLater(questions: Question[]): void {
    clearTimeout(this.#later);
    this.#later = setTimeout(() => {
      this.ask(questions);
      this.#onAnswer();
    });
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #send(job: Job): void {
    const giveUp = (): void => {
      this.#stop();
      const problem = {
        code: 'no-worker' as const,
        message: 'These odds take a background worker, which this page forbids.',
      };
      for (const key of this.#waiting.splice(0)) this.#answers.set(key, { problem });
      queueMicrotask(this.#onAnswer);
    };
    try {
      const worker = (this.#worker ??= this.#startWorker());
      worker.onerror = giveUp;
      worker.onmessage = ({ data: [found, time] }: MessageEvent<Reply>) => {
        if (worker !== this.#worker) return;
        const key = this.#waiting.shift() ?? '';
        const [first] = this.#answers.keys();
        if (key === first) this.#wasSlow = time > quickTime;
        this.#answers.set(key, found);
        this.#onAnswer();
      };
      worker.postMessage(job);
    } catch {
      giveUp();
    }
  }
}
