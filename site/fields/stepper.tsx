import type { VNode } from 'preact';
import { asText, readValue } from '../../src/evaluate/types/all.ts';
import { add, approximate, compare, divide, multiply, type Rational } from '../../src/model/rational.ts';
import { unitOf } from '../../src/model/stored.ts';
import { nearestAllowed } from './nearest-allowed.ts';
import { useTyping, type ControlProps } from './typing.ts';

const stepsOfKeys: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** A number between its − and + buttons. */
export function Stepper(props: ControlProps): VNode {
  const { field, text, program, onSet } = props;
  const { input, min, max, value } = field;
  const stride = field.step ?? (unitOf(input.type) === '%' ? divide(1, 100) : 1);
  const refused = (): Rational =>
    field.problem?.code === 'out-of-range' && text ? (readValue(text, input, program.notation) as Rational) : 0;
  const next = (steps: number): Rational =>
    nearestAllowed(field, value === undefined ? refused() : add(value as Rational, multiply(stride, steps)));
  const move = (steps: number): void => onSet(asText(next(steps), input.type, program), false);
  const arrow = (sign: string, word: string, steps: number): VNode => (
    <button
      type="button"
      aria-label={`${word} ${input.label}`}
      aria-disabled={value !== undefined && compare(next(steps), value as Rational) === 0}
      // The arrow keys do the same from the box between.
      tabIndex={-1}
      onClick={() => move(steps)}
    >
      {sign}
    </button>
  );
  const [low, high, now] = [min, max, value].map((end) => (end === undefined ? end : approximate(end as Rational)));
  return (
    <span class="stepper">
      {arrow('−', 'Lower', -1)}
      <input
        {...useTyping(props)}
        type="text"
        role="spinbutton"
        aria-valuenow={now}
        aria-valuemin={low}
        aria-valuemax={high}
        aria-valuetext={text}
        // Some number pads have no minus.
        inputMode={(low ?? -1) < 0 ? 'text' : 'decimal'}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={(event) => {
          const steps = stepsOfKeys[event.key];
          if (!steps) return;
          event.preventDefault();
          move(steps);
        }}
      />
      {arrow('+', 'Raise', 1)}
    </span>
  );
}
