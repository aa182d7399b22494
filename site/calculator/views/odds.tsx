import type { ComponentChild, VNode } from 'preact';
import { ProblemView } from '../../fields/problem.tsx';
import { Button, Select, withMinus } from '../../widget/controls.tsx';
import type { Calculator } from '../calculator.ts';
import type { Chart, Figure } from '../chart.ts';
import { mostBars, usualBars } from '../odds.ts';
import type { Answer } from '../question.ts';
import type { Props } from './props.ts';

export function figureView(figure: Figure | undefined, { odds: { showsFractions } }: Calculator): ComponentChild {
  const [rounded, exact] = figure ?? [];
  return (
    <>
      {withMinus(rounded)}
      {showsFractions && exact !== rounded && <small>{withMinus(exact)}</small>}
    </>
  );
}

/** `before` is drawn thinly above it. */
export function Bar({ share, before }: { share: number; before?: number }): VNode {
  return (
    <td class="bar">
      {before !== undefined && <i class="before" style={{ width: `${before * 100}%` }} />}
      <i style={{ width: `${share * 100}%` }} />
    </td>
  );
}

/** The first also stands over the bars. */
export function Headings({ titles }: { titles: (string | false | undefined)[] }): VNode {
  return (
    <thead>
      <tr>
        {titles.map(
          (title, column) =>
            title && (
              <th scope="col" colSpan={column === 0 ? 2 : 1}>
                {title}
              </th>
            ),
        )}
      </tr>
    </thead>
  );
}

/** Until there is an answer, or in place of one. */
export function Waiting({ answer, calculator }: Props & { answer?: Answer }): ComponentChild {
  if (!answer) return <p class="working">Working out the odds…</p>;
  return answer.problem && <ProblemView problem={answer.problem} inputs={calculator.rule.inputs} />;
}

export function summaryOf(answer: Answer | undefined): string {
  return answer ? withMinus(answer.chart?.summary ?? 'no odds') : '…';
}

export function OddsView({ calculator }: Props): VNode {
  const { odds } = calculator;
  const { steps, summarised, charted } = odds;
  const answer = odds.of(charted);
  const chart = (name: string): void => odds.show({ charted: name, bars: usualBars });
  const others = summarised.filter(({ name }) => name !== charted);
  return (
    <div class="part odds" aria-busy={!answer}>
      {steps.length > 1 && (
        <label class="line">
          <span class="label">Odds of</span>
          <Select options={steps.map(({ name, label }) => [name, label])} value={charted} onPick={chart} />
        </label>
      )}
      {answer?.isResumed && <p class="note">From where it stands now.</p>}
      {answer?.chart ? (
        <ChartView chart={answer.chart} calculator={calculator} />
      ) : (
        <Waiting answer={answer} calculator={calculator} />
      )}
      {others.length > 0 && (
        <div class="summaries">
          {others.map(({ name, label }) => (
            <Button key={name} class="step" onClick={() => chart(name)}>
              <span>{label}</span>
              <b>{summaryOf(odds.of(name))}</b>
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function ChartView({ chart: { bars, results, mean, leftOut }, calculator }: Props & { chart: Chart }): VNode {
  const { odds } = calculator;
  const { showsFractions, showsAtMost } = odds;
  const tallest = Math.max(...bars.map(({ share }) => share));
  const isCumulative = bars.filter(({ atLeast }) => atLeast).length > 2;
  const isLong = odds.bars === mostBars;
  return (
    <div>
      <table class="chart">
        <Headings titles={['Result', 'Chance', isCumulative && (showsAtMost ? 'At\u00a0most' : 'At\u00a0least')]} />
        <tbody>
          {bars.map(({ label, share, chance, atLeast, atMost }) => (
            <tr>
              <th scope="row">
                <span>{withMinus(label)}</span>
              </th>
              <Bar share={share / tallest} />
              <td>{figureView(chance, calculator)}</td>
              {isCumulative && <td class="soft">{figureView(showsAtMost ? atMost : atLeast, calculator)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {leftOut && (
        <p class="note">The list is cut off. What it leaves out has a chance of {figureView(leftOut, calculator)}</p>
      )}
      <p class="under">
        <span>
          {mean && results > 1 && (
            <>
              Mean <b>{figureView(mean, calculator)}</b>
            </>
          )}
        </span>
        {(isLong || results > bars.length) && (
          <Button onClick={() => odds.show({ bars: isLong ? usualBars : mostBars })}>
            {isLong ? 'Group them' : results > mostBars ? 'Finer groups' : `All ${results} results`}
          </Button>
        )}
        {isCumulative && (
          <Button onClick={() => odds.show({ showsAtMost: !showsAtMost })}>
            {showsAtMost ? 'At least' : 'At most'}
          </Button>
        )}
        <Button aria-pressed={showsFractions} onClick={() => odds.show({ showsFractions: !showsFractions })}>
          Fractions
        </Button>
      </p>
    </div>
  );
}
