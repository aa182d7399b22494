/* The page that gives the odds of any dice formula: a calculator for a rule of one step. */
import { render, type VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { compileStandalone } from '../../src/compile/standalone.ts';
import { Calculator } from '../calculator/calculator.ts';
import { problemOf } from '../calculator/question.ts';
import { CalculatorView } from '../calculator/views/calculator.tsx';
import { startOrServe, type StartWorker } from '../calculator/worker.ts';
import { formulasInAddress, writeFormulas } from './address.ts';
import { forPlayer } from './player-words.ts';

startOrServe(() => {
  const form = document.querySelector<HTMLFormElement>('.dice-form');
  const entry = form?.querySelector('input');
  const output = document.querySelector('.dice-odds');
  if (!form || !entry || !output) return;
  const { src } = document.currentScript as HTMLScriptElement;
  const show = (): void =>
    render(entry.value.trim() && <DiceOdds formula={entry.value} startWorker={() => new Worker(src)} />, output);
  const ask = (formula: string): void => {
    if (entry.value !== formula) entry.value = formula;
    writeFormulas([formula]);
    show();
  };

  entry.value = formulasInAddress()[0] ?? entry.value;
  entry.addEventListener('input', () => ask(entry.value));
  for (const example of form.querySelectorAll('.chip')) {
    example.addEventListener('click', () => ask(example.textContent));
  }
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    output.querySelector<HTMLElement>('.primary')?.click();
  });
  show();
});

function DiceOdds({ formula, startWorker }: { formula: string; startWorker: StartWorker }): VNode {
  const made = useMemo(() => {
    try {
      const { program, rule } = compileStandalone(formula);
      const slice = { ...program.ruleset, rule: rule.id, base: '', pages: [], hasProcess: false };
      return new Calculator(slice, { link: [], startWorker });
    } catch (caught) {
      return forPlayer(problemOf(caught));
    }
  }, [formula]);
  useLayoutEffect(() => () => made instanceof Calculator && made.solver.close(), [made]);
  if (made instanceof Calculator) return <CalculatorView calculator={made} />;
  return (
    <div class="widget calculator">
      <p class="problem">
        {made.message} {made.hint}
      </p>
    </div>
  );
}
