import type { Finding, Place } from '../diagnostics/finding.ts';
import { fail, findingsOf } from '../diagnostics/rule-error.ts';
import type { Page } from '../parse/page.ts';
import { giveUp } from './attempt.ts';
import type { Declared } from './declarations.ts';
import type { Ledger, Outcome } from './ledger.ts';
import { symbolOf } from './mention.ts';

/** How many values, tables and rules may stand in one chain, each using the next. */
export const deepestChain = 16;

/** How many operations may lie one inside another along such a chain. Twice as many would overflow the stack. */
export const mostLevels = 250;

/** Who is asking for a name. */
export interface Use {
  page: Pick<Page, 'published'>;
  place: Place;
  /** The name itself stands at that place. */
  isMention?: boolean;
}

/** Compiles declarations in whatever order they need each other, and finds those that need themselves. */
export class Linker {
  readonly ledger: Ledger;
  readonly #findings: Finding[];
  readonly #underWay: { declared: Declared<unknown>; depth: number; lowest: number }[] = [];
  #level = 0;

  constructor(findings: Finding[], ledger: Ledger) {
    this.ledger = ledger;
    this.#findings = findings;
  }

  namespace<Declaration, Made>(
    declarations: ReadonlyMap<string, Declared<Declaration>>,
    compile: (declared: Declared<Declaration>) => Made,
  ): Namespace<Declaration, Made> {
    const { ledger } = this;
    const outcomeOf = (declared: Declared<Declaration>): Outcome<Made> | undefined =>
      ledger.entryOf(declared).outcome as Outcome<Made> | undefined;
    const settle = (declared: Declared<Declaration>): Outcome<Made> =>
      outcomeOf(declared) ??
      (ledger.entryOf(declared).outcome = ledger.onBehalfOf(declared, () => this.#compile(declared, compile)));
    const listed = (outcome: typeof outcomeOf): Listed<Made>[] =>
      [...declarations.values()].flatMap((declared) => {
        const made = outcome(declared)?.made;
        return made === undefined ? [] : [{ declared, made }];
      });
    return {
      declarations,
      use: (name, use) => {
        const declared = declarations.get(name);
        if (!declared) return undefined;
        ledger.noteUse(declared);
        if (use.isMention) ledger.noteMention({ place: use.place, symbol: symbolOf(declared) });
        this.#checkUse(declared, use);
        const { made, depth, levels } = settle(declared);
        const user = this.#underWay.at(-1);
        if (user) user.depth = Math.max(user.depth, depth + 1);
        if (user && made !== undefined && depth >= deepestChain) tooDeep(use.place);
        this.#reach(this.#level + levels, use.place);
        return made ?? giveUp();
      },
      all: () => listed(settle),
      soFar: () => listed(outcomeOf),
    };
  }

  /** For what is wrong with a declaration that is compiled all the same. */
  report(findings: readonly Finding[]): void {
    for (const finding of findings) this.#findings.push(finding);
  }

  /** Compiles one operand. In `a + b + c`, `a` lies two levels below the whole. */
  oneLevelDown<Made>(place: Place, compile: () => Made): Made {
    this.#reach(this.#level + 1, place);
    this.#level++;
    try {
      return compile();
    } finally {
      this.#level--;
    }
  }

  #reach(level: number, place: Place): void {
    const work = this.#underWay.at(-1);
    if (work) work.lowest = Math.max(work.lowest, level);
    if (level <= mostLevels) return;
    fail('too-deep', `With what it uses, this is more than the limit of ${mostLevels} operations deep.`, {
      place,
      hint: 'Split the long formulas into steps.',
    });
  }

  #compile<Declaration, Made>(
    declared: Declared<Declaration>,
    compile: (declared: Declared<Declaration>) => Made,
  ): Outcome<Made> {
    const work = { declared, depth: 1, lowest: this.#level };
    this.#underWay.push(work);
    try {
      return { made: compile(declared), depth: work.depth, levels: work.lowest - this.#level };
    } catch (caught) {
      this.report(findingsOf(caught, declared.place));
      return { depth: 1, levels: 0 };
    } finally {
      this.#underWay.pop();
    }
  }

  #checkUse(declared: Declared<unknown>, { page, place }: Use): void {
    if (page.published && !declared.page.published) {
      fail('needs-secret', `This published page needs "${declared.name}", which is on a page that is not published.`, {
        place,
        related: [{ place: declared.place, label: 'It is declared here' }],
        hint: 'Move it to a published page, or keep this page secret too.',
      });
    }
    const start = this.#underWay.findIndex((work) => work.declared === declared);
    const circle = start < 0 ? [] : this.#underWay.slice(start).map((work) => work.declared);
    if (circle.length > 0) needsItself(declared, circle, place);
    if (this.#underWay.length >= deepestChain) tooDeep(place);
  }
}

function needsItself(declared: Declared<unknown>, circle: readonly Declared<unknown>[], place: Place): never {
  const names = [...circle, declared].map(({ name }) => name);
  return fail('cycle', `"${declared.name}" depends on itself: ${names.join(' → ')}.`, {
    place,
    related: circle.slice(0, -1).map((link) => ({ place: link.place, label: `"${link.name}" is declared here` })),
    hint: 'Break the circle. Something that repeats is a process.',
  });
}

function tooDeep(place: Place): never {
  return fail('too-deep', `More than the limit of ${deepestChain} values, tables and rules each use the next.`, {
    place,
    hint: 'Merge some of them.',
  });
}

export interface Listed<Made> {
  declared: Declared<unknown>;
  made: Made;
}

export interface Namespace<Declaration, Made> {
  declarations: ReadonlyMap<string, Declared<Declaration>>;
  /** Nothing if there is no such name. Throws if there is, but it cannot be used. */
  use: (name: string, use: Use) => Made | undefined;
  /** All that can be compiled, in the order declared. */
  all: () => Listed<Made>[];
  /** Those that have been compiled already. */
  soFar: () => Listed<Made>[];
}
