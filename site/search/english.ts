/* What search knows of English. It is the talk of any table: a game's own words belong under `aliases`. */

/** What a question is wrapped in. */
export const filler = new Set(
  `a about across after again all am an and another any are around as at be been being but by can cant could did do does
  doing else for from get gets getting go goes going got had happen happens has have he her here him his how i if im in
  into is it its ive just makes many may me might more much must my need needs of off on onto or our ours out rule rules shall she should
  so some still than that the their them then there these they this those to up us use used want was we were what whats
  when where which while who why will with work works would you your`.split(/\s+/),
);

/** Forms of one word that no stemmer joins. */
export const forms = lines(`
  bite, bit, bitten; bleed, bled; break, broke, broken; buy, bought; catch, caught; choose, chose, chosen
  die, dying, dead, death; draw, drew, drawn; drink, drank, drunk; eat, ate, eaten; fall, fell, fallen; feed, fed
  fight, fought; find, found; flee, fled; fly, flew, flown; foot, feet; give, gave, given; hide, hid, hidden
  hold, held; keep, kept; knife, knives; lead, led; lose, lost, loss; make, made; man, men; pay, paid; ride, rode
  rise, rose; run, ran; see, saw, seen; sell, sold, sale; shoot, shot; sing, sang, song; sink, sank, sunk
  sleep, slept, asleep; speak, spoke, speech; spend, spent; steal, stole, stolen; strike, struck; swim, swam
  swing, swung; take, took, taken; thief, thieves; throw, threw, thrown; wear, wore, worn; win, won, winner
  fail, failure; succeed, success; day, daily; week, weekly; month, monthly; quick, quickly
  armor, armour; color, colour; defense, defence; favor, favour; harbor, harbour; honor, honour; maneuver, manoeuvre
  hp, hit points; ac, armor class, armour class; dc, difficulty; xp, experience; pc, player character; gm, dm, game master
  max, maximum; min, minimum; crit, critical; stats, statistics; str, strength; dex, dexterity; con, constitution
  int, intelligence; wis, wisdom; cha, charisma; reroll, roll again; saving throw, save; nat, natural
`);

/** A player says one, and the book may say another. */
export const synonyms = lines(`
  initiative, go first, goes first, act first, turn order; cost, price, fee; buy, purchase; money, gold, coin
  wage, salary, pay; treasure, loot, booty, spoils; hire, recruit, enlist; train, drill, practice
  dead, die, killed, slain; dead, falls; hurt, injured, wounded, damage; heal, cure, recover; doctor, healer, surgeon, medic
  sick, ill, disease; tired, fatigue, exhausted; hungry, starving; food, rations; scared, afraid, frightened, fear
  surrender, give up, yield; flee, run away, retreat, escape; break free, get away, escape; win, victory; lose, defeat; lose, drop
  fight, battle, combat; hit, attack; shoot, fire; gun, cannon; enemy, foe, opponent; monster, creature, beast
  repair, fix, mend; destroy, wreck; crash, collide, collision; put out, extinguish; spread, grow; burn, fire
  sneak, stealth, hide; steal, theft; brag, boast; haggle, bargain; taunt, mock, insult; lie, bluff, deceive
  help, aid, assist; stop, prevent; grab, grapple; carry, encumbrance; level up, gain level; get more, gain, earn
  ship, boat, vessel; character, pc, hero; leader, commander; take over, take command; night, evening
  chance, odds; check, test; chart, table; limit, maximum, at most; tie, draw; bonus, modifier
  canon, cannon; rouge, rogue; loose, lose; gage, gauge
  long, duration, how long; range, distance, how far; speed, how fast, how quickly; no, without, dont have, have no
`);

function lines(text: string): string[][] {
  return text
    .trim()
    .split(/\s*[;\n]\s*/)
    .map((group) => group.split(', '));
}
