/* The script inside a roll table's embed. */
import type { RollerData } from '../../src/render/roll-tables/roller-data.ts';
import { startEmbed, tellHost } from '../embed/framed.ts';
import { Button } from '../widget/controls.tsx';
import { isHarmless, readLink, writeLink } from '../widget/link.ts';
import { textOf, type Roll } from './roll-table.ts';
import { Roller } from './roller.tsx';

const [root, json] = startEmbed();
const data = JSON.parse(json) as RollerData;
const roller = new Roller(root, data, '_blank');

/** Sets the controls from the address, and gives the parameters that none of them can take. */
function strayParameters(): string[] {
  const link = readLink();
  return link.flatMap(([name, text]) => {
    const control = roller.controls.find((candidate) => candidate.name === name);
    if (!control) return isHarmless(name) ? [] : `${name}=${text}`;
    const [before, wanted] = [control.value, text.trim().replace(/^\+/, '')];
    control.value = wanted;
    if (control.value === wanted && link.every(([other, again]) => other !== name || again === text)) return [];
    control.value = before;
    return `${name}=${text}`;
  });
}

function resultOf({ rolled, modifier, results, onward }: Roll): object {
  const rolledOn = onward.flatMap(({ table, roll }) => (roll ? { table: table.title, ...resultOf(roll) } : []));
  return {
    total: rolled + modifier,
    results: results.map(({ heading, text, words }) => ({ heading, text, shown: textOf(words) })),
    onward: rolledOn,
  };
}

function start(): void {
  document.body.classList.remove('refused');
  roller.work();
  root.addEventListener('input', () => {
    writeLink(roller.link);
    tellHost({
      sealawyer: 'inputs',
      name: data.name,
      link: roller.link,
      refused: roller.isRefused ? ['the modifier'] : [],
    });
    roller.work();
  });
  root.querySelector('.controls')?.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) roller.work(target.name);
  });
  roller.onRoll = (rolls) =>
    tellHost({ sealawyer: 'result', result: { table: data.name, rolls: rolls.map(resultOf) } });
}

const strays = strayParameters();
if (strays.length === 0) start();
else {
  document.body.classList.add('refused');
  roller.say(
    <p class="problem">
      This table cannot take {strays.join(' or ')} from the link. <Button onClick={start}>Go on without it</Button>
    </p>,
  );
}
