import type { Finding } from '../diagnostics/finding.ts';
import { known } from '../diagnostics/rule-error.ts';
import { remembered } from '../evaluate/remembered.ts';
import type { DeclarationsByKind, Declared } from './declarations.ts';
import type { Mention } from './mention.ts';

export interface Outcome<Made = unknown> {
  /** Missing when it could not be compiled. */
  made?: Made;
  depth: number;
  levels: number;
}

/** What compiling one declaration came to, and what that rested on. */
export interface Entry {
  /** All of it that was read. While these are the very same, so is the declaration. */
  source: unknown[];
  outcome?: Outcome;
  /** The ids of the declarations that it uses. */
  uses: Set<string>;
  mentions: Mention[];
  isFaulty: boolean;
}

/** By the kind and name of their declarations. */
export type Entries = ReadonlyMap<string, Entry>;

function sourceOf({ declaration, page, markdown, origin }: Declared<unknown>): unknown[] {
  return [declaration, page, markdown, origin?.rulesets.join('/')];
}

/** Notes what each declaration of a ruleset uses, so that after an edit only those that it reaches are compiled again. */
export class Ledger {
  readonly entries = new Map<string, Entry>();
  /** Those that are part of no declaration: the `calc:` spans. */
  readonly #inProse: Mention[] = [];
  readonly #ids = new Map<Declared<unknown>, string>();
  readonly #findings: readonly Finding[];
  #current: Entry | undefined;

  /** `earlier` is from a ruleset that had the same names. */
  constructor(declared: DeclarationsByKind, findings: readonly Finding[], earlier: Entries = new Map()) {
    this.#findings = findings;
    for (const [kind, named] of Object.entries(declared)) {
      for (const [name, one] of named) this.#ids.set(one, `${kind} ${name}`);
    }
    const outdated = this.#outdated(earlier);
    for (const [id, entry] of earlier) if (!outdated.has(id)) this.entries.set(id, entry);
  }

  entryOf(declared: Declared<unknown>): Entry {
    return remembered(this.entries, this.#idOf(declared), () => ({
      source: sourceOf(declared),
      uses: new Set(),
      mentions: [],
      isFaulty: false,
    }));
  }

  /** Runs a job as part of a declaration, whichever one happens to be under way. */
  onBehalfOf<Made>(declared: Declared<unknown>, job: () => Made): Made {
    const [outer, entry, found] = [this.#current, this.entryOf(declared), this.#findings.length];
    this.#current = entry;
    try {
      return job();
    } finally {
      entry.isFaulty ||= this.#findings.length > found;
      this.#current = outer;
    }
  }

  noteUse(declared: Declared<unknown>): void {
    this.#current?.uses.add(this.#idOf(declared));
  }

  noteMention(mention: Mention): void {
    (this.#current?.mentions ?? this.#inProse).push(mention);
  }

  mentions(): Mention[][] {
    return [...this.#ids.keys().map((declared) => this.entryOf(declared).mentions), this.#inProse];
  }

  /** Hands the entries over. What was compiled keeps this alive, and must not keep all its fellows too. */
  close(): Entries {
    const entries = new Map(this.entries);
    this.entries.clear();
    return entries;
  }

  #idOf(declared: Declared<unknown>): string {
    return known(this.#ids.get(declared));
  }

  /** Those that have changed, those whose faults have to be reported again, and all that use them. */
  #outdated(earlier: Entries): Set<string> {
    const outdated = new Set<string>();
    for (const [declared, id] of this.#ids) {
      const entry = earlier.get(id);
      const isSound = entry?.outcome?.made !== undefined && !entry.isFaulty;
      if (!isSound || sourceOf(declared).some((part, at) => part !== entry.source[at])) outdated.add(id);
    }
    const users = new Map<string, string[]>();
    for (const [id, { uses }] of earlier) for (const used of uses) remembered(users, used, () => []).push(id);
    for (const id of outdated) for (const user of users.get(id) ?? []) outdated.add(user);
    return outdated;
  }
}
