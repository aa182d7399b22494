import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '../../../src/evaluate/field.ts';
import { fillIn } from '../../../src/evaluate/inputs.ts';
import { writeValue } from '../../../src/evaluate/types/all.ts';
import { Button, Select, withMinus } from '../../widget/controls.tsx';
import { hasValuesAcross, valuesAcross } from '../across.ts';
import { mostBars } from '../odds.ts';
import type { Answer, Question } from '../question.ts';
import { useAnswers } from '../use-answers.ts';
import { Bar, Headings } from './odds.tsx';
import type { Props } from './props.ts';

/** How the charted step moves with any one input, and beside it the same without the house rules. */
export function Across({ calculator }: Props): VNode | null {
  const [name, setName] = useState('');
  const fields = calculator.form.shown.filter(hasValuesAcross);
  const field = fields.find(({ input }) => input.name === name);
  if (fields.length === 0 || calculator.odds.steps.length === 0) return null;
  const options = fields.map(({ input }) => [input.name, input.label] as const);
  return (
    <div class="part across">
      <label class="line">
        <span class="label">Chart across</span>
        <Select options={[['', 'Pick an input…'], ...options]} value={field ? name : ''} onPick={setName} />
      </label>
      {field && <AcrossField key={name} field={field} calculator={calculator} />}
    </div>
  );
}

function AcrossField({ field, calculator }: Props & { field: Field }): VNode {
  const { program, rule, form, original, host } = calculator;
  const { charted } = calculator.odds;
  const { input } = field;
  const step = calculator.odds.steps.find(({ name }) => name === charted);
  const isCounted = step?.type.kind === 'number' || step?.type.kind === 'boolean';
  const texts = valuesAcross(field).map((value) => writeValue(value, input.type, program.notation));
  const questions = texts.map((text): Question => ({
    given: { ...form.given, [input.name]: text },
    step: charted,
    bars: isCounted ? 0 : mostBars,
  }));
  const isCompared = original?.rule.steps.some(({ name }) => name === charted) ?? false;
  const earlier = questions.flatMap((question) =>
    original && isCompared
      ? { ...question, given: original.given(fillIn(program, rule, question.given).fields, program) }
      : [],
  );
  const now = useAnswers(program, rule, questions, host.startWorker);
  const before = useAnswers(original?.program ?? program, original?.rule ?? rule, earlier, host.startWorker);

  // Results that are names have no mean, so the chance of one of them is charted.
  const results = [
    ...new Set([...now, ...before].flatMap((answer) => answer?.chart?.bars.map(({ label }) => label) ?? [])),
  ];
  const [picked = '', pick] = useState<string>();
  const result = results.includes(picked) ? picked : results[0];
  const [figures = [], figuresBefore = []] = [now, before].map((answers) =>
    answers.map((answer) => figureOf(answer, result)),
  );
  const sizes = [...figures, ...figuresBefore].flatMap(({ size }) => size ?? []);
  const [lowest, highest] = [Math.min(0, ...sizes), Math.max(0, ...sizes)];
  const shareOf = ({ size = lowest }: Sized): number => (size - lowest) / (highest - lowest || 1);
  const measure = step?.type.kind === 'number' ? (calculator.rolls ? ' (mean)' : '') : ' (chance)';
  return (
    <>
      {result !== undefined && (
        <label class="line">
          <span>Chance of</span>
          <Select options={results.map((one) => [one, one])} value={result} onPick={pick} />
        </label>
      )}
      <table class="chart" aria-busy={[...now, ...before].includes(undefined)}>
        {isCompared && (
          <caption>
            {step?.label}
            {measure}
          </caption>
        )}
        <Headings
          titles={isCompared ? [input.label, 'Before', 'Now'] : [input.label, `${step?.label ?? ''}${measure}`]}
        />
        <tbody>
          {figures.map((figure, at) => {
            const [text = '', then] = [texts[at], figuresBefore[at]];
            return (
              <tr key={text}>
                <th scope="row">
                  <span>
                    <Button
                      class="chip"
                      aria-pressed={text === form.textOf(field)}
                      onClick={() => calculator.set(input, text)}
                    >
                      {withMinus(text)}
                    </Button>
                  </span>
                </th>
                <Bar share={shareOf(figure)} before={then && shareOf(then)} />
                {then && <td class="soft">{then.text}</td>}
                <td>{figure.text}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {now.some((answer) => answer?.problem) && (
        <p class="note">At a dash the other inputs do not fit, or the odds take too much work.</p>
      )}
    </>
  );
}

interface Sized {
  text: string;
  size?: number;
}

/** The chance of a result or, without one, the mean. */
function figureOf(answer: Answer | undefined, result: string | undefined): Sized {
  const chart = answer?.chart;
  if (!chart) return { text: answer ? '—' : '…' };
  if (result === undefined) return { text: withMinus(chart.measure?.text ?? chart.summary), size: chart.measure?.size };
  const bar = chart.bars.find(({ label }) => label === result);
  return { text: bar?.chance[0] ?? '0%', size: bar?.share ?? 0 };
}
