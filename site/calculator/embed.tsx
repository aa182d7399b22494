/* The script inside a calculator's embed. */
import { render } from 'preact';
import type { Slice } from '../../src/render/calculators/slice.ts';
import { startEmbed, tellHost } from '../embed/framed.ts';
import { readLink, writeLink } from '../widget/link.ts';
import { Calculator } from './calculator.ts';
import { CalculatorView } from './views/calculator.tsx';
import { startOrServe } from './worker.ts';

startOrServe(() => {
  const [root, json] = startEmbed();
  const script = URL.createObjectURL(
    new Blob([document.currentScript?.textContent ?? ''], { type: 'text/javascript' }),
  );
  const calculator = new Calculator(JSON.parse(json) as Slice, {
    link: readLink(),
    onLink: writeLink,
    onResult: (result) => tellHost({ sealawyer: 'result', result }),
    startWorker: () => new Worker(script),
    target: '_blank',
  });
  render(<CalculatorView calculator={calculator} />, root);
});
