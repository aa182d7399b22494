import type { Field } from '../../src/evaluate/field.ts';
import { fillIn, inputNamed } from '../../src/evaluate/inputs.ts';
import { Program } from '../../src/evaluate/program.ts';
import { asText, writeValue } from '../../src/evaluate/types/all.ts';
import type { Rule, Ruleset } from '../../src/model/bundle.generated.ts';

/** A calculator's rule as it would be without the house rules. */
export class Original {
  readonly program: Program;
  readonly rule: Rule;

  constructor(ruleset: Ruleset, ruleId: string) {
    this.program = new Program(ruleset);
    this.rule = this.program.rule(ruleId);
  }

  /** Every input that the form shows, defaults too, since the original may have other defaults. */
  given(fields: readonly Field[], { notation }: Program): Record<string, string> {
    const entries = fields.flatMap(({ input: { name, formerly = [], type }, value, idle }) => {
      const namesake = [name, ...formerly].map((known) => inputNamed(this.rule, known)).find(Boolean);
      return namesake && !idle ? [[namesake.name, writeValue(value ?? null, type, notation)] as const] : [];
    });
    return Object.fromEntries(entries);
  }

  /** What the original asks for and the form does not, with the value taken for it: "Days 3". */
  assumed(given: Record<string, string>): string[] {
    return fillIn(this.program, this.rule, given).fields.flatMap(({ input, value, idle }) =>
      idle || value === undefined || Object.hasOwn(given, input.name)
        ? []
        : `${input.label} ${asText(value, input.type, this.program)}`,
    );
  }
}
