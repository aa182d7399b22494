/* The page that gives the odds of any dice formula, and compares several. */
import { render, type VNode } from 'preact';
import { CalculatorView } from '../calculator/views/calculator.tsx';
import { startOrServe } from '../calculator/worker.ts';
import { Button } from '../widget/controls.tsx';
import { useObserved } from '../widget/observed.ts';
import { formulasInAddress, writeFormulas } from './address.ts';
import { Formulas, mostFormulas } from './formulas.ts';
import { Swatch } from './plot.tsx';
import { SideBySide } from './side-by-side.tsx';

const examples = ['2d6 + 3', '4d6kh3', 'd20 with advantage', '3d6!', 'd20 + 5 >= 15', 'repeat(6, d10 >= 8)'];

startOrServe(() => {
  const asked = formulasInAddress();
  const formulas = new Formulas(
    asked.length > 0 ? asked : ['2d6'],
    () => new Worker(import.meta.url, { type: 'module' }),
  );
  const root = document.querySelector('.dice-page');
  if (root) render(<DicePage formulas={formulas} />, root);
});

function DicePage({ formulas }: { formulas: Formulas }): VNode {
  useObserved(formulas);
  const { list, calculators } = formulas;
  const [only] = calculators;
  const set = (id: number, text?: string): void => {
    formulas.set(id, text);
    writeFormulas(formulas.list.map((formula) => formula.text));
  };
  return (
    <>
      <div class="widget dice-form">
        <p class="label" aria-hidden="true">
          {list.length > 1 ? 'Dice formulas' : 'Dice formula'}
        </p>
        {list.map(({ id, text, problem, readings }, at) => (
          <div key={id}>
            <div class="line">
              {list.length > 1 && <Swatch series={at} />}
              <input
                class="entry"
                ref={at > 0 && text === '' ? focusNew : undefined}
                aria-label={at === 0 ? 'Dice formula' : `Formula ${at + 1}`}
                value={text}
                autocomplete="off"
                autocapitalize="off"
                spellcheck={false}
                onInput={({ currentTarget }) => set(id, currentTarget.value)}
                onKeyDown={({ key }) => key === 'Enter' && calculators.length === 1 && only?.play('all', [])}
              />
              {list.length > 1 && (
                <Button class="close" aria-label={`Remove formula ${at + 1}`} onClick={() => set(id)}>
                  ×
                </Button>
              )}
            </div>
            {readings?.map((reading) => (
              <p class="note">{reading}</p>
            ))}
            {problem && (
              <p class="problem" role="alert">
                {problem.message} {problem.hint}
              </p>
            )}
          </div>
        ))}
        <div class="chips">
          {examples.map((example) => (
            <Button class="chip" onClick={() => set(list.at(-1)?.id ?? 0, example)}>
              {example}
            </Button>
          ))}
        </div>
        {list.length < mostFormulas && (
          <Button class="button" onClick={() => formulas.add()}>
            Compare with another
          </Button>
        )}
      </div>
      {calculators.length > 1 ? <SideBySide formulas={list} /> : only && <CalculatorView calculator={only} />}
    </>
  );
}

function focusNew(entry: HTMLInputElement | null): void {
  entry?.focus();
}
