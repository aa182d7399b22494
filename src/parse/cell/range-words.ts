/** How tables spell ranges and open ends, in lower case. Each line is one language or a few related ones. */
const words = (...lines: string[]): string[] => lines.flatMap((line) => line.split(', '));

export const rangeWords = {
  /** Between the two ends. */
  to: words('to, through, thru', 'bis', 'à, a, al, até', 'tot, t/m', 'till, til', 'do, až', 'до'),
  /** Between the items of a list. */
  or: words(
    'or, and, &',
    'oder, und',
    'ou, et',
    'o, y, e, ó',
    'of, en',
    'eller, och, og, tai',
    'lub, albo, i, nebo, a, vagy',
    'или, и, або',
    'veya, ve',
    'أو',
  ),
};

export type End = 'min' | 'max' | 'above' | 'below';

/** Before the number. */
export const openingWords: Record<End, string[]> = {
  min: words(
    '>=, =>, ≥, ⩾, ≧, at least, from, minimum, min., no less than',
    'ab, von, mindestens',
    'au moins, à partir de, de',
    'al menos, desde, a partir de, pelo menos, almeno, da',
    'minstens, vanaf, minst, mindst, vähintään',
    'co najmniej, od, alespoň, legalább',
    'не менее, не меньше, от, від',
  ),
  max: words(
    '<=, =<, ≤, ⩽, ≦, 〜, up to, at most, maximum, max., no more than',
    'bis, bis zu, höchstens',
    "au plus, jusqu'à",
    'hasta, como máximo, até, no máximo, fino a, al massimo',
    'hoogstens, tot en met, högst, højst, upp till, enintään',
    'co najwyżej, do, nejvýše, legfeljebb',
    'не более, не больше, до',
  ),
  above: words(
    '>, over, above, more than, greater than, higher than, beyond',
    'über, mehr als',
    'plus de, au-dessus de',
    'más de, mais de, acima de, più di, oltre',
    'meer dan, boven, över, mer än, mere end, mer enn, yli',
    'ponad, powyżej, więcej niż, více než, nad',
    'более, больше, свыше, понад',
  ),
  below: words(
    '<, under, below, less than, fewer than, lower than',
    'unter, weniger als',
    'moins de, en dessous de',
    'menos de, abaixo de, meno di, sotto',
    'minder dan, onder, mindre än, mindre end, mindre enn, alle',
    'poniżej, mniej niż, méně než, pod',
    'менее, меньше, менше',
  ),
};

/** After the number, with or without a space. */
export const closingMarks: Record<End, string[]> = {
  min: words('+, ~, 〜, ↑', '以上, 或以上, 及以上, 或更高, 或更多', '이상'),
  max: words('↓', '以下, 或以下, 及以下, 或更低, 或更少', '이하'),
  above: words('超', '초과'),
  below: words('未満', '미만'),
};

/** After the number and a word for "or": "14 or more", "2 o menos". */
export const closingWords: Record<'min' | 'max', string[]> = {
  min: words(
    'more, higher, greater, above, over, up, better, older, longer, beyond',
    'mehr, höher, darüber, größer',
    'plus, au-delà, supérieur',
    'más, mas, superior, mayor, mais, maior, acima, più, superiore, oltre, més',
    'meer, hoger, mer, mere, högre, højere, høyere, enemmän',
    'więcej, wyżej, více, víc, több',
    'больше, более, выше, більше, вище',
    'daha fazla, üzeri',
    'أكثر',
  ),
  max: words(
    'less, lower, fewer, below, under, worse, younger, shorter',
    'weniger, niedriger, darunter, kleiner',
    'moins, inférieur',
    'menos, inferior, menor, abaixo, meno, inferiore, menys',
    'minder, lager, mindre, lägre, lavere, vähemmän',
    'mniej, niżej, méně, míň, kevesebb',
    'меньше, менее, ниже, менше, нижче',
    'daha az, altı',
    'أقل',
  ),
};
