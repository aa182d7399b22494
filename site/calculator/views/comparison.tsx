import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../../src/diagnostics/wording.ts';
import type { Given } from '../../../src/evaluate/inputs.ts';
import type { Step } from '../../../src/model/bundle.generated.ts';
import { ProblemView } from '../../fields/problem.tsx';
import { Button, withMinus } from '../../widget/controls.tsx';
import { mostBars, usualBars } from '../odds.ts';
import type { Chart } from '../chart.ts';
import type { Original } from '../original.ts';
import type { Answer } from '../question.ts';
import { useAnswers } from '../use-answers.ts';
import { summaryOf } from './odds.tsx';
import type { Props } from './props.ts';

type Row = [label: string, before: string, after: string];

/** The same inputs under the original rules and under the house rules. An embed has no room for both sets of rules. */
export function Comparison({ calculator, original }: Props & { original: Original }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="part comparison">
      <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Before and after the house rules
      </Button>
      {isOpen && calculator.form.isReady && <BothSides calculator={calculator} original={original} />}
    </div>
  );
}

function BothSides({ calculator, original }: Props & { original: Original }): VNode {
  const { program, rule, form, host } = calculator;
  const { summarised, charted } = calculator.odds;
  // A rule that was replaced may share no step with its original, so each side also gives its own results.
  const names = [...new Set([charted, ...summarised.map(({ name }) => name), ...original.rule.show])];
  const useSide = (side: Pick<Original, 'program' | 'rule'>, given: Given): Map<string, [Step, Answer?]> => {
    const steps = names.flatMap((name) =>
      side.rule.steps.filter((step) => step.name === name && step.type.kind !== 'result'),
    );
    const questions = steps.map(({ name }) => ({ given, step: name, bars: name === charted ? mostBars : 0 }));
    const answers = useAnswers(side.program, side.rule, questions, host.startWorker);
    return new Map(steps.map((step, at) => [step.name, [step, answers[at]]]));
  };
  const given = original.given(form.fields, program);
  const [before, after] = [useSide(original, given), useSide({ program, rule }, form.given)];

  const problem = [...before.values()].find(([, answer]) => answer?.problem)?.[1]?.problem;
  if (problem) {
    return (
      <ProblemView
        problem={{ ...problem, message: `Under the original rules, ${problem.message}` }}
        inputs={original.rule.inputs}
      />
    );
  }
  const rows = names.flatMap((name): Row[] => {
    const [then, now] = [before.get(name), after.get(name)];
    const label = (now ?? then)?.[0].label;
    return label === undefined ? [] : [[label, then ? summaryOf(then[1]) : '—', now ? summaryOf(now[1]) : '—']];
  });
  const byResult = chances(before.get(charted)?.[1]?.chart, after.get(charted)?.[1]?.chart);
  const assumed = original.assumed(given);
  return (
    <>
      <Table title={rows[0]?.[0]} rows={byResult} />
      {byResult.length > 0 ? <Table title="Also" rows={rows.slice(1)} /> : <Table title="Result" rows={rows} />}
      {assumed.length > 0 && <p class="note">“Before” also takes {withMinus(listed(assumed, 'and'))}.</p>}
    </>
  );
}

function Table({ title, rows }: { title?: string; rows: Row[] }): VNode | null {
  if (rows.length === 0) return null;
  return (
    <table class="chart">
      <thead>
        <tr>
          {[title, 'Before', 'Now'].map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, before, after]) => (
          <tr>
            <th scope="row">{withMinus(label)}</th>
            <td class="soft">{before}</td>
            <td>{before === after ? after : <b>{after}</b>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Result by result, where there are few enough to read. */
function chances(before: Chart | undefined, after: Chart | undefined): Row[] {
  if (!before || !after) return [];
  const labels = [...new Set([...after.bars, ...before.bars].map(({ label }) => label))];
  const chanceOf = ({ bars }: Chart, wanted: string): string =>
    bars.find(({ label }) => label === wanted)?.chance[0] ?? '0%';
  const isWorthIt = before.results + after.results > 2 && labels.length <= usualBars;
  return isWorthIt ? labels.map((label) => [label, chanceOf(before, label), chanceOf(after, label)]) : [];
}
