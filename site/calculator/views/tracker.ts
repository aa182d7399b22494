import { inputNamed } from '../../../src/evaluate/inputs.ts';
import { box, button, h, type Child } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';
import type { Tracker } from '../tracker.ts';

/** What is carried now, and the moves that led there. */
export function trackerView(tracker: Tracker, calculator: Calculator): Child {
  const moves = tracker.log.read();
  const kept = tracker.memory.map(({ input, per, value }) => {
    const label = inputNamed(calculator.rule, input)?.label ?? input;
    return box('p.step', box('span', label, per && ` (${per})`), box('b', value));
  });
  const where = tracker.log.lasts ? 'Kept on this device.' : 'Kept only while this page is open.';
  return box(
    'div.part.tracker',
    box('p.label', 'Carried forward'),
    box('div', kept),
    box(
      'p.under',
      box('span.note', moves.length > 0 ? where : 'Each result carries over to the next.'),
      kept.length > 0 && button('Start afresh', () => calculator.change(() => tracker.startAfresh()), '.link'),
      moves.length > 0 && button('Undo', () => calculator.change(() => tracker.undo()), '.link'),
    ),
    moves.length > 0 &&
      h(
        'div.scroll',
        { tabindex: 0, role: 'group', 'aria-label': 'Log' },
        box('ol.log', moves.map(({ note }, at) => box('li', box('b', `${at + 1}. `), note)).toReversed()),
      ),
  );
}
