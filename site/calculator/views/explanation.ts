import type { Detail, Explanation } from '../../../src/explain/explain.ts';
import { box, h, type Child, type View } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';

const longestList = 40;

/** The first items of a list that a rule could make thousands long. */
function few<Item>(items: Item[], viewOf: (item: Item) => Child): Child {
  const more = items.length - longestList;
  return [items.slice(0, longestList).map(viewOf), more > 0 && box('small', ` and ${more} more`)];
}

export function valueOf({ skipped, value }: Explanation): string | undefined {
  return skipped ? 'does not apply' : value;
}

export function stepLine(step: Explanation): View {
  return box('p.step', box('span', step.label), box('b', valueOf(step)));
}

/** The details of some steps and of the rules that they call, but not of their rounds. */
export function detailsIn(steps: Explanation[]): Detail[] {
  return steps.flatMap(({ details }) =>
    details.flatMap((detail) => (detail.kind === 'call' ? detailsIn(detail.steps) : detail)),
  );
}

/** The faces rolled. Neighbours of one kind stand together. */
export function diceView(details: Detail[]): Child {
  const rolls = details.filter((detail) => detail.kind === 'dice');
  const faces = rolls.flatMap(({ notation, faces }, at) =>
    faces.map((face, die) => [die === 0 && notation !== rolls[at - 1]?.notation && notation, face] as const),
  );
  return (
    faces.length > 0 &&
    box(
      'span.dice',
      few(faces, ([notation, face]) => [notation && box('small', notation), box('kbd', String(face))]),
    )
  );
}

/** Each step with its formula, the values that went in, and the rows that it read. */
export function stepsView(steps: Explanation[], calculator: Calculator): View {
  const items = steps.map((step) =>
    box(
      'li',
      stepLine(step),
      step.working !== undefined && box('p.note', box('code', step.formula), ' → ', box('code', step.working)),
      diceView(step.details),
      few(
        step.details.filter(({ kind }) => kind !== 'dice' && kind !== 'round'),
        (detail) => detailView(detail, calculator),
      ),
    ),
  );
  return box('ol.steps', items);
}

function detailView(detail: Detail, calculator: Calculator): Child {
  if (detail.kind === 'call') {
    const inputs = detail.inputs.map(({ label, value }) => `${label}: ${value}`).join(' · ');
    return box('details', box('summary', detail.title), box('p.note', inputs), stepsView(detail.steps, calculator));
  }
  if (detail.kind === 'reason') {
    const working = !/^(yes|no)$/.test(detail.working) && [': ', box('code', detail.working)];
    return box('p.note', box('code', detail.condition), detail.holds ? '? Yes' : '? No', working);
  }
  if (detail.kind === 'house-rule') return box('p.note', box('b', `House rule: ${detail.title}`));
  if (detail.kind !== 'rows') return undefined;
  const { slice, host } = calculator;
  const links = detail.rows.map(({ label, anchor, place }, at) => {
    const page = new Map(slice.pages).get(place.file);
    // Within the page a bare anchor keeps the address, and so the calculator, as it is.
    const href = `${page === location.pathname ? '' : (page ?? '')}#${encodeURIComponent(anchor)}`;
    return [at > 0 && ', ', page === undefined ? label : h('a', { href, target: host.target }, label)];
  });
  return box('p.note', `${detail.title}, for ${detail.asked}: `, links.length > 0 ? ['row ', links] : 'no row');
}
