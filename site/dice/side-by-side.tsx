import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { mostBars } from '../calculator/odds.ts';
import type { Bar, Chart } from '../calculator/chart.ts';
import { summaryOf, Waiting } from '../calculator/views/odds.tsx';
import { Button, withMinus } from '../widget/controls.tsx';
import type { Formula } from './formulas.ts';
import { Plot, Swatch, type Line } from './plot.tsx';

const measures = ['Exactly', 'At least', 'At most'] as const;
type Measure = (typeof measures)[number];

/** The odds of several formulas in one chart, and result by result in one table. */
export function SideBySide({ formulas }: { formulas: Formula[] }): VNode {
  const [picked, pick] = useState<Measure>('Exactly');
  const columns = formulas.flatMap(({ text, calculator }, series) => {
    const answer = calculator?.odds.of(calculator.odds.charted);
    // Stretches of results cannot stand beside single ones.
    const isListed = answer?.chart && answer.chart.results === answer.chart.bars.length;
    return calculator ? { text, series, calculator, answer, chart: isListed ? answer.chart : undefined } : [];
  });
  const bars = columns.flatMap(({ chart }) => chart?.bars ?? []);
  const isNumbers = bars.length > 0 && bars.every(({ at }) => at !== undefined);
  const measure = isNumbers ? picked : 'Exactly';
  const results = [...new Map(bars.map((bar) => [bar.label, bar])).values()].sort(
    (a, b) => (a.at ?? Infinity) - (b.at ?? Infinity) || 0,
  );
  const lines = columns.flatMap(({ chart, series }): Line[] =>
    chart ? [{ series, points: pointsOf(chart, measure) }] : [],
  );
  return (
    <div class="widget calculator side-by-side" aria-busy={columns.some(({ answer }) => !answer)}>
      <div class="part">
        {columns.map(({ text, series, calculator, answer, chart }) => (
          <div key={series}>
            <p class="step">
              <span>
                <Swatch series={series} /> {text}
              </span>
              <b>{summaryOf(answer)}</b>
            </p>
            {answer?.problem && <Waiting answer={answer} calculator={calculator} />}
            {answer?.chart && !chart && <p class="note">It has too many different results to compare one by one.</p>}
          </div>
        ))}
      </div>
      {isNumbers && (
        <div class="part">
          <div class="chips" role="group" aria-label="Chance of rolling">
            {measures.map((one) => (
              <Button class="chip" aria-pressed={one === measure} onClick={() => pick(one)}>
                {one}
              </Button>
            ))}
          </div>
          <Plot lines={lines} label={`The chance of rolling ${measure.toLowerCase()} each result`} />
        </div>
      )}
      {results.length > 0 && results.length <= mostBars && (
        <div class="part">
          <div class="scroll" tabIndex={0} role="group" aria-label="Result by result">
            <table class="chart">
              <thead>
                <tr>
                  <th scope="col">{measure}</th>
                  {columns.map(({ text, chart }) => chart && <th scope="col">{text}</th>)}
                </tr>
              </thead>
              <tbody>
                {results.map((result) => (
                  <tr>
                    <th scope="row">{withMinus(result.label)}</th>
                    {columns.map(({ chart }) => chart && <td>{chanceOf(chart, result, measure)}</td>)}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </div>
      )}
    </div>
  );
}

/** `result` may be one that only another formula can roll. */
function chanceOf({ bars }: Chart, { label, at: wanted = NaN }: Bar, measure: Measure): string {
  const chances = {
    Exactly: () => bars.find((bar) => bar.label === label)?.chance,
    'At least': () => bars.find(({ at = NaN }) => at >= wanted)?.atLeast,
    'At most': () => bars.findLast(({ at = NaN }) => at <= wanted)?.atMost,
  };
  return chances[measure]()?.[0] ?? '0%';
}

function pointsOf({ bars }: Chart, measure: Measure): Line['points'] {
  let below = 0;
  return bars.map(({ at = 0, share }) => {
    below += share;
    return [at, { Exactly: share, 'At least': 1 - below + share, 'At most': below }[measure]];
  });
}
