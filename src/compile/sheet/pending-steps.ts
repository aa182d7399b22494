import type { Place } from '../../diagnostics/finding.ts';
import { fail, known, placed, RuleError } from '../../diagnostics/rule-error.ts';
import type { Sheet } from '../../model/bundle.generated.ts';
import { giveUp } from '../attempt.ts';
import type { DeclarationOf, Declared } from '../declarations.ts';
import { entriesOf, placeOf } from '../declared-names.ts';
import type { Block } from '../rule/block.ts';
import { defineStep, type CompiledStep, type Steps } from '../rule/steps.ts';

/** Compiles a sheet's steps in order, only as far as it is asked to, and adds each to the sheet. */
export class PendingSteps {
  readonly #declared: Declared<unknown>;
  readonly #waiting: [string, Steps[string]][];
  readonly #block: Block;
  readonly #sheet: Sheet;
  readonly #done: CompiledStep[] = [];
  readonly #faults: RuleError[] = [];
  #underWay: string | undefined;

  constructor(declared: Declared<DeclarationOf['sheets']>, block: Block, sheet: Sheet) {
    this.#declared = declared;
    this.#waiting = entriesOf(declared.declaration.steps);
    this.#block = block;
    this.#sheet = sheet;
    block.announce(this.#waiting.map(([name]) => name));
  }

  through(name: string, use: Place): CompiledStep {
    const position = this.#waiting.findIndex(([other]) => other === name);
    if (this.#underWay !== undefined && (position >= 0 || name === this.#underWay)) {
      fail('cycle', `"${this.#underWay}" of the sheet "${this.#sheet.id}" needs this, which needs "${name}" first.`, {
        place: use,
        hint: 'A step of a sheet can call only rules that are filled from what stands above it.',
      });
    }
    for (let left = position; left >= 0; left--) this.#compileNext();
    return this.#done.find(({ step }) => step.name === name) ?? giveUp();
  }

  /** Throws what went wrong in any of them, however early that was met. */
  all(): CompiledStep[] {
    while (this.#waiting.length > 0) this.#compileNext();
    if (this.#faults.length > 0) throw new RuleError(...this.#faults.flatMap(({ problems }) => problems));
    return this.#done;
  }

  #compileNext(): void {
    const [name, declaration] = known(this.#waiting.shift());
    this.#underWay = name;
    try {
      const { ledger } = known(this.#block.scope.names.linker);
      const compiled = ledger.onBehalfOf(this.#declared, () => defineStep(name, declaration, this.#block));
      this.#done.push(compiled);
      this.#sheet.steps.push(compiled.step);
    } catch (caught) {
      if (!(caught instanceof RuleError)) throw caught;
      placed(caught, placeOf(declaration));
      this.#faults.push(caught);
    } finally {
      this.#underWay = undefined;
    }
  }
}
