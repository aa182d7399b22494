import { Workspace } from '../../src/language/workspace.ts';

/** A small rulebook with every kind of name in it: a base, house rules over it, a secret, a CSV file and a loose page. */
export const book: Record<string, string> = {
  'index.md': '# Home\n\nSee the [dues](port/dues.md#dues), the [[Voyage]] and the [fees](house/fees.md).\n',
  'port/index.md': '---\nruleset:\n  units: { gp: 1, sp: 0.1 gp }\n---\n\n# Port\n',
  'port/dues.md': `---
values:
  pilot_fee: 3 gp
  double_fee: 2 * pilot_fee
tables:
  dues:
    keys: [Ship]
    rising: [Daily]
    expect: daily <= deposit
  wares: { file: wares.csv }
rules:
  make-port:
    inputs:
      hull: { from: dues }
      days: 1 to 30
      piloted: no
    steps:
      berth: dues(hull).daily * days
      pilot: if piloted then pilot_fee else 0
      total: berth + pilot
    show: [total, berth]
    examples:
      - given: { hull: Sloop, days: 4 }
        expect: { total: 2 gp }
---

# Harbour

A pilot costs \`calc: pilot_fee\`, and rope \`calc: wares(rope).price\`.

## Dues

| Ship    | Daily | Deposit            |
| ------- | ----- | ------------------ |
| Sloop   | 5 sp  | 4 gp               |
| Galleon | 2 gp  | \`calc: double_fee\` |

## Make port

Pay on arrival.
`,
  'port/wares.csv': 'Ware,Price\nRope,1 gp\nTar,2 gp\n',
  'port/voyage.md': `---
sheets:
  ship:
    fields:
      planks: { range: 0 to 20, default: 20 }
      purse: { range: 0 gp or more, default: 50 gp }
    steps:
      sound: planks > 10
      stay: make_port(hull = Sloop, days = 2).total
    show: [planks, sound]
    groups:
      Money: [purse, stay]
    sample: { planks: 12 }
tables:
  weather:
    keys: { Roll: d6 }
rules:
  sail:
    inputs:
      timber: { field: ship.planks }
      care: 0 to 2
      hands:
        each: { skill: 0 to 3 }
        rows: 0 to 2
        default: []
    steps:
      die: d6
      help: sum(hand.skill for hand in hands)
      damage: max(0, weather(die).harm - care - help)
      left: max(0, timber - damage)
    decision: { input: care, aim: left }
    apply:
      ship.planks: left
    then:
      mend: { when: damage > 0, with: { holes: damage } }
    examples:
      - given: { care: 0, ship.planks: 9 }
        dice: [6]
        expect: { damage: 4, ship.planks: 5 }
  mend:
    inputs:
      holes: { range: 0 to 4, default: 1 }
    steps:
      work:
        start: { open: holes }
        round:
          patched: if d6 > 3 then 1 else 0
          open: open - patched
        until: open <= 0
        rounds: 3
      leaks: work.open
    track: { holes: leaks }
---

# Voyage

Mind the [dues](dues.md#dues).

## Weather

| Roll | Harm |
| ---- | ---- |
| 1–3  | 0    |
| 4–5  | 2    |
| 6    | 4    |

## Flotsam

| d4  | Find  |
| --- | ----- |
| 1–2 | Weed  |
| 3–4 | A keg |
`,
  'house/index.md': '---\nruleset:\n  extends: port\n---\n\n# House rules\n',
  'house/fees.md': `---
values:
  pilot_fee: 4 gp
tables:
  dues: { change: rows }
rules:
  make-port:
    change: steps
    add: [tip]
    steps:
      berth: dues(hull).daily * days
      tip: { formula: if piloted then 1 gp else 0, after: pilot }
      total: berth + pilot + tip
---

# Fees

## Dues

| Ship    | Daily |
| ------- | ----- |
| Galleon | 3 gp  |
`,
  'house/secret/plot.md': '---\nvalues:\n  bribe: { add: 5 * pilot_fee }\n---\n\n# Plot\n\nIt takes `calc: bribe`.\n',
};

export function workspaceOf(files = book): Workspace {
  const workspace = new Workspace({ name: 'rules', files: [] });
  for (const [path, text] of Object.entries(files)) workspace.set(path, text);
  return workspace;
}

/** The book with one passage rewritten. A ‸ in the new text is the cursor. */
export function typing(path: string, old: string, typed: string, files = book) {
  if (!files[path].includes(old)) throw new Error(`${path} has no ${old}`);
  const marked = files[path].replace(old, () => typed);
  const lines = marked.slice(0, marked.indexOf('‸')).split('\n');
  const position = { line: lines.length - 1, character: lines.at(-1)!.length };
  const edited = { ...files, [path]: marked.replace('‸', '') };
  return { workspace: workspaceOf(edited), path, position, files: edited };
}

/** The book as it is, with the cursor at the ‸ of a passage. */
export const pointing = (path: string, marked: string, files = book) =>
  typing(path, marked.replace('‸', ''), marked, files);
