import { remembered } from '../../evaluate/remembered.ts';
import { fold, formulaName } from '../../model/names.ts';

type Choices = readonly string[];

/** Finds names in lists of choices. A table may have thousands, and each cell of another table may name one. */
export class ChoiceIndex {
  readonly #byWord = new Map<Choices, Map<string, Choices>>();
  readonly #folded = new Map<Choices, Set<string>>();

  /** The choice that a bare word stands for. */
  meantBy(word: string, choices: Choices): string | undefined {
    return remembered(this.#byWord, choices, () => Map.groupBy(choices, formulaName)).get(word)?.[0];
  }

  isAmong(text: string, choices: Choices): boolean {
    return remembered(this.#folded, choices, () => new Set(choices.map(fold))).has(fold(text));
  }
}
