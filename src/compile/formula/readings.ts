// Dice that have one meaning here, and that people also write for something else.
import type { Span } from '../../diagnostics/source-text.ts';
import type { DiceNode, Expression, Formula, OperationNode } from '../../model/bundle.generated.ts';
import { nodesUnder } from '../../model/expression.ts';

export interface Reading {
  span: Span;
  /** What it means here. */
  message: string;
  /** How to write the other thing. */
  hint: string;
}

const signs = new Map([
  ['atLeast', '>='],
  ['more', '>'],
  ['atMost', '<='],
  ['less', '<'],
  ['equal', '='],
]);

export function readingsOf({ root, text }: Formula): Reading[] {
  return nodesUnder(root).flatMap((node) => {
    if (node.kind === 'dice') return advantageOfSeveral(node, text) ?? [];
    if (node.kind !== 'operation') return [];
    return (node.name === 'divide' ? fractionOfDice(node, text) : comparedTotal(node, text)) ?? [];
  });
}

function written(node: Expression | undefined): number | undefined {
  return node?.kind === 'number' && typeof node.value === 'number' ? node.value : undefined;
}

function advantageOfSeveral({ dice: { twice }, args, span }: DiceNode, text: string): Reading | undefined {
  const [count = 1, sides] = args.map(written);
  if (!twice || count < 2 || sides === undefined) return undefined;
  const [end, total] = [twice === 'advantage' ? 'max' : 'min', `${count}d${sides}`];
  return {
    span,
    message: `"${text.slice(...span)}" rolls each of the ${count} dice twice, and adds up ${count} results.`,
    hint:
      count === 2 && sides === 20
        ? `For one of two d20, write d20 with ${twice}.`
        : `To roll the whole of it twice, write ${end}(${total}, ${total}).`,
  };
}

function fractionOfDice({ args: [top, dice], span }: OperationNode, text: string): Reading | undefined {
  if (dice?.kind !== 'dice' || !/^\d+ ?\/ ?\d+d\d+$/i.test(text.slice(...span))) return undefined;
  const [over, under, sides] = [top, ...dice.args].map((node) => String(written(node)));
  return {
    span,
    message: `"${text.slice(...span)}" divides ${over ?? ''} by the roll of ${text.slice(...dice.span)}.`,
    hint: `For that share of one die, write ${over === '1' ? '' : `${over ?? ''} * `}d${sides ?? ''} / ${under ?? ''}, with ceil or floor round it to make it whole.`,
  };
}

/** Only a target that one die could meet is in doubt: nobody counts successes with `2d6 >= 7`. */
function comparedTotal({ name, args: [dice, right], span }: OperationNode, text: string): Reading | undefined {
  const [sign, target] = [signs.get(name), written(right)];
  if (sign === undefined || target === undefined || dice?.kind !== 'dice' || dice.dice.select) return undefined;
  const [count, sides = 0] = dice.args.map(written);
  if (target > sides || dice.dice.kind) return undefined;
  const roll = text.slice(...dice.span);
  if (count === 1) {
    if (!roll.endsWith('!')) return undefined;
    const hint = `To explode on other faces, write d${sides} exploding on ${sides - 1} to ${sides}.`;
    return { span, message: `"${text.slice(...span)}" compares the total of the exploding die with ${target}.`, hint };
  }
  const plain = Object.keys(dice.dice).length === 0;
  return {
    span,
    message: `"${text.slice(...span)}" compares the total of the dice with ${target}.`,
    hint: `To count the dice that pass, write ${plain ? `${roll}cs${sign}${target}` : `count(die in faces(${roll}) where die ${sign} ${target})`}.`,
  };
}
