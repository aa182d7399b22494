import { expect, test } from 'vitest';
import { hosts } from '../../site/embed/hosts.ts';
import { exampleSite, stepsFor } from '../hosts/manual.ts';

test.each(hosts.filter(({ setUp }) => setUp))(
  'the Embed dialog and the manual set $name up alike',
  ({ name, setUp }) => {
    const [step, line] = setUp!;
    const { blocks, places } = stepsFor(name);
    expect(line(`${exampleSite}assets/embed.js`)).toBe(blocks[0]);
    expect(step).toContain(places[0]);
  },
);
