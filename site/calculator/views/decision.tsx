import type { VNode } from 'preact';
import { listed } from '../../../src/diagnostics/wording.ts';
import { stepNamed } from '../../../src/evaluate/program.ts';
import { Button, withMinus } from '../../widget/controls.tsx';
import { Bar, figureView, Headings, Waiting } from './odds.tsx';
import type { Props } from './props.ts';

/** Every option of the input that the rule leaves to the player. Tapping one picks it. */
export function Decision({ calculator }: Props): VNode | null {
  const { rule, form, odds } = calculator;
  const field = form.fields.find(({ input }) => input.name === rule.decision?.input);
  if (!field || !rule.decision) return null;
  const answer = odds.options;
  const options = answer?.options;
  if (!options) {
    return (
      <div class="part decision">
        <Waiting answer={answer} calculator={calculator} />
      </div>
    );
  }

  const [aim, cost] = [rule.decision.aim, rule.decision.cost].map((name) => {
    const step = name === undefined ? undefined : stepNamed(rule, name);
    return step && `${step.label} (${step.type.kind === 'boolean' ? 'chance' : 'mean'})`;
  });
  const sizes = options.map(({ size }) => size);
  const [lowest, highest] = [Math.min(0, ...sizes), Math.max(...sizes)];
  const best = options.filter((option) => option.best).map(({ label }) => withMinus(label));
  const rows = options.map((option) => (
    <tr key={option.label} class={option.best ? 'best' : undefined}>
      <th scope="row">
        <span>
          <Button
            class="chip"
            aria-pressed={option.label === form.textOf(field)}
            onClick={() => calculator.set(field.input, option.label)}
          >
            {withMinus(option.label)}
          </Button>
        </span>
      </th>
      <Bar share={(option.size - lowest) / (highest - lowest || 1)} />
      <td>
        {option.best && <b>★ best </b>}
        {!option.exact && 'about '}
        {figureView(option.aim, calculator)}
      </td>
      {cost && <td>{figureView(option.cost, calculator)}</td>}
    </tr>
  ));
  return (
    <div class="part decision">
      <p class="label">{cost ? 'The trade-off' : 'Best choice'}</p>
      {cost ? (
        <p>Gain and cost have no unit in common, so no option is best.</p>
      ) : (
        <p>
          {field.input.label}: <b>{listed(best, 'or')}</b>
          {best.length > 1 && ', which tie'}
        </p>
      )}
      <div class="scroll">
        <table class="chart">
          <Headings titles={[field.input.label, aim, cost]} />
          <tbody>{rows}</tbody>
        </table>
      </div>
    </div>
  );
}
