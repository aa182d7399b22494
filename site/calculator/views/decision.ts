import { listed } from '../../../src/diagnostics/wording.ts';
import { stepNamed } from '../../../src/evaluate/program.ts';
import { box, button, h, type Child } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';
import { barView, figureView, headings, waitingView } from './odds.ts';

/** Every option of the input that the rule leaves to the player. Tapping one picks it. */
export function decisionView(calculator: Calculator): Child {
  const { rule, form, solver } = calculator;
  const field = form.fields.find(({ input }) => input.name === rule.decision?.input);
  if (!field || !rule.decision) return undefined;
  const answer = solver.answerTo(calculator.decision);
  const options = answer?.options;
  if (!options) return box('div.part.decision', waitingView(answer, calculator));

  const [aim, cost] = [rule.decision.aim, rule.decision.cost].map((name) => {
    const step = name === undefined ? undefined : stepNamed(rule, name);
    return step && `${step.label} (${step.type.kind === 'boolean' ? 'chance' : 'mean'})`;
  });
  const sizes = options.map(({ size }) => size);
  const [lowest, highest] = [Math.min(0, ...sizes), Math.max(...sizes)];
  const best = options.filter((option) => option.best).map(({ label }) => label);
  const rows = options.map((option) => {
    const { label } = option;
    const pick = button(label, () => calculator.set(field.input, label), '.chip', {
      'aria-pressed': label === form.textOf(field),
    });
    return box(
      option.best ? 'tr.best' : 'tr',
      h('th', { scope: 'row' }, box('span', pick)),
      barView((option.size - lowest) / (highest - lowest || 1)),
      box('td', option.best && box('b', '★ best '), !option.exact && 'about ', figureView(option.aim, calculator)),
      cost && box('td', figureView(option.cost, calculator)),
    );
  });
  return box(
    'div.part.decision',
    box('p.label', cost ? 'The trade-off' : 'Best choice'),
    box(
      'p',
      cost
        ? 'Gain and cost have no unit in common, so no option is best.'
        : [`${field.input.label}: `, box('b', listed(best, 'or'))],
      best.length > 1 && ', which tie',
    ),
    box('div.scroll', box('table.chart', headings(field.input.label, aim, cost), box('tbody', rows))),
  );
}
