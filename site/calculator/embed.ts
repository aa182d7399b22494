/* The script inside a calculator's embed. */
import { unpack, type Packed } from '../../src/render/calculators/packed.ts';
import type { Slice } from '../../src/render/calculators/slice.ts';
import { startEmbed, tellHost } from '../embed/framed.ts';
import { readLink, writeLink } from '../widget/link.ts';
import { Calculator } from './calculator.ts';
import { startOrServe } from './worker.ts';

startOrServe(() => {
  const [root, json] = startEmbed();
  new Calculator(root, unpack(JSON.parse(json) as Packed) as Slice, {
    link: readLink(),
    onLink: writeLink,
    onResult: (result) => tellHost({ sealawyer: 'result', result }),
    target: '_blank',
  });
});
