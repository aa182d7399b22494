/** A ruleset with sheets, trackers and a fight. */
export const voyage = {
  'sea/index.md': `---
ruleset:
  title: Sea
  units: { gp: 1 }
sheets:
  company:
    fields:
      gold: { range: 0 gp or more, default: 0 gp }
      plunder: { range: 0 or more, default: 0 }
      infamy: { range: 0 or more, default: 0 }
  ship:
    many: yes
    fields:
      hull: { range: 0 to 900, default: 300 }
      crew: { range: 0 to 500, default: 100 }
      leaks: { range: 0 or more, default: 0 }
---
`,
  'sea/port.md': `---
title: Port
rules:
  deed:
    title: Gain Infamy
    inputs:
      infamy: { field: company.infamy }
      gain: { range: 0 to 50, default: 1 }
    steps:
      new_infamy: infamy + gain
    apply: { company.infamy: new_infamy }
  sell:
    title: Sell plunder
    inputs:
      aboard: { field: company.plunder, default: 4 }
      infamy: { field: company.infamy }
      level: { label: Party level, range: 1 to 20, default: 1, remember: yes }
      points: { range: 1 to 100, default: 1 }
    steps:
      takings: points * (d6 + infamy + level) * 10 gp
    apply:
      company.plunder: aboard - points
      company.gold: company.gold + takings
  boast:
    title: Boast
    formerly: [brag]
    inputs:
      port: { type: text, default: Peril }
      tale: { choices: [Storm, Kraken], default: Storm }
      earned: { range: 0 or more, default: 0 }
      fame: { range: 0 or more, default: 0 }
      gain: { range: 0 to 50, default: 1 }
    steps:
      new_fame: fame + gain
      new_earned: earned + gain
    show: [new_fame]
    track:
      fame: new_fame
      earned: { next: new_earned, per: port }
  week:
    inputs:
      weeks: { range: 0 or more, default: 0 }
    steps:
      storm: d6 = 1
      this_week: weeks + 1
    show: [this_week, storm]
    track: { weeks: this_week }
---

See [the fighting](fight.md).

## Markets

Every port has one.
`,
  'sea/fight.md': `---
title: Fight
rules:
  ram:
    title: Ram
    sheets: { target: ship }
    inputs:
      hull: { field: target.hull }
    steps:
      damage: 2d20
      sunk: damage >= hull and toughness_save().failed
    show: [damage, sunk]
    apply:
      target.hull: max(0, hull - damage)
    then:
      leak:
        when: damage >= 30
        with: { ship: target, blow: damage }
  toughness-save:
    title: Toughness save
    steps:
      roll: { label: Save die, formula: d20 }
      failed: roll < 10
  leak:
    title: Spring a leak
    inputs:
      blow: 1 to 40
    steps:
      holed: blow >= 35
    apply:
      ship.leaks: { when: holed, formula: ship.leaks + 1 }
  losses:
    inputs:
      crew: { field: ship.crew }
      share: { range: 0% to 100%, default: 25% }
    steps:
      crew_left: floor(crew * (100% - share))
    apply: { ship.crew: crew_left }
  board:
    title: Board
    inputs:
      infamy: { field: company.infamy }
      edge: { range: -5 to 5, default: 1 }
    steps:
      bout:
        start: { lead: 0 }
        round:
          lead: lead + clamp(d6 + edge + infamy - d6, -1, 1)
        until: abs(lead) = 2
      won: bout.lead > 0
---
`,
};
