/* The page that gives the odds of any dice formula: a calculator for a rule of one step. */
import { compileStandalone } from '../../src/compile/standalone.ts';
import { Calculator } from '../calculator/calculator.ts';
import { problemOf } from '../calculator/question.ts';
import { startOrServe } from '../calculator/worker.ts';
import { element } from '../widget/element.ts';
import { readLink, writeLink } from '../widget/link.ts';
import { box, draw } from '../widget/view.ts';

startOrServe(() => {
  const form = document.querySelector<HTMLFormElement>('.dice-form');
  const entry = form?.querySelector('input');
  const output = document.querySelector('.dice-odds');
  if (!form || !entry || !output) return;
  let calculator: Calculator | undefined;

  const show = (): void => {
    calculator?.solver.close();
    const root = element('div', { className: 'widget calculator' });
    output.replaceChildren();
    if (entry.value.trim() === '') return;
    output.append(root);
    try {
      const { program, rule } = compileStandalone(entry.value);
      const slice = { ...program.ruleset, rule: rule.id, base: '', pages: [], hasProcess: false };
      calculator = new Calculator(root, slice, { link: [] });
    } catch (caught) {
      const { message, hint = '' } = problemOf(caught);
      draw(root, box('p.problem', `${message} ${hint}`));
    }
  };

  // In an address that was typed by hand, the plus of 2d6+3 arrives as a space.
  const asked = new Map(readLink()).get('roll')?.replace(/(?<=[\d%)F!]) {1,3}(?=\d*[dD]\d|\d)/g, '+');
  entry.value = asked ?? entry.value;
  const ask = (formula: string): void => {
    if (entry.value !== formula) entry.value = formula;
    writeLink([['roll', formula]]);
    show();
  };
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
