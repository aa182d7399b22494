/* The script inside a calculator's embed. */
import { render } from 'preact';
import type { Slice } from '../../src/render/calculators/slice.ts';
import { isApart } from '../campaign/apart.ts';
import { inThisFrame, startEmbed, tellHost } from '../embed/framed.ts';
import { openCalculator } from './open.ts';
import { CalculatorView } from './views/calculator.tsx';
import { Visit } from './visit.ts';
import { startOrServe } from './worker.ts';

startOrServe(() => {
  const [root, json] = startEmbed();
  const script = URL.createObjectURL(
    new Blob([document.currentScript?.textContent ?? ''], { type: 'text/javascript' }),
  );
  const slice = JSON.parse(json) as Slice;
  const opening = openCalculator(slice, {
    visit: new Visit(slice.rule),
    onResult: (result) => tellHost({ sealawyer: 'result', result }),
    startWorker: () => new Worker(script),
    target: '_blank',
    ownSheetsHref: isApart()
      ? inThisFrame(`${slice.base}embed/${encodeURIComponent(slice.id)}/sheets.html`)
      : undefined,
    hrefOnward(rule, given) {
      const href = slice.sequels.find(({ id }) => id === rule)?.embedHref;
      return href && inThisFrame(href, Object.entries(given));
    },
  });
  void opening.then((calculator) => {
    const tellInputs = (): void => {
      const { form } = calculator;
      const refused = form.refused.map(({ label }) => label);
      tellHost({ sealawyer: 'inputs', name: `${slice.id}/${slice.rule}`, link: form.lastingLink(), refused });
    };
    calculator.subscribe(tellInputs);
    tellInputs();
    render(<CalculatorView calculator={calculator} />, root);
  });
});
