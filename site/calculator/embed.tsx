/* The script inside a calculator's embed. */
import { render } from 'preact';
import type { Slice } from '../../src/render/calculators/slice.ts';
import { startEmbed, tellHost } from '../embed/framed.ts';
import { readLink } from '../widget/link.ts';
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
    hrefOnward(rule, given) {
      const href = slice.sequels.find(({ id }) => id === rule)?.embedHref;
      const theme = readLink().filter(([name]) => name === 'theme');
      return href && `${href}?${String(new URLSearchParams([...Object.entries(given), ...theme]))}`;
    },
  });
  void opening.then((calculator) => render(<CalculatorView calculator={calculator} />, root));
});
