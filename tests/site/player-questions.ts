import { createHash } from 'node:crypto';

/** Whole questions as players ask them, with the sections that answer them, as in `player-queries.ts`. Model-labelled. */
const questions: Record<string, string[]> = {
  'how much can I sell our cargo for': [
    'pirate-life/plunder/',
    'pirate-life/plunder/#selling-plunder',
    'pirate-life/plunder/#prices',
  ],
  'what skill do I use to haggle': ['pirate-life/plunder/#selling-plunder', 'pirate-life/plunder/#which-skill-to-use'],
  'how long does it take to sell all our plunder': ['pirate-life/plunder/#emptying-the-hold'],
  'how do we get more infamy': ['pirate-life/infamy/', 'pirate-life/infamy/#boasting'],
  'can I reroll a failed boast': ['pirate-life/infamy/#plunder-as-proof'],
  'max infamy from one port': ['pirate-life/infamy/#when-a-port-has-heard-enough'],
  'what can we spend disrepute on': [
    'pirate-life/impositions/',
    'pirate-life/disrepute/',
    'pirate-life/disrepute/#what-an-imposition-costs',
  ],
  'can the crew outvote the captain': ['pirate-life/disrepute/#who-decides'],
  'I lost a hand, can I still cast spells': ['pirate-life/scars/#hook-hand'],
  'how fast do I move with a wooden leg': ['pirate-life/scars/#peg-leg'],
  'can magic heal my scars': ['pirate-life/scars/#regeneration', 'pirate-life/scars/'],
  'what happens if I refuse to drink the rum': [
    'pirate-life/ship-actions/#the-bloody-hour',
    'pirate-life/ship-actions/#the-rum-ration',
  ],
  'what can I do at night': ['pirate-life/ship-actions/#in-the-evening', 'pirate-life/ship-actions/#the-middle-watch'],
  'chance of getting caught sneaking around': ['pirate-life/sneaking/', 'pirate-life/sneaking/#discovery'],
  'how far can I throw a harpoon': ['pirate-life/weapons/#throwing-a-harpoon', 'pirate-life/weapons/#weapons'],
  'when do I roll on the wound chart': [
    'pirate-life/wounds/',
    'pirate-life/wounds/#a-grievous-blow',
    'pirate-life/wounds/#wound-chart',
  ],
  'how many dice does the bosun get': ['boatswain/rally/#the-pool'],
  'can I keep my dice for next turn': ['boatswain/variants/#banked-dice'],
  'what makes the crew lose morale': ['boatswain/morale/#when-morale-drops'],
  'dc to rally a frightened crew': ['boatswain/rally/#rally-the-crew', 'boatswain/morale/#moods'],
  'who can I give the leftover dice to': ['boatswain/rally/#handing-out-dice'],
  'what do I roll to hit another ship': [
    'broadsides/volley/#attack',
    'broadsides/ships/#attack-bonus',
    'officers/cannon/#fire-the-cannon',
  ],
  'can we shoot at their sails': ['broadsides/volley/#aiming-at-the-rigging', 'broadsides/damage/#rigging'],
  'how many cannons fit on our ship': ['broadsides/guns/#mounting-guns', 'broadsides-by-size/sizes/#mounting-guns'],
  'how many men does a gun need': ['broadsides/guns/#gun-types', 'broadsides/guns/#manning-the-guns'],
  'how far do the cannons shoot': ['broadsides/guns/#range'],
  'we are taking on water': [
    'broadsides/leaks/#leaks',
    'broadsides/leaks/#stopping-a-leak',
    'officers/repairs/#bailing',
  ],
  'when does a ship sink': [
    'broadsides/sinking/#volleys-until-she-sinks',
    'broadsides/damage/#hull',
    'broadsides/damage/#the-track',
  ],
  'sailing into the wind': ['broadsides/sailing/#wind', 'broadsides/sailing/#tacking'],
  'how quickly can the ship turn around': ['broadsides/sailing/#turning'],
  'do PCs get hurt when the ship is hit': ['broadsides/heroes/#caught-in-the-blast'],
  'can my character help aim the guns': ['broadsides/heroes/#laying-the-guns'],
  'what happens when two ships collide': ['broadsides/leaks/#ramming', 'officers/ramming/', 'officers/ramming/#damage'],
  'how do we break free from a grapple': ['crew-quality/boarding/#pull-away', 'officers/grappling/#grapple-a-ship'],
  'can I swing across to the other ship': ['crew-quality/boarding/#board', 'broadsides/heroes/#hand-to-hand'],
  "what is the crew's armor class": ['crew-quality/crew/#statistics', 'officers/crew/#crew-types'],
  'how fast does fire spread': ['crew-quality/fire/#each-round'],
  'does a fireball set the ship on fire': ['crew-quality/fire/#catching-fire'],
  "what if we can't pay the crew": ['crew-quality/pay/#payday', 'crew-quality/pay/#wages', 'officers/loyalty/#pay'],
  'we ran out of food': [
    'crew-quality/rations/#going-short',
    'crew-quality/rations/#food',
    'officers/loyalty/#rations',
  ],
  'how much is a barrel of rum': ['crew-quality/rations/#buying-provisions'],
  'how long can we stay at sea': ['crew-quality/leave/#too-long-at-sea', 'officers/loyalty/#time-at-sea'],
  'can we train the crew': ['crew-quality/leave/#drills', 'officers/upgrades/', 'officers/upgrades/#what-they-do'],
  'monthly cost of keeping a ship': ['crew-quality/upkeep/#fees'],
  'can a ship be poisoned': ['crew-quality/ship/#immunities'],
  "what is the crew's share of the treasure": [
    'crew-quality/pay/#sharing-loot',
    'officers/pay/#pay-from-plunder',
    'black-flag/shares/#the-crews-share',
  ],
  'how do we hire more sailors': [
    'officers/recruiting/',
    'officers/recruiting/#a-days-recruiting',
    'officers/recruiting/#ways-to-recruit',
  ],
  'how many of the crew join a mutiny': ['officers/mutiny/#how-many-rise'],
  'who wins a boarding action': ['officers/boarding/', 'officers/boarding/#the-fight', 'officers/boarding/#victory'],
  'how many died in the boarding': ['officers/boarding/#dead-and-wounded'],
  'can the doctor save dying crew': [
    'officers/surgeon/',
    'officers/surgeon/#stabilize',
    'officers/surgeon/#bleeding-out',
  ],
  "we don't have a navigator": ['officers/navigator/#no-navigator'],
  'when does the crew level up': ['officers/crew/#gaining-levels'],
  'will the crew fight a sea monster': ['officers/loyalty-in-battle/#face-a-monster'],
  'can I take over as captain': ['officers/captain/#take-command', 'broadsides/heroes/#taking-command'],
  'how much room do we need to ram': ['officers/ramming/#the-run-up'],
  'can I taunt the enemy crew': ['officers/shantyman/#mock-enemies'],
  'do morale bonuses stack': ['officers/rolls-and-terms/#morale-bonuses'],
  'who wins a tie on an opposed roll': ['officers/rolls-and-terms/#opposed-checks'],
  'sink our own ship on purpose': ['officers/repairs/#scuttling'],
};

const digest = ([question]: [string, string[]]) => createHash('sha256').update(question).digest('hex');
const shuffled = Object.entries(questions).sort((a, b) => (digest(a) < digest(b) ? -1 : 1));

/** The ranking may be tuned on the first half. The second only measures it. */
export const tuningQuestions = Object.fromEntries(shuffled.slice(0, 30));
export const heldOutQuestions = Object.fromEntries(shuffled.slice(30));
