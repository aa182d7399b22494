import { box, button, h, select, type Child, type View } from '../../widget/view.ts';
import { mostBars, usualBars, type Calculator } from '../calculator.ts';
import type { Chart, Figure } from '../chart.ts';
import type { Answer } from '../question.ts';
import { problemView } from './problem.ts';

export function figureView(figure: Figure | undefined, { showsFractions }: Calculator): Child {
  return figure && [figure[0], showsFractions && figure[1] !== figure[0] && box('small', figure[1])];
}

export function barView(share: number): View {
  return box('td.bar', h('i', { style: `width:${share * 100}%` }));
}

export function headings(...titles: (string | false | undefined)[]): View {
  const cells = titles.map((title, column) => title && h('th', { scope: 'col', colspan: column === 0 ? 2 : 1 }, title));
  return box('thead', box('tr', cells));
}

/** Until there is an answer, or in place of one. */
export function waitingView(answer: Answer | undefined, { rule }: Calculator): Child {
  return answer ? answer.problem && problemView(answer.problem, rule) : box('p.working', 'Working out the odds…');
}

export function summaryOf(step: string, calculator: Calculator): string {
  const answer = calculator.solver.answerTo(calculator.oddsOf(step));
  return answer ? (answer.chart?.summary ?? 'no odds') : '…';
}

export function oddsView(calculator: Calculator): View {
  const { steps, glances, charted, solver } = calculator;
  const answer = solver.answerTo(calculator.oddsOf(charted));
  const chart = (name: string): void => calculator.show({ charted: name, bars: usualBars });
  const options = steps.map(({ name, label }) => [name, label] as const);
  const others = glances
    .filter(({ name }) => name !== charted)
    .map(({ name, label }) =>
      button([box('span', label), box('b', summaryOf(name, calculator))], () => chart(name), '.step'),
    );
  return h(
    'div.part.odds',
    { 'aria-busy': !answer },
    steps.length > 1 && box('label.line', box('span.label', 'Odds of'), select(options, charted, chart)),
    answer?.chart ? chartView(answer.chart, calculator) : waitingView(answer, calculator),
    others.length > 0 && box('div.glances', others),
  );
}

function chartView({ bars, results, mean, leftOut }: Chart, calculator: Calculator): View {
  const { showsFractions } = calculator;
  const tallest = Math.max(...bars.map(({ share }) => share));
  const cumulative = bars.some(({ atLeast }) => atLeast);
  const isLong = calculator.bars === mostBars;
  const rows = bars.map(({ label, share, chance, atLeast }) =>
    box(
      'tr',
      h('th', { scope: 'row' }, box('span', label)),
      barView(share / tallest),
      box('td', figureView(chance, calculator)),
      cumulative && box('td.soft', figureView(atLeast, calculator)),
    ),
  );
  return box(
    'div',
    box('table.chart', headings('Result', 'Chance', cumulative && 'At\u00a0least'), box('tbody', rows)),
    leftOut &&
      box('p.note', 'The list is cut off. What it leaves out has a chance of ', figureView(leftOut, calculator)),
    box(
      'p.under',
      box('span', mean && results > 1 && ['Mean ', box('b', figureView(mean, calculator))]),
      (isLong || results > bars.length) &&
        button(
          isLong ? 'Group them' : results > mostBars ? 'Finer groups' : `All ${results} results`,
          () => calculator.show({ bars: isLong ? usualBars : mostBars }),
          '.link',
        ),
      button('Fractions', () => calculator.show({ showsFractions: !showsFractions }), '.link', {
        'aria-pressed': showsFractions,
      }),
    ),
  );
}
