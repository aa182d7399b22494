import type { Field } from '../../../src/evaluate/field.ts';
import { readValue } from '../../../src/evaluate/read-value.ts';
import { asText } from '../../../src/explain/present.ts';
import { add, approximate, compare, divide, multiply, type Rational } from '../../../src/model/rational.ts';
import { unitOf } from '../../../src/model/stored.ts';
import { box, button, h, type Child, type From, type View } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';
import { nearestAllowed } from '../form.ts';

/** A number between its − and + buttons. `typing` is what every box that takes text has. */
export function stepperView(field: Field, text: string, typing: View['props'], calculator: Calculator): Child {
  const { input, min, max, value } = field;
  const { program } = calculator;
  const stride = field.step ?? (unitOf(input.type) === '%' ? divide(1, 100) : 1);
  const refused = (): Rational =>
    field.problem?.code === 'out-of-range' && text ? (readValue(text, input, program.notation) as Rational) : 0;
  const next = (steps: number): Rational =>
    nearestAllowed(field, value === undefined ? refused() : add(value as Rational, multiply(stride, steps)));
  const move = (steps: number): void => calculator.set(input, asText(next(steps), input.type, program));
  const arrow = (sign: string, word: string, steps: number): View =>
    button(sign, () => move(steps), '', {
      'aria-label': `${word} ${input.label}`,
      'aria-disabled': value !== undefined && compare(next(steps), value as Rational) === 0,
      // The arrow keys do the same from the box between.
      tabindex: -1,
    });
  const [low, high, now] = [min, max, value].map((end) => (end === undefined ? end : approximate(end as Rational)));
  return box(
    'span.stepper',
    arrow('−', 'Lower', -1),
    h('input', {
      ...typing,
      role: 'spinbutton',
      'aria-valuenow': now,
      'aria-valuemin': low,
      'aria-valuemax': high,
      'aria-valuetext': text,
      // Some number pads have no minus.
      inputmode: (low ?? -1) < 0 ? 'text' : 'decimal',
      onfocus: ({ currentTarget }: From<HTMLInputElement>) => currentTarget.select(),
      onkeydown: (event: KeyboardEvent) => {
        const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
        if (!steps) return;
        event.preventDefault();
        move(steps);
      },
    }),
    arrow('+', 'Raise', 1),
  );
}
