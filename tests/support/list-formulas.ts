// Random rules over small lists, for comparing the solver and the checker with plain runs.
import { seededDice } from '../../src/dice/source.ts';
import { pageWith } from './rules.ts';

const tables = { sides: { keys: { Roll: 'd3' } }, cards: { keys: ['Card'], copies: 'Copies' } };
const body = [
  'Table: Sides\n\n| Roll | Pips |\n|-|-|\n| 1 | 3 |\n| 2–3 | 1 |\n',
  'Table: Cards\n\n| Card | Pips | Suit | Copies |\n|-|-|-|-|\n| A | 1 | 1 | 2 |\n| B | 2 | 1 | 1 |\n| C | 2 | 2 | 1 |\n',
].join('\n');
const rules = {
  judge: {
    inputs: { dice: { each: '-9 to 30' }, least: '0 to 4' },
    steps: { good: '[x in dice where x >= least]', hits: 'count(good)', top: 'max(dice) otherwise 0' },
  },
  deal: { inputs: { size: '0 to 2' }, steps: { held: 'faces(size d3)', best: 'sum(highest(held, 1))' } },
};

/** The steps of a rule with the input `n`, from 0 to 2. Its last step is `result`, which may be kept to a plain number. */
export function randomSteps(seed: number, { isPlain = false } = {}) {
  const random = seededDice(seed);
  const upTo = (high) => random(0, high, '');
  const pick = (...options) => options[upTo(options.length - 1)];
  const any = (...makers) => pick(...makers)();
  const [lists, numbers, hands] = [[], ['n'], []];
  let [rollsLeft, names] = [4, 0];
  const rolled = (written, instead) => (rollsLeft-- > 0 ? written : instead);

  function source() {
    if (lists.length > 0 && (rollsLeft <= 1 || upTo(3) > 0)) return pick(...lists);
    if (hands.length > 0 && upTo(1)) return `[card.${pick('pips', 'suit')} for card in ${pick(...hands)}]`;
    const rolls = [
      'faces(2d3)',
      'faces(3d2)',
      'faces(n d3)',
      'faces(2d4)',
      'faces(3d3kh2)',
      'faces(3d2kl2)',
      '[d2, d3, 2]',
    ];
    const rarer = ['faces((d2)d2)', 'faces(2d2 exploding at most 1 time)', 'deal(size = n).held', 'faces(2dF)'];
    const rows = `[row.pips for row in ${pick('roll(sides, 2)', 'draw(cards, 2)', 'draw(sides, n)')}]`;
    return rolled(pick(...rolls, ...rolls, ...rarer, rows, rows), '[1, 2, 2]');
  }
  function each(depth, items, make) {
    const name = `x${names++}`;
    return make(name, list(depth - 1, items), [...items, name]);
  }
  const small = (depth, items) =>
    any(
      () => String(upTo(3)),
      () => pick(...numbers, ...items),
      () => (depth > 0 ? number(depth - 1, items) : '2'),
      () => (upTo(3) ? '1' : rolled('d2', '3')),
    );
  const test = (name, depth, items) => `${name} ${pick('>=', '=', '<', '!=')} ${small(depth, items)}`;
  const pairs = (depth, items) => `pairs(${list(depth - 1, items)}, ${list(depth - 1, items)})`;

  function list(depth, items) {
    if (depth <= 0) return source();
    const inner = () => list(depth - 1, items);
    return any(
      source,
      () => `(${inner()} ${pick('+', '-')} ${inner()})`,
      () => `${pick('highest', 'lowest')}(${inner()}, ${pick('1', '2', 'n', small(depth - 1, items))})`,
      () => `distinct(${inner()})`,
      () => each(depth, items, (x, from, all) => `[${x} in ${from} where ${test(x, depth - 1, all)}]`),
      () =>
        each(
          depth,
          items,
          (x, from, all) => `[${pick(`4 - ${x}`, `${x} / 2`, `${x} + ${small(depth - 1, all)}`)} for ${x} in ${from}]`,
        ),
      () => each(depth, items, (x, from) => `[if ${x} = 1 then ${rolled('d3', '3')} else ${x} for ${x} in ${from}]`),
      () => `(if ${truth(depth - 1, items)} then ${inner()} else ${inner()})`,
      () =>
        `[g${depth}.${pick('size', 'value')} for g${depth} in sets(${inner()})${pick('', ` where g${depth}.size > 1`)}]`,
      () => `[p${depth}.first - p${depth}.second for p${depth} in ${pairs(depth, items)}]`,
    );
  }
  function number(depth, items) {
    const inner = () => list(depth, items);
    const [p, g] = [`p${names++}`, `g${names++}`];
    return any(
      () => `${pick('count', 'sum')}(${inner()})`,
      () =>
        `(${pick('count', 'sum', '2 * count')}(${inner()}) ${pick('+', '-')} ${pick(...numbers, `sum(${inner()})`)})`,
      () => `(${pick('min', 'max')}(${inner()}) otherwise 0)`,
      () => `sum(${g}.size * ${g}.value for ${g} in sets(${inner()}) where ${g}.size >= ${1 + upTo(1)})`,
      () =>
        `sum(${pick('1', `${p}.first`, `${p}.first * ${p}.second`)} for ${p} in ${pairs(depth, items)} where ${p}.first ${pick('>', '<=', '- 1 >')} ${p}.second)`,
      () =>
        lists.length > 0
          ? ((of) => `(if count(${of}) > 0 then 6 / count(${of}) + max(${of}) else 0)`)(pick(...lists))
          : 'n',
      () =>
        any(
          () => `(first(${inner()}) otherwise 0)`,
          () => `judge(dice = ${inner()}, least = 2).${pick('hits', 'top')}`,
          () => (hands.length > 0 ? `${pick(...hands)}.pips` : `max(${inner()})`),
          () => `repeat(2, count(${inner()}))`,
        ),
    );
  }
  function truth(depth, items) {
    return any(
      () => test(small(depth, items), 0, items),
      () => `${small(0, items)} ${pick('in', 'not in')} ${list(depth, items)}`,
      () =>
        each(depth + 1, items, (x, from, all) => `${pick('any', 'all')}(${test(x, depth, all)} for ${x} in ${from})`),
      () => `${list(depth, items)} = ${list(depth, items)}`,
    );
  }

  const steps = {};
  for (let at = 0, count = 1 + upTo(4); at < count; at++) {
    const name = `s${at}`;
    const kind =
      at === 0
        ? pick('list', 'list', 'list', 'hand')
        : pick('list', 'list', 'number', 'number', 'maybe', 'call', 'process');
    if (kind === 'hand') steps[name] = rolled(pick('draw(cards, n + 1)', 'draw(cards, 3)', 'roll(cards, 2)'), '');
    if (kind === 'list') steps[name] = list(upTo(2), []);
    if (kind === 'number') steps[name] = number(upTo(1), []);
    if (kind === 'maybe') {
      steps[`may${at}`] = { when: truth(0, []), formula: list(1, []) };
      steps[name] = `may${at} otherwise ${source()}`;
    }
    if (kind === 'call') {
      steps[`call${at}`] = `judge(dice = ${list(1, [])}, least = n)`;
      steps[name] = `call${at}.good`;
      numbers.push(`call${at}.hits`);
    }
    if (kind === 'process') {
      const [fresh, start] = [rolled('faces(1d2)', '[2]'), source()];
      steps[`game${at}`] = {
        start: { kept: start },
        round: { all: `kept + ${fresh}`, kept: 'highest(all, 2)' },
        rounds: '2',
      };
      steps[name] = `game${at}.kept`;
    }
    (({ hand: hands, number: numbers })[kind] ?? lists).push(name);
  }
  if (isPlain) return { ...steps, result: upTo(4) ? number(upTo(2), []) : `if ${truth(1, [])} then 1 else 0` };
  const score = () => `${number(upTo(2), [])} * 100 + ${number(upTo(1), [])} * 10 + ${pick(...numbers)}`;
  return {
    ...steps,
    result: any(
      score,
      score,
      score,
      () => truth(1, []),
      () => list(1, []),
    ),
  };
}

export function pageOf(steps: object) {
  return pageWith(steps, { rule: { inputs: { n: '0 to 2' } }, front: { tables, rules }, body });
}
