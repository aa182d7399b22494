import { known } from '../diagnostics/rule-error.ts';
import { costOf, type Budget } from './budget.ts';
import { addInto, mirrored, nothingRolled, sumOf, times, zeros, type Weights } from './weights.ts';

export function keepHighest(kept: number, count: number, die: Weights, budget: Budget): Weights {
  return mirrored(keepLowest(kept, count, mirrored(die), budget));
}

/**
 * The sum of the lowest `kept` of `count` dice, solved face by face. Each face in turn is taken as the highest one
 * kept. Some dice then lie under it, and only those need adding up: every other kept die shows that very face.
 */
export function keepLowest(kept: number, count: number, die: Weights, budget: Budget): Weights {
  if (kept <= 0) return nothingRolled;
  if (kept >= count) return times(count, die, budget);
  const sides = die.ways.length;
  const total = die.total ** BigInt(count);
  budget.spend(((kept * (kept - 1) * (kept + 4) * sides ** 2) / 12 + 10 * sides * kept ** 2 + count) * costOf(total));

  const ways = zeros(kept * (sides - 1) + 1);
  const choices = binomials(count, kept);
  // For each number of dice, the ways to roll each sum with the faces passed so far.
  const sums = choices.map((_, dice): bigint[] => (dice === 0 ? [1n] : []));
  let over = sumOf(die.ways);
  die.ways.forEach((onFace, face) => {
    if (onFace === 0n) return;
    over -= onFace;
    choices.forEach((choice, under) => {
      const rest = atLeast(kept - under, count - under, onFace, over);
      addInto(ways, known(sums[under]), (kept - under) * face, choice * rest);
    });
    for (let dice = kept - 1; dice > 0; dice--) {
      binomials(dice, dice + 1).forEach((choice, on) => {
        if (on > 0) addInto(known(sums[dice]), known(sums[dice - on]), on * face, choice * onFace ** BigInt(on));
      });
    }
  });
  return { low: kept * die.low, ways, total };
}

/** The ways for `count` dice to lie on or over a face with at least `needed` of them on it. */
function atLeast(needed: number, count: number, onFace: bigint, over: bigint): bigint {
  let tooFew = 0n;
  let onFaces = 1n;
  for (const choice of binomials(count, needed)) {
    tooFew = tooFew * over + choice * onFaces;
    onFaces *= onFace;
  }
  return (onFace + over) ** BigInt(count) - tooFew * over ** BigInt(count - needed + 1);
}

/** The ways to choose 0, 1, 2 … of `count` things, `length` in all. */
export function binomials(count: number | bigint, length: number): bigint[] {
  const row = [];
  for (let chosen = 0, ways = 1n; chosen < length; chosen++) {
    row.push(ways);
    ways = (ways * (BigInt(count) - BigInt(chosen))) / BigInt(chosen + 1);
  }
  return row;
}
