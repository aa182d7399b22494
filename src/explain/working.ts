import { shortened } from '../diagnostics/wording.ts';
import type { Program } from '../evaluate/program.ts';
import type { TraceEvent } from '../evaluate/trace.ts';
import { asText } from '../evaluate/types/all.ts';
import type { Expression, Formula } from '../model/bundle.generated.ts';
import { argumentAt } from '../model/expression.ts';
import { formatValue } from '../model/format.ts';
import { isList, type Value } from '../model/value.ts';

/** A condition that decided a step, as written and with its values filled in. */
export interface Reason {
  condition: string;
  working: string;
  holds: boolean;
}

const longestList = 200;

/** Rewrites the formulas of one step with what their names, cells and dice came to: "14 + 2 >= 15". */
export class Working {
  /** The conditions met on the way, in order. */
  readonly reasons: Reason[] = [];
  /** What each node came to; for an `if`, what its condition did. */
  readonly #values = new Map<Expression, Value>();
  readonly #program: Program;

  constructor(events: readonly TraceEvent[], program: Program) {
    this.#program = program;
    for (const event of events) {
      if (event.kind === 'value') this.#values.set(event.node, event.value);
      else if (event.kind === 'branch') this.#values.set(event.node, event.holds);
    }
  }

  addReason(node: Expression, formula: Formula, holds: boolean): void {
    this.reasons.push({ condition: formula.text.slice(...node.span), working: this.of(node, formula), holds });
  }

  of(node: Expression, formula: Formula): string {
    const value = node.kind === 'operation' || node.kind === 'number' ? undefined : this.#values.get(node);
    if (value !== undefined && node.kind !== 'if') return this.#shown(value, node);
    if (value !== undefined && node.kind === 'if' && node.word === 'if') {
      this.addReason(argumentAt(node, 0), formula, value === true);
      return this.of(argumentAt(node, value ? 1 : 2), formula);
    }

    let from = node.span[0];
    let text = '';
    for (const arg of 'args' in node ? node.args : []) {
      // An argument that the compiler supplied, such as the 1 of d6, has no text of its own.
      if (arg.span[0] < from || arg.span[0] === arg.span[1]) continue;
      text = joined(text + formula.text.slice(from, arg.span[0]), this.of(arg, formula));
      from = arg.span[1];
    }
    return text + formula.text.slice(from, node.span[1]);
  }

  #shown(value: Value, node: Expression): string {
    if (node.kind === 'draw' && !node.type) return asText(value, { kind: 'row', table: node.table }, this.#program);
    if (!node.type || value === null) return formatValue(value, node.unit, this.#program.notation);
    const text = isList(value) && value.length === 0 ? '' : asText(value, node.type, this.#program);
    return node.type.kind === 'list' ? `[${shortened(text, longestList)}]` : `(${text})`;
  }
}

/** Writes "14 + (-2)", not "14 + -2". */
function joined(before: string, operand: string): string {
  return operand.startsWith('-') && /[-+*/×−] ?$/.test(before) ? `${before}(${operand})` : before + operand;
}
