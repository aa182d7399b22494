import type { CompiledRuleset, ResultRange } from '../compile/rulebook.ts';
import { remembered } from '../evaluate/remembered.ts';
import type { Rule, Step } from '../model/bundle.generated.ts';
import { cutDown, reachedBy } from '../model/reached-by.ts';
import type { Memory } from '../parse/memory.ts';

/** A place, or the breaks of a formula. */
const positions = /"place":\{"file":"(?:[^"\\]|\\.)*"[^{}]*\}|"breaks":\[[[\]\d,]*\]/g;

/** Past so many characters, a long session of editing starts afresh. */
const mostKept = 32_000_000;

/** What has been found sound, so that house rules, and the next run after an edit, need try only what is new. */
export class Proven {
  /** Each claim, with the work that it took. */
  readonly #claims = new Map<string, number>();
  readonly #numbers = new Map<string, number>();
  #lastNumber = 0;
  #kept = 0;

  static in(memory: Memory): Proven {
    return memory.reuse(Proven, '', [], () => new Proven());
  }

  get size(): number {
    return this.#claims.size;
  }

  /** Nothing, unless it has been found sound. */
  workFor(claim: string): number | undefined {
    return this.#claims.get(claim);
  }

  add(claim: string, work = 0): void {
    this.#keep(claim);
    this.#claims.set(claim, work);
  }

  /** Stands for a long text in a claim. No two texts ever get the same. */
  numberOf(text: string): number {
    return remembered(this.#numbers, text, () => {
      this.#keep(text);
      return ++this.#lastNumber;
    });
  }

  #keep(text: string): void {
    if ((this.#kept += text.length) <= mostKept) return;
    this.#claims.clear();
    this.#numbers.clear();
    this.#kept = 0;
  }
}

/** Gives two rules the same text when they, and all that they reach, differ in nothing but where they stand. */
export function fingerprinter({ complete, resultRanges }: CompiledRuleset, memory: Memory): (rule: Rule) => string {
  const rangesOf = Map.groupBy(resultRanges, ({ rule }) => rule);
  const ended = <Subject extends Rule>(rule: Subject): Subject =>
    memory.reuse(withEnds, rule, [], () => withEnds(rule, rangesOf.get(rule) ?? []));
  const whole = { ...complete, rules: complete.rules.map(ended), sheets: complete.sheets?.map(ended) };

  function printOf(part: object): { number: number; units: string[] } {
    const text = JSON.stringify(part).replace(positions, '');
    const units = complete.units.map(({ base }) => base).filter((base) => text.includes(`"unit":"${base}"`));
    return { number: Proven.in(memory).numberOf(text), units };
  }

  function fingerprintOf(rule: Rule): string {
    const sheet = whole.sheets?.find((_, at) => complete.sheets?.[at] === rule);
    const { values, tables, rules, sheets = [] } = sheet ? cutDown(whole, [], [sheet]) : reachedBy(whole, rule.id);
    const prints = [...values, ...tables, ...rules, ...sheets].map((part) =>
      memory.reuse('print', part, [], () => printOf(part)),
    );
    const units = complete.units.filter(({ base }) => prints.some((print) => print.units.includes(base)));
    return JSON.stringify([rule.id, !sheet, prints.map(({ number }) => number), units]);
  }

  return (rule) => memory.reuse(fingerprinter, rule, [], () => fingerprintOf(rule));
}

/** The ends of a range may read what no step does, so each counts as one more step. */
function withEnds<Subject extends Rule>(rule: Subject, ranges: readonly ResultRange[]): Subject {
  const ends = ranges.flatMap((range) =>
    (['min', 'max'] as const).flatMap((name): Step[] => {
      const formula = range[name];
      return formula ? [{ ...range.step, name, formula }] : [];
    }),
  );
  return { ...rule, steps: [...rule.steps, ...ends] };
}
