/** A ruleset with one rule of each kind, and a page with one roll table of each kind. */
export const rulebook = {
  'harbour/index.md': `---
ruleset:
  title: Harbour
  units: { gp: 1, sp: 0.1 gp }
---
`,
  'harbour/prices.md': `---
title: Prices
tables:
  prices:
    keys: [Port]
  tips:
    keys: [Port]
---

## Prices

| Port | Base | Top | Gossip |
|---|---|---|---|
| Village | 20% | 30% | Never read by a rule |
| Town | 40% | 60% | Nor this |

## Tips

| Port | Expected |
|---|---|
| Village | no |
| Town | yes |
`,
  'harbour/trade.md': `---
title: Trade
rules:
  sell:
    title: Sell cargo
    formerly: [flog]
    inputs:
      port:
        from: prices
        default: Town
        formerly: [place]
        formerly_choices: { Village: [Hamlet] }
      ask:
        label: Price asked
        range: prices(port).base to prices(port).top
        step: 5%
        default: prices(port).base
      bonus:
        label: Haggling
        range: -5 to 30
        default: 2
        remember: yes
    steps:
      dc: 10 + (ask - prices(port).base) / 1%
      sold: d20 + bonus >= dc
      tip:
        when: tips(port).expected
        formula: 1 gp
      gold: (if sold then ask else prices(port).base) of 1000 gp
    show: [gold, sold, dc]
    decision: { input: ask, aim: gold }
  moor:
    title: Moor <img src=x onerror=alert(1)></script>
    inputs:
      days: { range: 1 to 60 }
      extras: { choices: [Water, Guard], many: yes }
      bonus: { label: Haggling, range: 0 to 10, default: 0, remember: yes }
    steps:
      fee: (days + count(extras)) * 5 sp
  wrestle:
    title: Wrestle
    inputs:
      edge: { range: -5 to 5, default: 1 }
    steps:
      bout:
        start: { lead: 0 }
        round:
          margin: d6 + edge - d6
          lead: lead + clamp(margin, -1, 1)
        until: abs(lead) = 2
      length: bout.rounds
      won: bout.lead > 0
  tab:
    title: Run a tab
    inputs:
      tavern: { type: text, default: Anchor }
      drinks: { range: 0 to 20, default: 2 }
      owed: { range: 0 or more, default: 0 }
    steps:
      now_owed: owed + drinks
    track:
      owed: { next: now_owed, per: tavern }
  train:
    inputs:
      bonus: { label: Haggling, range: 0 to 30, default: 2, remember: yes }
    steps:
      better: min(30, bonus + 1)
    track: { bonus: better }
  boast:
    title: Boast
    inputs:
      spent: { range: 0 to 2, default: 0 }
    steps:
      price: spent * 1 gp
      fame: d4 + spent
    decision: { input: spent, aim: fame, cost: price }
  haul:
    inputs:
      count_hands: { type: yes or no, default: no }
      hands: { range: 1 to 900, default: 50, when: count_hands }
      bosses: { range: 0 to 9, default: 0, when: hands > 60 and hands < 100 }
      extra: { range: 0 to 9, default: 0 }
    steps:
      pull: hands + bosses + extra
  sneak:
    inputs:
      party:
        rows: 1 to 3
        each:
          name: { type: text }
          stealth: { range: -5 to 15, default: 0 }
          armoured: { default: no }
        default: [{ name: Ann, stealth: 3 }]
      purses: { each: 0 to 2000, default: [5] }
    steps:
      heard: count(m in party where d20 + m.stealth - (if m.armoured then 5 else 0) < 10)
      loot: sum(purses)
  pool:
    inputs:
      size: { range: 1 to 6, default: 3 }
    steps:
      hand: faces(size d6)
      hits: count(die in hand where die >= 5)
      best: 4d6kh3
      told: { text: 'You find \`calc: hits\` doors, and the best of them is oak.' }
    show: [hits, hand, best, told]
  storm:
    inputs:
      strength: { range: 1 to 9, default: 2 }
    steps:
      fate: assault(d6, strength)
  heap:
    title: Heap
    inputs:
      dice: { label: Dice thrown, range: 1 to 1000, default: 2 }
      sides: { range: 2 to 1000, default: 6 }
    steps:
      total: (dice)d(sides)
---

A fine is 2d6 + 3 silver.
`,
  'harbour/events.md': `---
title: Events
formerly: [happenings]
tables:
  search:
    keys: { Roll: -10 to 60 }
rules:
  smuggle:
    inputs:
      bonus: { range: -5 to 30, default: 0 }
    steps:
      found: search(d20 + bonus).outcome
---

## Search

| Roll | Outcome |
|---|---|
| 12 or less | Waved on |
| 13–19 | Searched |
| 20+ | Seized |

## Quay

| 2d6 | Event |
|---|---|
| 2–6 | Quiet |
| 7 | Roll on the Weather table |
| 8–12 | [A stranger](people.md#strangers) |

## Weather

| Roll | Sky |
|---|---|
| 1–3 | Clear |
| 4–6 | Fog &lt;b&gt; |

## Gangs

| d4/d6 | Gang |
|---|---|
| 1–4 | Urchins |
| 5–6 | Press gang |

## Faulty

| d6 | Find |
|---|---|
| 1–3 | Rope |
| 3–6 | Tar |
`,
  'harbour/hurts.md': `---
tables:
  declared: { keys: [d4] }
---

${[
  ['Declared', 'Part', 'Arm', 'Leg'],
  ['Headed', 'What it means', 'A story', 'Less speed'],
  ['Told', 'And so', 'It heals.', 'It aches.'],
  ['Counted', 'Days', '3', '1d6'],
]
  .map(
    ([title, heading, first, second]) => `## ${title}

| d4 | Wound | ${heading} |
|---|---|---|
| 1–2 | Cut | ${first} |
| 3–4 | Break | ${second} |
`,
  )
  .join('\n')}`,
  'cove/index.md': `---
ruleset: { title: Cove, extends: harbour }
---
`,
  'cove/dear.md': `---
title: Dear towns
tables:
  prices: { change: rows }
rules:
  boast:
    change: all
    steps:
      cheers: d6
---

## Prices

| Port | Base |
|---|---|
| Town | 50% |
`,
  'harbour/war.md': `---
tables:
  assault: { keys: [d6], across: Strength }
---

## Assault

| d6 | 1–3 | 4+ |
|---|---|---|
| 1–4 | Repulsed | Held |
| 5–6 | Held | Taken |
`,
  'harbour/people.md': `## Strangers

| d4 | Name | Trade |
|---|---|---|
| 1 | Ada | Cooper |
| 2 | Bo | Pilot |
| 3 | Cy | Cook |
| 4 | Di | Spy |
`,
};

/** Its pages of roll tables alone. */
export const rollTablePages = Object.fromEntries(
  Object.entries(rulebook).filter(([path]) => /^harbour\/(index|events|people)/.test(path)),
);
