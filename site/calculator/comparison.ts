import { Program } from '../../src/evaluate/program.ts';
import type { Ruleset } from '../../src/model/bundle.generated.ts';
import { box, button, h, type Child } from '../widget/view.ts';
import { mostBars, usualBars, type Calculator } from './calculator.ts';
import type { Chart } from './chart.ts';
import type { Answer, Question } from './question.ts';
import { Solver } from './solver.ts';

/** The same inputs under the original rules and under the house rules. An embed has no room for both sets of rules. */
export function comparison(original: Ruleset): (calculator: Calculator) => Child {
  const program = new Program(original);
  let solvers: [before: Solver, after: Solver] | undefined;
  let isOpen = false;

  return (calculator) => {
    const { form, glances, charted } = calculator;
    const rule = program.rule(calculator.rule.id);
    const redraw = (): void => calculator.show({});
    const toggle = (): void => {
      isOpen = !isOpen;
      redraw();
    };
    const opener = button('Before and after the house rules', toggle, '.link', { 'aria-expanded': isOpen });
    solvers ??= [new Solver(program, rule, redraw), new Solver(calculator.program, calculator.rule, redraw)];
    const isShown = isOpen && form.isReady;

    const inBoth = (name: string): boolean => rule.steps.some((step) => step.name === name);
    const names = new Set([charted, ...glances.map(({ name }) => name), ...rule.show]);
    const steps = calculator.steps.filter(({ name }) => isShown && names.has(name) && inBoth(name));
    const known = Object.entries(form.given).filter(([name]) => rule.inputs.some((input) => input.name === name));
    const [before = [], after = []] = solvers.map((solver, side) => {
      const given = side === 0 ? Object.fromEntries(known) : form.given;
      const questions = steps.map(({ name }, at): Question => ({ given, step: name, bars: at === 0 ? mostBars : 0 }));
      solver.ask(questions);
      return questions.map((question) => solver.answerTo(question));
    });

    const problem = before.find((answer) => answer?.problem)?.problem;
    const byResult = chances(steps[0]?.label, before[0]?.chart, after[0]?.chart);
    const rows = steps.map(({ label }, at) => row(label, summaryOf(before[at]), summaryOf(after[at])));
    return box(
      'div.part.comparison',
      opener,
      problem && box('p.note', `Under the original rules: ${problem.message}`),
      isShown && !problem && [byResult, table(byResult ? 'Also' : 'Result', rows.slice(byResult ? 1 : 0))],
    );
  };
}

function summaryOf(answer: Answer | undefined): string {
  return answer ? (answer.chart?.summary ?? 'no odds') : '…';
}

function row(label: string, before: string, after: string): Child {
  return box(
    'tr',
    h('th', { scope: 'row' }, label),
    box('td.soft', before),
    box('td', before === after ? after : box('b', after)),
  );
}

function table(title: string | undefined, rows: Child[]): Child {
  const headings = [title, 'Before', 'Now'].map((text) => h('th', { scope: 'col' }, text));
  return rows.length > 0 && box('table.chart', box('thead', box('tr', headings)), box('tbody', rows));
}

/** Result by result, where there are few enough to read. */
function chances(title: string | undefined, before: Chart | undefined, after: Chart | undefined): Child {
  if (!before || !after) return undefined;
  const labels = [...new Set([...after.bars, ...before.bars].map(({ label }) => label))];
  const chanceOf = ({ bars }: Chart, wanted: string): string =>
    bars.find(({ label }) => label === wanted)?.chance[0] ?? '0%';
  const isWorthIt = before.results + after.results > 2 && labels.length <= usualBars;
  return (
    isWorthIt &&
    table(
      title,
      labels.map((label) => row(label, chanceOf(before, label), chanceOf(after, label))),
    )
  );
}
